import { defineText } from '@pulso/shared';

export const pagesText = defineText('staff-pages', {
  en: () => import('./locales/en.json'),
  es: () => import('./locales/es.json'),
});

export const { useText } = pagesText;

export type Translate = ReturnType<typeof useText>;
