import { defineText } from '@pulso/shared';

export const menuFileText = defineText('staff-menu-files', {
  en: () => import('./locales/en.json'),
  es: () => import('./locales/es.json'),
});
