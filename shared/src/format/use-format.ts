import { localeOf, type Language } from '../contract/language';
import { useContent, useLanguage } from '../providers/services';
import { addDays, type Day } from './calendar';
import { dateFormat } from './date-format';

type Instant = number | string | Date;
type Options = Intl.DateTimeFormatOptions;

export interface Format {
  money(cents: number): string;
  number(value: number, options?: Intl.NumberFormatOptions): string;
  /** An instant's date, in the business's time zone. */
  date(instant: Instant, options?: Options): string;
  time(instant: Instant): string;
  dateTime(instant: Instant): string;
  /** A calendar day, the same everywhere. */
  day(day: Day, options?: Options): string;
  /** A time of day given as `HH:MM`. */
  clock(time: string): string;
  /** 1 is Monday. */
  weekday(weekday: number, width?: 'long' | 'short' | 'narrow'): string;
}

const A_SUNDAY = '2023-12-31';
const wholeDate: Options = { year: 'numeric', month: 'short', day: 'numeric' };
const timeOfDay: Options = { hour: 'numeric', minute: '2-digit' };

export function createFormat(language: Language, timeZone: string): Format {
  const locale = localeOf(language);
  const dollars = new Intl.NumberFormat(locale, { style: 'currency', currency: 'USD' });
  function write(instant: Instant, options: Options): string {
    // Engines disagree on the spaces around "p.m.", and published HTML must match what any browser renders.
    return dateFormat(locale, { timeZone, ...options })
      .format(new Date(instant))
      .replace(/([ap])\.\s?m\./, '$1.m.')
      .replace(/\s(?=[ap]\.m\.|[AP]M)/, '\u00a0');
  }
  return {
    money: (cents) => dollars.format(cents / 100 || 0),
    number: (value, options) => value.toLocaleString(locale, options),
    date: (instant, options = wholeDate) => write(instant, options),
    time: (instant) => write(instant, timeOfDay),
    dateTime: (instant) => write(instant, { ...wholeDate, ...timeOfDay }),
    day: (day, options = wholeDate) => write(day, { ...options, timeZone: 'UTC' }),
    clock: (time) => write(`${A_SUNDAY}T${time.slice(0, 5)}Z`, { ...timeOfDay, timeZone: 'UTC' }),
    weekday: (weekday, width = 'long') => write(addDays(A_SUNDAY, weekday), { weekday: width, timeZone: 'UTC' }),
  };
}

const made: Record<string, Format> = {};

/** Money, numbers and times in the reader's language and the business's time zone. */
export function useFormat(): Format {
  const language = useLanguage();
  const { timeZone } = useContent().business;
  const key = `${language} ${timeZone}`;
  return (made[key] ??= createFormat(language, timeZone));
}
