import { defineText } from '@pulso/shared';

export const sampleText = defineText('staff-sample', {
  en: () => import('./locales/en.json'),
  es: () => import('./locales/es.json'),
});

export const { useText } = sampleText;
