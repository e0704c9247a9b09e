import type { Language } from '@pulso/shared';
import { useDescriptions } from '../../descriptions';
import { describeText } from '../../editing/describe-text';
import { labelOf } from '../../editing/field-control';
import { describeSpan, spanText } from '../../editing/span';
import type { Values } from '../../kinds';
import { useWords } from '../../words';
import type { Change } from './api';
import { plainName, plainValue } from './plain-value';
import { useText } from './text';

export interface Line {
  column: string;
  label: string;
  before: string;
  after: string;
}

export interface Telling {
  titleOf(table: string): string;
  nameOf(change: Change): string;
  labelFor(table: string, column: string): string;
  linesOf(change: Change): Line[];
}

/** They say which row it is, as its name does. */
const identifying = ['id', 'only_row', 'weekday', 'day', 'message', 'page', 'coach_id'];
/** Of an item that came or went, these tell the owner nothing. */
const incidental = ['position', 'is_sample', 'slug', 'trainer_id'];

/** The message at a key that may not exist. */
function wordsAt<Key extends string>(t: (key: Key) => string, key: string): string | undefined {
  const words = t(key as Key);
  return words === key ? undefined : words;
}

/** Puts changes into the editors' own words, and makes do for a table or column that none of them describes. */
export function useTelling(): Telling {
  const t = useText();
  const words = useWords();
  const { language, format } = words;
  const descriptions = useDescriptions();
  const fieldOf = (table: string, column: string) => descriptions[table]?.fields.find(({ name }) => name === column);

  const titleOf = (table: string): string =>
    descriptions[table]?.title ??
    wordsAt(t, `tables.${table}`) ??
    wordsAt(words.t, `lists.${table}.title`) ??
    plainName(table);

  function nameOf({ table, name, before, after, links }: Change): string {
    const row = after ?? before ?? {};
    const [owner] = Object.entries(links).flatMap(([column, names]) =>
      column === 'media_file_id' ? [] : Object.values(names),
    );
    const weekday = typeof row.weekday === 'number' ? format.weekday(row.weekday) : undefined;
    const key = row.slug ?? row.slot ?? row.page ?? row.message;
    return (
      descriptions[table]?.nameOf?.(row) ??
      name?.[language] ??
      weekday ??
      owner?.[language] ??
      (key ? plainName(String(key)) : '')
    );
  }

  function labelFor(table: string, column: string): string {
    const field = fieldOf(table, column);
    if (field) return labelOf(words, field);
    if (['opens', 'closes'].includes(column)) return words.t('fields.hours');
    const [, stem = column, ending] = /^(.+)_(en|es)$/.exec(column) ?? [];
    const label =
      wordsAt(t, `columns.${stem}`) ?? wordsAt(words.t, `fields.${stem.replace(/_cents$/, '')}`) ?? plainName(stem);
    return ending ? words.t(`inLanguage.${ending as Language}`, { label }) : label;
  }

  function valueOf({ table, links }: Change, column: string, row: Values | null): string {
    if (!row) return '';
    const value = row[column];
    const field = fieldOf(table, column);
    const linked = links[column]?.[String(value)];
    if (linked) return linked[language];
    const shown = descriptions[table]?.show?.(row, column);
    if (shown !== undefined) return shown;
    if (column === 'opens') return describeSpan(words, spanText(row.opens, row.closes));
    if (column === 'media_file_id') return value ? t('missing') : words.t('pictures.empty');
    if (table === 'page_wording' && value === '' && !row.text_en && !row.text_es) return t('originalWords');
    const text = field && !column.endsWith('_cents') && field.show(row);
    if (!field || text === false) return plainValue(words, column, value);
    return text || field.control.type === 'tick' ? describeText(words, field, text ?? '') : '';
  }

  function linesOf(change: Change): Line[] {
    const { table, fields, before, after } = change;
    const row = after ?? before ?? {};
    const isTelling = (column: string): boolean =>
      Boolean(before && after) || (!incidental.includes(column) && row[column] !== false && row[column] !== '');
    const described = descriptions[table]?.fields.map(({ name }) => name) ?? [];
    const columns = new Set([...described.filter((name) => fields.includes(name)), ...fields]);
    if (columns.delete('closes')) columns.add('opens');
    return [...columns]
      .filter((column) => (table === 'picture_slots' ? column === 'media_file_id' : !identifying.includes(column)))
      .filter(isTelling)
      .map((column) => ({
        column,
        label: labelFor(table, column),
        before: valueOf(change, column, before),
        after: valueOf(change, column, after),
      }))
      .filter((line) => line.before || line.after);
  }

  return { titleOf, nameOf, labelFor, linesOf };
}
