import { languages, otherLanguage, type Language } from '@pulso/shared';
import type { ReactNode } from 'react';
import type { Values } from '../kinds';
import type { Codec } from './codecs';
import type { Fault } from './fault';

export interface Option {
  value: string;
  label: string;
}

/** A section of a page. `shownBy` names a field whose text stands in it, by which a preview finds it. */
export interface Part extends Option {
  shownBy?: string;
}

export type Control =
  | { type: 'text' | 'email' | 'tel' | 'url' | 'date' | 'time'; inputMode?: 'numeric' | 'decimal' }
  /** One that fits its text keeps to `rows` only in browsers that cannot size it. */
  | { type: 'area'; rows: number; fitsText?: boolean }
  | { type: 'select'; options: Option[] }
  | { type: 'swatches'; options: (Option & { colors: string[] })[] }
  /** Ticking the option named by `alone` clears the others. Those that are `given` show ticked, and locked. */
  | { type: 'ticks'; options: Option[]; alone?: string; given?(draft: Record<string, string>): string[] }
  | { type: 'tick' }
  | { type: 'arrangement'; options: Part[] }
  /**
   * A repeated group. `entry` is what one is called, and `add` the label of the button that adds one.
   * `key` names a value that stays with its entry unseen, and is blank in a new one.
   */
  | { type: 'entries'; rows: Field[][]; most: number; entry: string; add: string; key?: string }
  | { type: 'span' };

/** One control of a form. Whatever it edits is held as text until saved, so nothing typed is ever lost or altered. */
export interface Field {
  name: string;
  label: string;
  hint?: string;
  control: Control;
  /** Of a translated pair, either one will do. */
  isRequired?: boolean;
  translation?: { language: Language; twin: string };
  /** While it says no, the field is neither shown nor saved. */
  isAsked?(draft: Record<string, string>): boolean;
  /** What is wrong with it beside the form's other fields. */
  check?(draft: Record<string, string>): Fault | undefined;
  /** Something to look at before saving, which does not stop the save. */
  warn?(draft: Record<string, string>): string | undefined;
  /** Said once, under the row that the field begins. */
  note?(draft: Record<string, string>): string | undefined;
  /** What it held before any change, which one press brings back. */
  original?: string;
  /** Its text as a person reads it, if it is drafted as something else. */
  describe?(text: string): string;
  show(values: Values): string;
  /** Throws a `Fault`. */
  parse(text: string): Values;
}

/** Each row's fields stand side by side. */
export interface FieldGroup {
  title?: string;
  hint?: string;
  rows: Field[][];
  /** For a group that holds more than its rows. */
  layOut?(rows: Field[][]): ReactNode;
}

type Extras = Partial<Pick<Field, 'hint' | 'control' | 'isRequired' | 'translation' | 'isAsked' | 'check' | 'note'>>;

export const numeric: Control = { type: 'text', inputMode: 'numeric' };
export const decimal: Control = { type: 'text', inputMode: 'decimal' };

export function field<Value>(column: string, label: string, codec: Codec<Value>, extras?: Extras): Field {
  return {
    name: column,
    label,
    control: { type: 'text' },
    show: (values) => (values[column] === undefined ? '' : codec.write(values[column] as Value)),
    parse: (text) => ({ [column]: codec.read(text) }),
    ...extras,
  };
}

export function translated<Value>(stem: string, label: string, codec: Codec<Value>, extras?: Extras): Field[] {
  return languages.map((language) =>
    field(`${stem}_${language}`, label, codec, {
      ...extras,
      translation: { language, twin: `${stem}_${otherLanguage(language)}` },
    }),
  );
}

export const fieldsIn = (groups: FieldGroup[]): Field[] => groups.flatMap(({ rows }) => rows.flat());

export const askedOf = (fields: Field[], draft: Record<string, string>): Field[] =>
  fields.filter((field) => field.isAsked?.(draft) ?? true);

export const optionsOf = <Value extends string>(values: readonly Value[], label: (value: Value) => string): Option[] =>
  values.map((value) => ({ value, label: label(value) }));
