import { defineText } from '@pulso/shared';

export const consentText = defineText('marketing-consent', {
  en: () => import('./locales/en.json'),
  es: () => import('./locales/es.json'),
});

export const { useText } = consentText;
