import type { Uses } from '@pulso/shared';

/** The timetable, and enough to filter by those who teach in it. The page asks for other coaches when it needs them. */
export const scheduleUses: Uses = ({ timetable, coaches }) => ({
  timetable,
  coaches: coaches
    .filter(({ id }) => timetable?.classes.some(({ coach }) => coach?.id === id))
    .map((coach) => ({ ...coach, bio: '', badges: [], specialties: [], certifications: [], programs: [] })),
});
