import type { EditableMessage, EditablePage, EditableText, PageFacts, Remote, Translations } from '@pulso/shared';
import type { OutlinedMessage, OutlinedSection, Outlines } from '@pulso/shared/contract/outline';
import { messagesOf, named, section } from '@pulso/shared/outline';
import { addTranslations, loadTranslations } from '@pulso/shared/providers';
import { isPage, type Composer } from '../compose/composer';
import { text } from '../text';

/** The footer is on every page, and is listed with the first. */
const ownOutlines: Outlines = {
  '/': [section(named('Footer', 'Pie de página'), [messagesOf(text)('footer.tagline', named('Tagline', 'Lema'))])],
};

function messagesUnder(name: string, branch: unknown): [string, string][] {
  if (typeof branch === 'string') return [[name, branch]];
  return Object.entries(branch ?? {}).flatMap(([key, twig]) => messagesUnder(`${name}.${key}`, twig));
}

const byName = (all: Translations[]): Map<string, string> =>
  new Map(
    all
      .flatMap((translations) => Object.entries(translations))
      .flatMap(([namespace, messages]) =>
        Object.entries(messages).flatMap(([key, twig]) => messagesUnder(`${namespace}:${key}`, twig)),
      ),
  );

/** The page's owner lays out its sections, and other remotes fill those that hold their fragments. */
function joined([own = [], ...others]: OutlinedSection[][]): OutlinedSection[] {
  const lent = others.flat();
  const filled = own.map((each) => ({
    ...each,
    messages: [each, ...lent.filter(({ id }) => id && id === each.id)].flatMap(({ messages }) => messages),
  }));
  return [...filled, ...lent.filter(({ id }) => !id || !own.some((each) => each.id === id))];
}

/** What the owner may reword and arrange on each public page, with the original words in both languages. */
export async function listEditablePages(
  composer: Pick<Composer, 'publicRemotes'>,
  facts: PageFacts,
): Promise<EditablePage[]> {
  const remotes = await composer.publicRemotes();
  const load = (language: PageFacts['language']) =>
    Promise.all([loadTranslations([text], language), ...remotes.map((remote) => remote.translations(language))]);
  const outlinesOf = async (remote: Remote): Promise<Outlines> => (await remote.outlines?.())?.default ?? {};
  const [en, es, outlines] = await Promise.all([load('en'), load('es'), Promise.all(remotes.map(outlinesOf))]);
  for (const translations of { en, es }[facts.language]) addTranslations(facts.i18n, facts.language, translations);
  const [english, spanish] = [byName(en), byName(es)];

  function withOriginal(message: Omit<EditableMessage, 'original'>): EditableMessage[] {
    // The owner's one wording stands for every plural form.
    const name = english.has(message.name) ? message.name : `${message.name}_other`;
    const original = english.get(name);
    return original ? [{ ...message, original: { en: original, es: spanish.get(name) ?? original } }] : [];
  }

  const listedBy = ({ namespace, keys, longest }: EditableText): Omit<OutlinedMessage, 'label'>[] =>
    keys.flatMap((key) =>
      [...english.keys()]
        .filter((name) => `${name}.`.startsWith(`${namespace}:${key}.`))
        .map((name) => ({ name, longest })),
    );

  return remotes.flatMap((remote, place) =>
    remote.routes.filter(isPage).flatMap(({ path, paths, head, editable = [] }) => {
      const own = outlines[place];
      if (!own?.[path] && editable.length === 0) return [];
      if (!path.includes(':') && paths?.(facts.content).length === 0) return [];
      const sections = joined(
        [own, ...outlines.filter((each) => each !== own), ownOutlines].map((each) => each?.[path] ?? []),
      );
      const outlined = sections.flatMap(({ messages }) => messages);
      const unnamed = editable.flatMap(listedBy).filter(({ name }) => !outlined.some((each) => each.name === name));
      return {
        path,
        title: head(facts).title,
        messages: [...unnamed, ...outlined].flatMap(withOriginal),
        sections: sections.map(({ title, id, messages }) => ({
          title,
          id: own?.[path]?.some((each) => each.id === id) ? id : undefined,
          names: messages.map(({ name }) => name),
        })),
      };
    }),
  );
}
