import { call, usePublicQuery, useSession } from '@pulso/shared';
import { addDays, type Day } from '@pulso/shared/format/calendar';

// Seats go while people look at them.
export const live = { staleTime: 0, refetchInterval: 30_000 };
export const writes = { invalidates: [['studio']] };

export function useSchedule(from: Day) {
  const { status, person } = useSession();
  return usePublicQuery(
    ['studio', 'schedule', from, person?.id],
    (backend) => call(backend, 'class_schedule', { from_day: from, to_day: addDays(from, 6) }),
    { ...live, enabled: status !== 'loading' },
  );
}
