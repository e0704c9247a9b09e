import type { Language } from '../_shared/facts.ts';

type Options = Intl.DateTimeFormatOptions;

const timeOfDay: Options = { hour: 'numeric', minute: '2-digit' };
const wholeDate: Options = { year: 'numeric', month: 'long', day: 'numeric' };

/** Making a date format costs far more than using one, and a function has two seconds of CPU. */
const made = new Map<string, Intl.DateTimeFormat>();

/** Money and times as the site writes them, in the business's zone. */
export function formatFor(language: Language, timeZone: string) {
  const locale = `${language}-US`;
  function write(instant: string, options: Options): string {
    const key = JSON.stringify([locale, timeZone, options]);
    const format = made.get(key) ?? new Intl.DateTimeFormat(locale, { timeZone, ...options });
    made.set(key, format);
    return format
      .format(new Date(instant))
      .replace(/([ap])\.\s?m\./, '$1.m.')
      .replace(/\s/g, ' ');
  }
  const time = (instant: string): string => write(instant, timeOfDay);
  const longDay = (instant: string): string => write(instant, { weekday: 'long', month: 'long', day: 'numeric' });
  // In Spanish a short Tuesday, "mar", reads as March.
  const shortDay = (instant: string): string =>
    write(instant, { weekday: language === 'es' ? 'long' : 'short', month: 'short', day: 'numeric' });
  return {
    money: (cents: number): string => (cents / 100 || 0).toLocaleString(locale, { style: 'currency', currency: 'USD' }),
    percent: (share: number): string => share.toLocaleString(locale, { style: 'percent', maximumFractionDigits: 4 }),
    /** A calendar day, the same everywhere. */
    day: (day: string): string => write(day, { ...wholeDate, timeZone: 'UTC' }),
    days: (first: string, last: string): string =>
      new Intl.DateTimeFormat(locale, { ...wholeDate, timeZone: 'UTC' })
        .formatRange(new Date(first), new Date(last))
        .replace(/\s/g, ' '),
    dateTime: (instant: string): string => `${write(instant, wholeDate)}, ${time(instant)}`,
    /** Short enough for a subject. */
    when: (instant: string): string => `${shortDay(instant)}, ${time(instant)}`,
    fullWhen: (instant: string): string => `${longDay(instant)}, ${time(instant)}`,
    weekday: (instant: string): string => longDay(instant).replace(/^./, (first) => first.toUpperCase()),
    hours: ({ startsAt, endsAt }: { startsAt: string; endsAt: string }): string =>
      `${time(startsAt)} – ${time(endsAt)}`,
  };
}

export type Format = ReturnType<typeof formatFor>;

/** North American numbers read as `(512) 555-0142`; others stay in international form. */
export const phoneLabel = (phone: string): string => phone.replace(/^\+1(\d{3})(\d{3})(\d{4})$/, '($1) $2-$3');

/** For a header, where a line break would start another. */
export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
