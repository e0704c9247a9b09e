import type { Row } from '@pulso/backend/database';
import { ticks, yesOrNo, type Codec } from '../../../editing/codecs';
import type { Draft } from '../../../editing/draft';
import { Fault } from '../../../editing/fault';
import { decimal, field, translated, type Field, type Option } from '../../../editing/fields';
import { freeSlug } from '../../../editing/slug';
import type { Values } from '../../../kinds';
import { inLanguage, type Words } from '../../../words';
import { drinkCodecs } from '../drink-columns';

/** The menu's four tables, since each of its forms names rows of the others. */
export interface Menu {
  categories: Row<'menu_categories'>[];
  items: Row<'drinks'>[];
  groups: Row<'choice_groups'>[];
  choices: Row<'drink_options'>[];
}

export const namedOptions = <Of extends Values>({ language }: Words, rows: Of[], key: keyof Of): Option[] =>
  rows.map((row) => ({ value: String(row[key]), label: inLanguage(language, row, 'name') }));

export const labelsOf = (options: Option[], values: string[]): string[] =>
  options.filter(({ value }) => values.includes(value)).map(({ label }) => label);

export const nameFields = ({ t }: Words): Field[] =>
  translated('name', t('fields.name'), drinkCodecs.name, { isRequired: true });

export const descriptionFields = ({ t }: Words): Field[] =>
  translated('description', t('fields.description'), drinkCodecs.description, { control: { type: 'area', rows: 2 } });

export const priceField = (label: string): Field =>
  field('price_cents', label, drinkCodecs.price, { control: decimal, isRequired: true });

export const defaultField = ({ t }: Words): Field =>
  field('is_default', t('fields.is_default'), yesOrNo, { control: { type: 'tick' } });

/** A stored list may name a row that was deleted since, which has no box to clear. */
export function ticksField(
  column: string,
  label: string,
  options: Option[],
  given?: (draft: Draft) => string[],
): Field {
  const known: Codec<string[]> = {
    write: ticks.write,
    read: (text) => ticks.read(text).filter((ticked) => options.some(({ value }) => value === ticked)),
  };
  return field(column, label, known, { control: { type: 'ticks', options, given } });
}

export function withSlug(changes: Values, others: Values[], item?: Values): Values {
  const taken = others.map(({ slug }) => slug);
  return item ? changes : { ...changes, slug: freeSlug(inLanguage('en', changes, 'name'), taken) };
}

/** Two sizes or choices of one name could not be told apart at the till. */
export function requireDistinct(rows: Values[]): void {
  const names = rows.map((row) => inLanguage('en', row, 'name'));
  const name = names.find(
    (each, place) => names.findIndex((other) => other.toLowerCase() === each.toLowerCase()) < place,
  );
  if (name) throw new Fault('nameTwice', { name });
}
