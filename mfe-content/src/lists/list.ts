import type { Row } from '@pulso/backend/database';
import type { FieldGroup } from '../editing/fields';
import type { Subject } from '../editing/use-editor';
import { editOf, keyColumns, keyOf, type Item, type Kind, type MenuStep, type Values } from '../kinds';
import type { Preview } from '../preview/preview-editor';

export type ListKind = Exclude<
  Kind,
  | 'business'
  | 'business_rules'
  | 'booking_provider'
  | 'opening_hours'
  | 'page_wording'
  | 'brand'
  | 'page_layouts'
  | 'pass_types'
>;

export interface Summary {
  name: string;
  detail: string;
  /** The heading that it is listed under. Rows move only within it. */
  section?: string;
  /** The picture slot that it owns. */
  slot?: string;
  warning?: string;
}

/** A second table of the menu that a list's form shows and saves. */
export interface Alongside {
  kind: Kind;
  rows: Item[];
  /** The name that the form knows them by, beside the row's own columns. */
  name: string;
  holds(row: Item): boolean;
  valueFor(key: string, rows: Item[]): unknown;
  stepsFor(key: string, rows: Item[], value: unknown): MenuStep[];
  /** Those that belong to a row, and are sample or confirmed with it. */
  partsOf?(key: string): Item[];
}

/** Describes one kind of content, from which its list and its form are drawn. */
export interface List<Of extends Values = Item> {
  kind: ListKind;
  groups(item?: Of): FieldGroup[];
  defaults?: Values;
  summarise(item: Of): Summary;
  sections?: string[];
  visibility?: { column: 'is_hidden' | 'is_published'; whenShown: boolean };
  /** Adds what follows from the typed changes, such as a new row's address. */
  complete?(changes: Values, others: Of[], item?: Of): Values;
  /** For a row that is edited beside its page. */
  preview?(item?: Of): Preview;
  /** Leaves rows out of the list. */
  isListed?(item: Of): boolean;
  /** What else deleting one takes with it, and why it may be refused. */
  deleting?: { warning?: string; inUse?: string };
  alongside?: Alongside;
}

/** Checks a description against its own table's columns. */
export const describeList = <Of extends ListKind>(list: List<Row<Of>> & { kind: Of }): List => list as List;

export const isShown = ({ visibility }: List, item: Item): boolean =>
  !visibility || item[visibility.column] === visibility.whenShown;

export const showing = ({ visibility }: List, shown: boolean): Values =>
  visibility ? { [visibility.column]: shown === visibility.whenShown } : {};

/** The form that also saves to a second table. */
function joined(subject: Subject, alongside: Alongside, opened?: Item): Subject {
  const own = (items: Item[]): Item[] => items.filter((row) => !alongside.holds(row));
  const theirs = (items: Item[]): Item[] => items.filter(alongside.holds);
  return {
    ...subject,
    alongside: alongside.kind,
    valuesIn(items) {
      const values = subject.valuesIn(own(items));
      return values && { ...values, [alongside.name]: alongside.valueFor(subject.id, theirs(items)) };
    },
    editsOf(items, { [alongside.name]: value, ...changes }, newId) {
      const edits = subject.editsOf(own(items), changes, newId).map((edit) => ({ kind: subject.kind, ...edit }));
      const key = opened ? subject.id : newId;
      return value === undefined ? edits : [...edits, ...alongside.stepsFor(key, theirs(items), value)];
    },
  };
}

/** The form for the row with this key, or for a new row when there is none. */
export function subjectOf(list: List, key: string, opened?: Item): Subject {
  const { kind } = list;
  const find = (items: Item[]): Item | undefined => items.find((item) => keyOf(kind, item) === key);
  const subject: Subject = {
    id: key,
    kind,
    groups: list.groups(opened),
    defaults: list.defaults,
    valuesIn: find,
    editsOf(items, changes, newId) {
      const item = find(items);
      const others = items.filter((other) => other !== item);
      const completed = list.complete?.(changes, others, item) ?? changes;
      if (item) return [editOf(kind, item, completed)];
      const { [keyColumns[kind]]: newKey = opened ? key : newId, ...values } = completed;
      return [{ key: String(newKey), version: null, values }];
    },
  };
  return list.alongside ? joined(subject, list.alongside, opened) : subject;
}
