import { call, useBackendQuery, type Reply } from '@pulso/shared';
import { useAgreedWrite } from '@pulso/shared/forms';
import { EDITED } from '../../api';

export type Save = Reply<'content_history'>['saves'][number];
export type Change = Save['changes'][number];

export const PAGE_SIZE = 20;

export function useSaves(page: number) {
  return useBackendQuery([EDITED, 'history', page], (backend) => call(backend, 'content_history', { page }), {
    staleTime: 0,
    placeholderData: (previous) => previous,
  });
}

export function useChanges(save: string, page: number) {
  return useBackendQuery(['saved-changes', save, page], (backend) => call(backend, 'changes_of_save', { save, page }), {
    placeholderData: (previous) => previous,
  });
}

/** Hours, the time zone and the booking provider reach people's bookings on the way back too. */
export const useUndo = () => useAgreedWrite('undo_save', { invalidates: [[EDITED]] });
