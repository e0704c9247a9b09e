export const languages = ['en', 'es'] as const;
export type Language = (typeof languages)[number];

export const languageNames: Record<Language, string> = { en: 'English', es: 'Español' };
export const localeOf = (language: Language): string => `${language}-US`;
export const otherLanguage = (language: Language): Language => (language === 'en' ? 'es' : 'en');

/** Takes a path with no language in it, and any query and hash, to its address in a language. */
export function addressIn(language: Language, path: string): string {
  return language === 'en' ? path : `/es${path.replace(/^\/(?=[?#]|$)/, '')}`;
}

export function splitAddress(pathname: string): { language: Language; path: string } {
  const spanish = /^\/es(\/|$)/.test(pathname);
  return { language: spanish ? 'es' : 'en', path: (spanish ? pathname.slice(3) : pathname).replace(/\/+$/, '') || '/' };
}

/** The one spelling of a page's address, as the publisher has it. */
export function publishedAddress(pathname: string): string {
  const { language, path } = splitAddress(pathname);
  return addressIn(language, path);
}
