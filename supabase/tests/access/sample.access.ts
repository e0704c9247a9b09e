import { managers } from './callers';

export const functions = {
  remove_sample: { allowed: managers, args: { items: [], with_timetable: false, with_art: false } },
};
