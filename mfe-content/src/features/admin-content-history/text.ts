import { defineText } from '@pulso/shared';

export const historyText = defineText('staff-history', {
  en: () => import('./locales/en.json'),
  es: () => import('./locales/es.json'),
});

export const { useText } = historyText;
