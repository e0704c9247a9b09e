import { inBrief, type Coach, type Content, type Uses } from '@pulso/shared';

export const teachersIn = ({ timetable, coaches }: Content): Coach[] =>
  coaches.filter(({ id }) => timetable?.classes.some(({ coach }) => coach?.id === id));

/** The timetable, what one class costs, and enough to filter by those who teach. The page asks for other coaches later. */
export const scheduleUses: Uses = (content) => ({
  timetable: content.timetable,
  passes: content.passes.filter(({ kind }) => kind === 'drop-in'),
  coaches: teachersIn(content).map((coach) => ({ ...inBrief(coach), programs: [] })),
});
