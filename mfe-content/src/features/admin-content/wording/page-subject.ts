import {
  languages,
  otherLanguage,
  type Business,
  type Content,
  type EditableMessage,
  type EditablePage,
  type Language,
} from '@pulso/shared';
import { field, type Field, type FieldGroup } from '../../../editing/fields';
import type { Subject } from '../../../editing/use-editor';
import type { Item, Values } from '../../../kinds';
import { inLanguage } from '../../../words';
import { tokensOf, withoutCodes } from './placeholders';
import type { Say } from './text';

export interface Reader {
  t: Say;
  language: Language;
  business: Business;
}

const LONGEST = 20_000;
/** About as many characters as one line of a box holds. */
const LINE = 42;
const WORDS_IN_A_LABEL = 5;

const rowOf = (items: Item[], { name }: EditableMessage) => items.find((item) => item.message === name);

export function isReworded(items: Item[], message: EditableMessage): boolean {
  const row = rowOf(items, message);
  return Boolean(row?.text_en || row?.text_es || row?.is_left_out);
}

function fieldsOf({ t, language: spoken, business }: Reader, message: EditableMessage): Field[] {
  const { name, original, isOptional, longest = LONGEST } = message;
  const codecIn = (language: Language) => withoutCodes(original[language], longest, business, language);
  const shown = { en: codecIn('en').write(original.en), es: codecIn('es').write(original.es) };
  // A release with no outline names nothing, so its messages go by their first words.
  const words = shown[spoken].split(/\s+/);
  const quoted = `“${words.slice(0, WORDS_IN_A_LABEL).join(' ')}${words.length > WORDS_IN_A_LABEL ? '…' : ''}”`;
  return languages.map((language) => {
    const other = otherLanguage(language);
    const [own, twin] = [`${name}_${language}`, `${name}_${other}`];
    const [token] = tokensOf(original[language], business, language);
    const rows = shown[language].split('\n').length + Math.floor(shown[language].length / LINE);
    return {
      ...field(own, message.label?.[spoken] ?? quoted, codecIn(language), {
        control: { type: 'area', rows, fitsText: true },
        translation: { language, twin },
        hint: token && t('keepToken', { token }),
      }),
      original: shown[language],
      note: (draft) => (isOptional ? t(draft[own] || draft[twin] ? 'optional' : 'leftOut') : undefined),
      // A claim that is corrected in one language still stands in the other.
      warn: (draft) =>
        draft[own] === shown[language] && draft[twin] !== shown[other] ? t('stillOriginal') : undefined,
    };
  });
}

function groupsOf(reader: Reader, { messages, sections = [] }: EditablePage): FieldGroup[] {
  const rowsOf = (some: EditableMessage[]) => some.map((message) => fieldsOf(reader, message));
  const unplaced = messages.filter(({ name }) => !sections.some(({ names }) => names.includes(name)));
  return [
    { rows: rowsOf(unplaced) },
    ...sections.map(({ title, names }) => ({
      title: title[reader.language],
      rows: rowsOf(messages.filter(({ name }) => names.includes(name))),
    })),
  ].filter(({ rows }) => rows.length > 0);
}

/** A message's row of `page_wording`. Blank in both languages, it is left out if it may be, and else is the original. */
function columnsOf({ name, original, isOptional }: EditableMessage, texts: Values): Values {
  const [en, es] = [texts[`${name}_en`], texts[`${name}_es`]];
  const isOriginal = en === original.en && es === original.es;
  return {
    text_en: isOriginal ? '' : en,
    text_es: isOriginal ? '' : es,
    is_left_out: Boolean(isOptional) && en === '' && es === '',
  };
}

/** One form for all of a page's messages. Each that differs from its original is a row of `page_wording`. */
export function pageSubject(reader: Reader, page: EditablePage): Subject {
  const valuesIn = (items: Item[]): Values =>
    Object.fromEntries(
      page.messages.flatMap((message) =>
        languages.map((language) => [
          `${message.name}_${language}`,
          isReworded(items, message) ? rowOf(items, message)?.[`text_${language}`] : message.original[language],
        ]),
      ),
    );
  return {
    id: page.path,
    kind: 'page_wording',
    groups: groupsOf(reader, page),
    valuesIn,
    editsOf(items, changes) {
      const texts = { ...valuesIn(items), ...changes };
      return page.messages
        .filter(({ name }) => languages.some((language) => `${name}_${language}` in changes))
        .map((message) => ({
          key: message.name,
          version: rowOf(items, message)?.version ?? null,
          values: columnsOf(message, texts),
        }));
    },
  };
}

/** The content as it would be published with a page's draft. */
export function withWording(content: Content, { messages }: EditablePage, language: Language, texts: Values): Content {
  const wording = { ...content.wording };
  const leftOut = new Set(content.leftOut);
  for (const message of messages) {
    const { name } = message;
    const row = columnsOf(message, texts);
    wording[name] = { changedOn: '', ...wording[name], text: inLanguage(language, row, 'text') };
    if (row.is_left_out) leftOut.add(name);
    else leftOut.delete(name);
  }
  return { ...content, wording, leftOut: [...leftOut] };
}
