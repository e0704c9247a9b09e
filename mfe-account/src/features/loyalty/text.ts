import { defineText } from '@pulso/shared';

export const loyaltyText = defineText('account-loyalty', {
  en: () => import('./locales/en.json'),
  es: () => import('./locales/es.json'),
});

export const { useText } = loyaltyText;
