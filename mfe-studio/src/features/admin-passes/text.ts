import { defineText } from '@pulso/shared';

export const offersText = defineText('staff-offers', {
  en: () => import('./locales/en.json'),
  es: () => import('./locales/es.json'),
});

export const { useText } = offersText;
