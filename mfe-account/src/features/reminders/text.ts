import { defineText } from '@pulso/shared';

export const remindersText = defineText('account-reminders', {
  en: () => import('./locales/en.json'),
  es: () => import('./locales/es.json'),
});

export const { useText } = remindersText;
