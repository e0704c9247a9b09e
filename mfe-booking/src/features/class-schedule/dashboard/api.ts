import { call, useBackendMutation, useBackendQuery, useSession } from '@pulso/shared';
import { keepPreviousData } from '@tanstack/react-query';
import { live, writes } from '../api';

/** As `my_studio_history` and `my_passes` page their lists. */
export const PAGE_SIZE = 5;

const paged = { staleTime: 0, placeholderData: keepPreviousData };

export const useMyStudio = () =>
  useBackendQuery(
    ['studio', 'mine', useSession().person?.id],
    (backend) => call(backend, 'my_studio', { with_restored: true, with_children: true }),
    live,
  );

export const useHistory = (page: number) =>
  useBackendQuery(
    ['studio', 'history', useSession().person?.id, page],
    (backend) => call(backend, 'my_studio_history', { page, with_children: true }),
    paged,
  );

export const useMyPasses = (page: number) =>
  useBackendQuery(
    ['studio', 'passes', useSession().person?.id, page],
    (backend) => call(backend, 'my_passes', { page }),
    { ...live, ...paged },
  );

export const useCancelAppointment = () =>
  useBackendMutation((backend, id: string) => call(backend, 'cancel_appointment', { appointment_id: id }), writes);

export const useDismissNotice = () =>
  useBackendMutation((backend, id: string) => call(backend, 'dismiss_studio_notice', { notice_id: id }), writes);
