import { defineText } from '@pulso/shared';

export const contactText = defineText('marketing-contact', {
  en: () => import('./locales/en.json'),
  es: () => import('./locales/es.json'),
});

export const { useText } = contactText;
