import { defineText } from '@pulso/shared';

export const deskText = defineText('staff-desk', {
  en: () => import('./locales/en.json'),
  es: () => import('./locales/es.json'),
});

export const { useText } = deskText;
