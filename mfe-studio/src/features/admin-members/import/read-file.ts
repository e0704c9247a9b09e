import type { Day } from '@pulso/shared/format/calendar';
import type { SheetRow } from '@pulso/shared/sheets';
import { habitOf, inOrder, otherOrder, readingsOf, type DateOrder } from './dates';
import type { Column, MemberTable } from './format';
import { peopleIn, type Person } from './people';
import { readRow, type DateColumn } from './read-row';

/** A column whose dates can be read two ways, by one of its cells. */
export interface DateDoubt {
  column: DateColumn;
  typed: string;
  day: Day;
}

export interface MemberFile {
  people: Person[];
  doubts: DateDoubt[];
  /** Totals, and lines such as "Printed on 3/4/2027". */
  passedOver: SheetRow<Column>[];
}

const isAside = ({ shape, label }: SheetRow<Column>): boolean =>
  shape === 'total' || (shape === 'lone' && /\p{L}/u.test(label) && /[\d:]/.test(label) && !label.includes('@'));

export function readFile({ rows, headings }: MemberTable, today: Day, swapped: DateColumn[] = []): MemberFile {
  const listed = rows.filter((row) => !isAside(row));
  const habitIn = (column: DateColumn) => habitOf(listed.map(({ cells }) => cells[column] ?? ''));
  const habits = { birthday: habitIn('birthday'), expiry: habitIn('expiry') };
  function orderOf(column: DateColumn): DateOrder {
    const likely = habits[column].order ?? habits.birthday.order ?? habits.expiry.order ?? 'monthFirst';
    return swapped.includes(column) ? otherOrder(likely) : likely;
  }
  const orders = { birthday: orderOf('birthday'), expiry: orderOf('expiry') };
  const doubts = (['expiry', 'birthday'] as const).flatMap((column) => {
    const typed = habits[column].doubt ?? '';
    const day = inOrder(readingsOf(typed, column === 'birthday' ? today : undefined), orders[column]);
    return day ? { column, typed, day } : [];
  });
  // In a plain list of names, a name alone is no sign of a heading.
  const isPlainList = listed.every(({ shape }) => shape === 'lone');
  const entries = listed.map((row) =>
    readRow(isPlainList ? { ...row, shape: 'record' } : row, { headings, orders, today }),
  );
  return { people: peopleIn(entries), doubts, passedOver: rows.filter(isAside) };
}
