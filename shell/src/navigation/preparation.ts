import { addressIn, type Language } from '@pulso/shared';
import { addTranslations, kitText, loadTranslations, type Environment } from '@pulso/shared/providers';
import type { Composer } from '../compose/composer';
import type { TabContent } from '../content/tab-content';
import { text } from '../text';
import type { Preparation } from './navigation';

export async function loadShellText({ i18n }: Pick<Environment, 'i18n'>, language: Language): Promise<void> {
  addTranslations(i18n, language, await loadTranslations([kitText, text], language));
}

export function createPreparation(contents: TabContent, environment: Environment, composer: Composer): Preparation {
  const page: Preparation['page'] = (path, { language, content }) => {
    const target = composer.pageTarget(path, language, content);
    if (!target || (composer.isSignedInOnly(target) && !environment.session.current().person)) return undefined;
    const address = addressIn(language, path);
    const code = (held = content): Promise<void> | undefined => {
      const page = { ...target, content: held };
      const isReady = [page, ...composer.fragmentsOf(page)].every((part) => composer.resolve(part).isReady);
      return isReady ? undefined : composer.prepare(page).then(() => composer.prepareFragments(page));
    };
    const held = contents.held(address);
    // Most routes are known without the page's own content, so their code comes beside it.
    return held ? code(held) : Promise.all([code(), contents.load(address).then(code)]).then(() => {});
  };
  return {
    page,
    contents,
    async language(path, language) {
      const [content] = await Promise.all([
        contents.load(addressIn(language, path)),
        loadShellText(environment, language),
        composer.translateAll(language),
      ]);
      const target = composer.pageTarget(path, language, content);
      if (target && composer.failureOf(target)) throw composer.failureOf(target);
      return content;
    },
  };
}
