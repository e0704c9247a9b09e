import { call, useBackendMutation, useBackendQuery, type Args } from '@pulso/shared';
import type { Day } from '@pulso/shared/format/calendar';
import type { Sale } from './desk';

// Two tablets and a coach's phone may all work on one class.
const live = { staleTime: 0, refetchInterval: 5000 };
const writes = { invalidates: [['studio']] };

export const useDeskDay = (day: Day | undefined) =>
  useBackendQuery(['studio', 'desk', 'day', day], (backend) => call(backend, 'desk_day', { on_day: day }), live);

export const useDeskRoster = (class_id: string) =>
  useBackendQuery(
    ['studio', 'desk', 'roster', class_id],
    (backend) => call(backend, 'desk_roster', { class_id }),
    live,
  );

export const useSearch = (args: Args<'desk_search'>) =>
  useBackendQuery(['desk-search', args], (backend) => call(backend, 'desk_search', args), { gcTime: 0 });

export const useCheckout = (args: Args<'desk_checkout'>) =>
  useBackendQuery(['studio', 'desk', 'checkout', args], (backend) => call(backend, 'desk_checkout', args), {
    ...live,
    gcTime: 0,
  });

/** Asked once, on the press that would add someone. */
export const useLookalikes = () =>
  useBackendMutation((backend, args: Args<'desk_lookalikes'>) => call(backend, 'desk_lookalikes', args));

export const useRegister = () =>
  useBackendMutation((backend, args: Args<'desk_register'>) => call(backend, 'desk_register', args));

export const useSeat = () =>
  useBackendMutation((backend, args: Args<'desk_seat'>) => call(backend, 'desk_seat', args), writes);

export const useCheckIn = () =>
  useBackendMutation((backend, args: Args<'desk_check_in'>) => call(backend, 'desk_check_in', args), writes);

export const useRemove = () =>
  useBackendMutation((backend, args: Args<'desk_remove'>) => call(backend, 'desk_remove', args), writes);

export const useSignWaiver = () =>
  useBackendMutation((backend, args: Args<'desk_sign_waiver'>) => call(backend, 'desk_sign_waiver', args), writes);

/** `onPaid` hears before the roster does, so that a payment of one's own is never taken for someone else's. */
export const useTakePayment = (onPaid: (sale: Sale) => void) =>
  useBackendMutation((backend, args: Args<'desk_take_payment'>) => call(backend, 'desk_take_payment', args), {
    ...writes,
    onSuccess: onPaid,
  });

export const useEmailReceipt = () =>
  useBackendMutation((backend, args: Args<'email_receipt'>) => call(backend, 'email_receipt', args));
