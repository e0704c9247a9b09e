import { defineText } from '@pulso/shared';

export const cafeText = defineText('staff-cafe', {
  en: () => import('./locales/en.json'),
  es: () => import('./locales/es.json'),
});

export const { useText } = cafeText;
