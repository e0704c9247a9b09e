import type { EditablePage, EditableText, PageFacts, Remote, Translations } from '@pulso/shared';
import { addTranslations, loadTranslations } from '@pulso/shared/providers';
import { text } from '../text';
import { isPage, type Composer } from './composer';

/** The footer is on every page, and is listed with the first. */
const footer = text.editable('footer.tagline');

function messagesUnder(name: string, branch: unknown): [string, string][] {
  if (typeof branch === 'string') return [[name, branch]];
  return Object.entries(branch ?? {}).flatMap(([key, twig]) => messagesUnder(`${name}.${key}`, twig));
}

function messagesOf(translations: Translations, { namespace, keys }: EditableText): [string, string][] {
  const child = (branch: unknown, key: string): unknown => (branch as Record<string, unknown> | undefined)?.[key];
  return keys.flatMap((key) =>
    messagesUnder(`${namespace}:${key}`, key.split('.').reduce(child, translations[namespace])),
  );
}

/** What a remote's routes let the owner reword, with the original words in both languages. */
export async function editablePagesOf(remote: Remote, facts: PageFacts): Promise<EditablePage[]> {
  const load = async (language: PageFacts['language']): Promise<Translations> => ({
    ...(await loadTranslations([text], language)),
    ...(await remote.translations(language)),
  });
  const [en, es] = await Promise.all([load('en'), load('es')]);
  addTranslations(facts.i18n, facts.language, { en, es }[facts.language]);
  return remote.routes.filter(isPage).flatMap(({ path, head, editable }) => {
    if (!editable) return [];
    const messages = [...editable, ...(path === '/' ? [footer] : [])].flatMap((part) => {
      const spanish = Object.fromEntries(messagesOf(es, part));
      return messagesOf(en, part).map(([name, english]) => ({
        name,
        original: { en: english, es: spanish[name] ?? english },
        longest: part.longest,
      }));
    });
    return { path, title: head(facts).title, messages };
  });
}

export async function listEditablePages(composer: Composer, facts: PageFacts): Promise<EditablePage[]> {
  return (await Promise.all((await composer.publicRemotes()).map((remote) => editablePagesOf(remote, facts)))).flat();
}
