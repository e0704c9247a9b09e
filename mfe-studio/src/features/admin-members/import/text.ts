import { defineText } from '@pulso/shared';

export const importText = defineText('staff-member-import', {
  en: () => import('./locales/en.json'),
  es: () => import('./locales/es.json'),
});

export const { useText } = importText;
