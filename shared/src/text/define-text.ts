import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { Language } from '../contract/language';
import type { EditableText, MessageSource, PageFacts, PageHead, Translations } from '../contract/remote';
import type { ToolWords } from '../contract/tools';
import { useServices } from '../providers/services';
import { withOwnWording } from './own-wording';

type WithoutPlural<Key> = Key extends `${infer Stem}_${'one' | 'other' | 'zero' | 'many'}` ? Stem : Key;

/** Every dotted path to a message. */
export type TextKey<Messages> = {
  [Key in keyof Messages & string]: Messages[Key] extends string
    ? WithoutPlural<Key>
    : `${Key}.${TextKey<Messages[Key]>}`;
}[keyof Messages & string];

/** Every dotted path to a message or to a branch of them. */
type TextPath<Messages> = {
  [Key in keyof Messages & string]: Key | (Messages[Key] extends string ? never : `${Key}.${TextPath<Messages[Key]>}`);
}[keyof Messages & string];

export type Translate<Messages> = (key: TextKey<Messages>, values?: Record<string, string | number>) => string;

export type { MessageSource };

export interface Text<Messages> extends MessageSource {
  useText: () => Translate<Messages>;
  /** Makes a route's `head` from this namespace's words. */
  head(describe: (t: Translate<Messages>, facts: PageFacts) => PageHead): (facts: PageFacts) => PageHead;
  /** Names some of these words for a route's `editable`. */
  editable(...keys: TextPath<Messages>[]): EditableText;
  /** Names some of these words for a route's `tool`. */
  tool(hint: TextKey<Messages>, short?: TextKey<Messages>): ToolWords;
}

/** Binds an i18next namespace to its locale files. The English file types the keys. */
export function defineText<Messages extends object>(
  namespace: string,
  files: { en: () => Promise<{ default: Messages }>; es: () => Promise<{ default: object }> },
): Text<Messages> {
  return {
    namespace,
    files,
    load: async (language) => (await files[language]()).default,
    useText() {
      const { language, content } = useServices();
      const { wording, leftOut } = content;
      const { t } = useTranslation(namespace, { lng: language, useSuspense: false });
      return useMemo(() => withOwnWording(t, namespace, { wording, leftOut }), [t, wording, leftOut]);
    },
    head: (describe) => (facts) =>
      describe(withOwnWording(facts.i18n.getFixedT(facts.language, namespace), namespace, facts.content), facts),
    editable: (...keys) => ({ namespace, keys }),
    tool: (hint, short) => ({ namespace, hint, short }),
  };
}

export async function loadTranslations(sources: MessageSource[], language: Language): Promise<Translations> {
  return Object.fromEntries(
    await Promise.all(sources.map(async ({ namespace, load }) => [namespace, await load(language)])),
  );
}
