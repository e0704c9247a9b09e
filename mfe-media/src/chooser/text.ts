import { defineText } from '@pulso/shared';

export const chooserText = defineText('media-chooser', {
  en: () => import('./locales/en.json'),
  es: () => import('./locales/es.json'),
});
