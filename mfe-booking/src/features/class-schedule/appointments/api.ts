import { call, useBackendMutation, usePublicQuery, useSession } from '@pulso/shared';
import { live, writes } from '../api';
import type { AppointmentKind } from '../studio';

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
