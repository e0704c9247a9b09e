import { defineText } from '@pulso/shared';

export const brandText = defineText('staff-brand', {
  en: () => import('./locales/en.json'),
  es: () => import('./locales/es.json'),
});

export const { useText } = brandText;
