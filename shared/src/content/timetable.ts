import type { Language } from '../contract/language';

type InBoth = Record<Language, string>;

/** A class as it is published: all but its seats, which change with every booking. */
export interface TimetableClass {
  id: string;
  program: string | null;
  /** `YYYY-MM-DD`, in the business's time zone. */
  day: string;
  startsAt: string;
  endsAt: string;
  minutes: number;
  name: InBoth;
  description: InBoth;
  room: InBoth;
  coach: { id: string; name: string } | null;
  hasSubstitute: boolean;
  isCancelled: boolean;
  isSample: boolean;
}

/** Two weeks from the day of publishing, so that a copy a week old still has a full week ahead. */
export interface Timetable {
  from: string;
  to: string;
  classes: TimetableClass[];
  closedDays: { day: string; label: InBoth }[];
}
