import { defineText } from '../text/define-text';

export const sheetsText = defineText('kit-sheets', {
  en: () => import('./locales/en.json'),
  es: () => import('./locales/es.json'),
});
