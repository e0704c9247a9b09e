import { defineText } from '@pulso/shared';

export const studioText = defineText('staff-studio', {
  en: () => import('./locales/en.json'),
  es: () => import('./locales/es.json'),
});

export const { useText } = studioText;
