import { defineText } from '@pulso/shared';

export const inboxText = defineText('staff-inbox', {
  en: () => import('./locales/en.json'),
  es: () => import('./locales/es.json'),
});

export const { useText } = inboxText;
