import { defineText } from './define-text';

export const kitText = defineText('kit', {
  en: () => import('../locales/en.json'),
  es: () => import('../locales/es.json'),
});

export const useKitText = kitText.useText;
