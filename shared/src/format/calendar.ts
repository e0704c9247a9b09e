import { dateFormat } from './date-format';

/** A calendar day as `YYYY-MM-DD`. It belongs to no time zone, so it never shifts by one. */
export type Day = string;

const DAY_MS = 86_400_000;
const two = '2-digit';
const clockFace = { hourCycle: 'h23', year: 'numeric', month: two, day: two, hour: two, minute: two } as const;

/** The day and `HH:MM` that a clock in the time zone shows at an instant. */
export function wallClock(instant: number | string | Date, timeZone: string): { day: Day; time: string } {
  const parts = dateFormat('en-US', { ...clockFace, timeZone }).formatToParts(new Date(instant));
  const { year, month, day, hour, minute } = Object.fromEntries(parts.map(({ type, value }) => [type, value]));
  return { day: `${year}-${month}-${day}`, time: `${hour}:${minute}` };
}

export const addDays = (day: Day, count: number): Day =>
  new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);

export const daysBetween = (from: Day, to: Day): number => Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);

/** 1 is Monday and 7 is Sunday. */
export const weekdayOf = (day: Day): number => new Date(day).getUTCDay() || 7;

export const startOfWeek = (day: Day, startsOn = 1): Day => addDays(day, -((weekdayOf(day) - startsOn + 7) % 7));

export function isDay(text: string | null | undefined): text is Day {
  return (
    /^\d{4}-\d\d-\d\d$/.test(text ?? '') && !Number.isNaN(Date.parse(text ?? '')) && addDays(text ?? '', 0) === text
  );
}
