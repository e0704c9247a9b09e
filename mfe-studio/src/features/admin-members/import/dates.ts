import { addDays, isDay, type Day } from '@pulso/shared/format/calendar';

export type DateOrder = 'monthFirst' | 'dayFirst';

/** What a cell means if its column puts the month first, and if it puts the day first. */
export type DateReadings = Partial<Record<DateOrder, Day>>;

const MONTHS = [
  'january enero',
  'february febrero',
  'march marzo',
  'april abril',
  'may mayo',
  'june junio',
  'july julio',
  'august agosto',
  'september septiembre setiembre',
  'october octubre',
  'november noviembre',
  'december diciembre',
].map((names) => names.split(' '));

/** A date cell that lost its format shows as the days since this one. */
const EXCEL_EPOCH = '1899-12-30';
const TIME_OF_DAY = /(?:t|[\s,]+)(?:at |a las? )?\d\d?:\d\d.*$/;
/** "Mar" is Tuesday too, so only a month after it makes it a weekday. */
const WEEKDAY = /^(?:(?:mon|tue|wed|thu|fri|sat|sun|lun|martes|mie|jue|vie|sab|dom)[a-z]*|mar(?=.*\b[a-z]{3}))\b/;

const monthNamed = (word: string): number =>
  MONTHS.findIndex((names) => word.length >= 3 && names.some((name) => name.startsWith(word))) + 1;

/** A year of two digits is in this century, unless that would pass `latest`. */
function dayOf(year: string, month: string | number, day: string, latest?: Day): Day | undefined {
  const inYear = (full: string): Day => [full, ...[month, day].map((part) => String(part).padStart(2, '0'))].join('-');
  const century = latest && inYear(`20${year}`) > latest ? '19' : '20';
  const written = inYear(year.length === 2 ? century + year : year);
  return isDay(written) ? written : undefined;
}

/** Reads a date in figures, in English or Spanish words, or as Excel's count of days. */
export function readingsOf(cell: string, latest?: Day): DateReadings {
  const either = (day?: Day): DateReadings => ({ monthFirst: day, dayFirst: day });
  const text = cell.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trim().replace(TIME_OF_DAY, '');
  if (/^\d{5}([.,]\d+)?$/.test(text)) return either(addDays(EXCEL_EPOCH, parseInt(text)));
  const parts = text
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .replace(WEEKDAY, '')
    .replace(/(?<=\d)(?:st|nd|rd|th|ro|o|°)(?![a-z])|\b(?:del?|of)\b/g, ' ')
    .match(/\d+|[a-z]+/g);
  if (parts?.length !== 3) return {};
  const [first = '', second = '', third = ''] = parts;
  if (/^\d{4}$/.test(first)) return either(dayOf(first, monthNamed(second) || second, third));
  if (monthNamed(first)) return either(dayOf(third, monthNamed(first), second, latest));
  if (monthNamed(second)) return either(dayOf(third, monthNamed(second), first, latest));
  return { monthFirst: dayOf(third, first, second, latest), dayFirst: dayOf(third, second, first, latest) };
}

export const otherOrder = (order: DateOrder): DateOrder => (order === 'dayFirst' ? 'monthFirst' : 'dayFirst');

/** A date that can be read only one way is read that way, whatever its column does. */
export const inOrder = (readings: DateReadings, order: DateOrder): Day | undefined =>
  readings[order] ?? readings[otherOrder(order)];

export interface DateHabit {
  /** What most of the column's days above 12 show. Nothing, if it has none. */
  order?: DateOrder;
  /** A cell that can be read both ways, where the other cells do not settle it. */
  doubt?: string;
}

export function habitOf(cells: string[]): DateHabit {
  const votes = { monthFirst: 0, dayFirst: 0 };
  let doubt;
  for (const cell of cells) {
    const { monthFirst, dayFirst } = readingsOf(cell);
    if (monthFirst === dayFirst) continue;
    if (monthFirst && dayFirst) doubt ??= cell;
    else votes[monthFirst ? 'monthFirst' : 'dayFirst']++;
  }
  if (votes.monthFirst + votes.dayFirst === 0) return { doubt };
  const order = votes.dayFirst > votes.monthFirst ? 'dayFirst' : 'monthFirst';
  return { order, doubt: votes[otherOrder(order)] > 0 ? doubt : undefined };
}
