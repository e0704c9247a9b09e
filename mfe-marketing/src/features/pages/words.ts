import { useLanguage } from '@pulso/shared';
import en from './locales/en.json';
import es from './locales/es.json';

/** These come with the page's own code, since every namespace of a remote loads with its home page. */
export const useWords = (): typeof en => ({ en, es })[useLanguage()];
