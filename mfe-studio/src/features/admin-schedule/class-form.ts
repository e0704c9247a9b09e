import type { Reply } from '@pulso/shared';

export type StoredClass = Reply<'class_to_edit'>;

type AsText = 'minutes' | 'capacity' | 'program' | 'coach_id' | 'substitute_id' | 'last_day';

export type ClassForm = Omit<StoredClass, AsText> &
  Record<AsText, string> & {
    /** Asked of a new class. */
    isWeekly: boolean;
    /** Asked of a change to a weekly one. */
    andFollowing: boolean;
  };

export const formOf = (stored: StoredClass): ClassForm => ({
  ...stored,
  start_time: stored.start_time.slice(0, 5),
  minutes: String(stored.minutes),
  capacity: String(stored.capacity),
  program: stored.program ?? '',
  coach_id: stored.coach_id ?? '',
  substitute_id: stored.substitute_id ?? '',
  last_day: stored.last_day ?? '',
  isWeekly: true,
  andFollowing: false,
});

export const storedOf = ({ isWeekly: _weekly, andFollowing: _following, ...typed }: ClassForm): StoredClass => ({
  ...typed,
  start_time: `${typed.start_time}:00`,
  minutes: Number(typed.minutes),
  capacity: Number(typed.capacity),
  program: typed.program || null,
  coach_id: typed.coach_id || null,
  substitute_id: typed.substitute_id || null,
  last_day: typed.last_day || null,
});
