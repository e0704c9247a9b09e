import type { TimetableClass } from '@pulso/shared';
import type { Day } from '@pulso/shared/format/calendar';
import type { useText } from '../../../text';
import { hasStarted } from '../schedule/timetable';
import { hasSeats, isLive, type ShownWeek, type StudioClass } from '../studio';

export type Standing = 'cancelled' | 'booked' | 'started' | 'waiting' | 'not-open' | 'full' | 'open';

/** Where the reader stands with a class, and so what they can do about it. */
export function standingOf(held: StudioClass, now: number, lastBookableDay: Day): Standing {
  if (held.isCancelled) return 'cancelled';
  if (held.place?.status === 'booked') return 'booked';
  if (hasStarted(held, now)) return 'started';
  if (held.place?.status === 'waiting') return 'waiting';
  if (held.day > lastBookableDay) return 'not-open';
  return held.booked < held.capacity ? 'open' : 'full';
}

/** The same, in a week that may be only a published copy. A copy can rule a class out, but never offers one. */
export function standingIn(week: ShownWeek, held: TimetableClass, now: number): Standing | undefined {
  if (isLive(week) && hasSeats(held)) return standingOf(held, now, week.lastBookableDay);
  if (held.isCancelled) return 'cancelled';
  return hasStarted(held, now) ? 'started' : undefined;
}

export function seatLabel(t: ReturnType<typeof useText>, held: TimetableClass, standing: Standing): string {
  const seats = hasSeats(held) ? { count: held.capacity - held.booked, position: held.place?.position ?? 0 } : {};
  return t(`standing.${standing}`, { count: 0, position: 0, ...seats });
}
