import { call, useBackendMutation, useBackendQuery, usePublicQuery, useSession, type Args } from '@pulso/shared';
import { addDays, type Day } from '@pulso/shared/format/calendar';
import { keepPreviousData } from '@tanstack/react-query';
import type { AppointmentKind } from './studio';

// Seats go while people look at them.
const live = { staleTime: 0, refetchInterval: 30_000 };
const writes = { invalidates: [['studio']] };

export function useSchedule(from: Day) {
  const { status, person } = useSession();
  return usePublicQuery(
    ['studio', 'schedule', from, person?.id],
    (backend) => call(backend, 'class_schedule', { from_day: from, to_day: addDays(from, 6) }),
    { ...live, enabled: status !== 'loading' },
  );
}

export const useBook = () =>
  useBackendMutation((backend, args: Args<'book_class'>) => call(backend, 'book_class', args), writes);

export const useCancelBooking = () =>
  useBackendMutation((backend, args: Args<'cancel_booking'>) => call(backend, 'cancel_booking', args), writes);

export function useAppointmentTimes(coachId: string) {
  const { person } = useSession();
  return usePublicQuery(
    ['studio', 'times', coachId, person?.id],
    (backend) => call(backend, 'appointment_times', { coach_id: coachId }),
    live,
  );
}

interface AppointmentRequest {
  request_id: string;
  coach_id: string;
  kind: AppointmentKind;
  starts_at: string;
  note: string;
  accepts_waiver: boolean;
}

export const useRequestAppointment = () =>
  useBackendMutation((backend, request: AppointmentRequest) => call(backend, 'request_appointment', request), writes);

export const useCancelAppointment = () =>
  useBackendMutation((backend, id: string) => call(backend, 'cancel_appointment', { appointment_id: id }), writes);

export function useMyStudio() {
  const { person } = useSession();
  return useBackendQuery(
    ['studio', 'mine', person?.id],
    (backend) => call(backend, 'my_studio', { with_restored: true }),
    live,
  );
}

export function useHistory(page: number) {
  const { person } = useSession();
  return useBackendQuery(
    ['studio', 'history', person?.id, page],
    (backend) => call(backend, 'my_studio_history', { page }),
    { staleTime: 0, placeholderData: keepPreviousData },
  );
}

export const useDismissNotice = () =>
  useBackendMutation((backend, id: string) => call(backend, 'dismiss_studio_notice', { notice_id: id }), writes);
