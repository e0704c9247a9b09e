import type { Coach, Program } from '@pulso/shared';

/** One row on a desktop. Only the coaches' own page lists them all, so no other grows with the team. */
export const LINEUP_SIZE = 4;

export const firstCoaches = (coaches: Coach[]): Coach[] => coaches.slice(0, LINEUP_SIZE);

export const coachesOf = (coaches: Coach[], { slug }: Program): Coach[] =>
  firstCoaches(coaches.filter(({ programs }) => programs.includes(slug)));

/** Those next in the list, and round to its start, so that a large team's last are met as often as its first. */
export function colleaguesOf(coaches: Coach[], coach: Coach): Coach[] {
  const place = coaches.indexOf(coach);
  return firstCoaches([...coaches.slice(place + 1), ...coaches.slice(0, place)]);
}
