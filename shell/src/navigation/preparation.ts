import type { Content, Language } from '@pulso/shared';
import { addTranslations, fetchJson, kitText, loadTranslations, type Environment } from '@pulso/shared/providers';
import type { Boot } from '../boot';
import type { Composer } from '../compose/composer';
import { text } from '../text';
import type { Preparation } from './navigation';

export async function loadShellText({ i18n }: Pick<Environment, 'i18n'>, language: Language): Promise<void> {
  addTranslations(i18n, language, await loadTranslations([kitText, text], language));
}

export async function loadLanguage(boot: Boot, environment: Environment, language: Language): Promise<Content> {
  const [content] = await Promise.all([
    fetchJson<Content>(boot.content[language]),
    loadShellText(environment, language),
  ]);
  return content;
}

export function createPreparation(boot: Boot, environment: Environment, composer: Composer): Preparation {
  const page: Preparation['page'] = (path, { language, content }) => {
    const target = composer.pageTarget(path, language, content);
    if (!target || (composer.isSignedInOnly(target) && !environment.session.current().person)) return undefined;
    const isReady = [target, ...composer.fragmentsOf(target)].every((part) => composer.resolve(part).isReady);
    return isReady ? undefined : composer.prepare(target).then(() => composer.prepareFragments(target));
  };
  return {
    page,
    async language(path, language) {
      const [content] = await Promise.all([loadLanguage(boot, environment, language), composer.translateAll(language)]);
      const target = composer.pageTarget(path, language, content);
      if (target && composer.failureOf(target)) throw composer.failureOf(target);
      return content;
    },
  };
}
