import { defineText } from '@pulso/shared';

export const previewText = defineText('staff-preview', {
  en: () => import('./locales/en.json'),
  es: () => import('./locales/es.json'),
});

export const { useText } = previewText;
