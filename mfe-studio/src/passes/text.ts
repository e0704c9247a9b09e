import { defineText } from '@pulso/shared';

export const passesText = defineText('staff-passes', {
  en: () => import('./locales/en.json'),
  es: () => import('./locales/es.json'),
});

export const { useText } = passesText;
