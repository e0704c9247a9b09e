import type { Timetable, TimetableClass } from '@pulso/shared';
import { addDays, wallClock, type Day } from '@pulso/shared/format/calendar';
import type { ShownWeek } from '../studio';

export const WEEK = 7;

export const daysFrom = (from: Day, length: number): Day[] =>
  Array.from({ length }, (_, ahead) => addDays(from, ahead));

/** The published classes from `from` to `to`, or nothing if the copy lacks any of those days. */
export function publishedBetween(timetable: Timetable | null | undefined, from: Day, to: Day): ShownWeek | undefined {
  if (!timetable || from < timetable.from || to > timetable.to) return undefined;
  const isWithin = ({ day }: { day: Day }): boolean => day >= from && day <= to;
  return { classes: timetable.classes.filter(isWithin), closedDays: timetable.closedDays.filter(isWithin) };
}

export const hasStarted = ({ startsAt }: TimetableClass, now: number): boolean => Date.parse(startsAt) <= now;

/** The day of the next class that goes ahead. A full one counts, since it has a waitlist. */
export const nextClassDay = (classes: TimetableClass[], now: number): Day | undefined =>
  classes.find((held) => !held.isCancelled && !hasStarted(held, now))?.day;

/** The instant at which a day ends in the time zone. */
export function endOf(day: Day, timeZone: string): number {
  const midnight = Date.parse(addDays(day, 1));
  function offsetAt(instant: number): number {
    const clock = wallClock(instant, timeZone);
    return Date.parse(`${clock.day}T${clock.time}Z`) - instant;
  }
  // The clocks may change between the first guess and the answer.
  return midnight - offsetAt(midnight - offsetAt(midnight) - 60_000);
}
