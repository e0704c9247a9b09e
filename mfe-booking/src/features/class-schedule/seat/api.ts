import { call, useBackendMutation, useBackendQuery, useSession, type Args } from '@pulso/shared';
import { live, writes } from '../api';

/** Never kept once the dialog closes: another booking may have used the credit that it names. */
export const usePlacesIn = (classId: string) =>
  useBackendQuery(
    ['studio', 'places', classId, useSession().person?.id],
    (backend) => call(backend, 'my_places_in', { class_id: classId }),
    { ...live, gcTime: 0 },
  );

export const useBook = () =>
  useBackendMutation((backend, args: Args<'book_class'>) => call(backend, 'book_class', args), writes);

export const useCancelBooking = () =>
  useBackendMutation((backend, args: Args<'cancel_booking'>) => call(backend, 'cancel_booking', args), writes);
