import { defineText } from '@pulso/shared';

export const membersText = defineText('staff-members', {
  en: () => import('./locales/en.json'),
  es: () => import('./locales/es.json'),
});

export const { useText } = membersText;
