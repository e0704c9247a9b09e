import type { Language } from './facts.ts';
import en from './locales/en.json' with { type: 'json' };
import es from './locales/es.json' with { type: 'json' };

export type Words = typeof en;

export const wordsIn = (language: Language): Words => ({ en, es })[language];

/** In one pass, so that braces in a name stay as they were typed. A value such as "9:00 a.m." ends its sentence itself. */
export const fill = (phrase: string, values: Record<string, string | number>): string =>
  phrase.replace(/\{\{(\w+)\}\}(\.?)/g, (_, name: string, stop: string) => {
    const value = String(values[name]);
    return value.endsWith('.') ? value : value + stop;
  });
