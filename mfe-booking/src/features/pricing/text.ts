import { defineText } from '@pulso/shared';

export const pricingText = defineText('booking-pricing', {
  en: () => import('./locales/en.json'),
  es: () => import('./locales/es.json'),
});

export const { useText } = pricingText;
