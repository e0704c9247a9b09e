import { inBrief, type Coach, type Content, type Uses } from '@pulso/shared';

export const teachersIn = ({ timetable, coaches }: Content): Coach[] =>
  coaches.filter(({ id }) => timetable?.classes.some(({ coach }) => coach?.id === id));

/** The timetable, and enough to filter by those who teach in it. The page asks for other coaches when it needs them. */
export const scheduleUses: Uses = (content) => ({
  timetable: content.timetable,
  coaches: teachersIn(content).map((coach) => ({ ...inBrief(coach), programs: [] })),
});
