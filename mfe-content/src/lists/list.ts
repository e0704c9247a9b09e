import type { Row } from '@pulso/backend/database';
import type { FieldGroup } from '../editing/fields';
import type { Subject } from '../editing/use-editor';
import { editOf, keyColumns, keyOf, type Item, type Kind, type Values } from '../kinds';

export type ListKind = Exclude<
  Kind,
  'business' | 'business_rules' | 'booking_provider' | 'opening_hours' | 'page_wording' | 'brand' | 'page_layouts'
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
}

/** Checks a description against its own table's columns. */
export const describeList = <Of extends ListKind>(list: List<Row<Of>> & { kind: Of }): List => list as List;

export const isShown = ({ visibility }: List, item: Item): boolean =>
  !visibility || item[visibility.column] === visibility.whenShown;

export const showing = ({ visibility }: List, shown: boolean): Values =>
  visibility ? { [visibility.column]: shown === visibility.whenShown } : {};

/** The form for the row with this key, or for a new row when there is none. */
export function subjectOf(list: List, key: string, opened?: Item): Subject {
  const { kind } = list;
  const find = (items: Item[]): Item | undefined => items.find((item) => keyOf(kind, item) === key);
  return {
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
}
