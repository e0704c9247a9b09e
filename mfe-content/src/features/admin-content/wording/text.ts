import { defineText } from '@pulso/shared';

export const wordingText = defineText('staff-wording', {
  en: () => import('./locales/en.json'),
  es: () => import('./locales/es.json'),
});

export type Say = ReturnType<typeof wordingText.useText>;
