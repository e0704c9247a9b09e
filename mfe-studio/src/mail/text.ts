import { defineText } from '@pulso/shared';

export const mailText = defineText('staff-mail', {
  en: () => import('./locales/en.json'),
  es: () => import('./locales/es.json'),
});

export const { useText } = mailText;
