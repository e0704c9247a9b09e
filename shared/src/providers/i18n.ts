import { createInstance, type i18n } from 'i18next';
import { languages, type Language } from '../contract/language';
import type { Translations } from '../contract/remote';

export function createI18n(): i18n {
  const instance = createInstance();
  void instance.init({
    lng: 'en',
    fallbackLng: 'en',
    supportedLngs: languages,
    resources: {},
    initAsync: false,
    // React escapes what it shows.
    interpolation: { escapeValue: false },
  });
  return instance;
}

/** Words already present stay, so an older remote's copy of the kit cannot undo a newer one's. */
export function addTranslations(instance: i18n, language: Language, translations: Translations): void {
  for (const [namespace, messages] of Object.entries(translations)) {
    instance.addResourceBundle(language, namespace, messages, true, false);
  }
}
