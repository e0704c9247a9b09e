import { call, useBackendMutation, useBackendQuery, type Reply } from '@pulso/shared';

export type Message = Reply<'list_messages'>['messages'][number];

export const views = ['waiting', 'done', 'all'] as const;
export type View = (typeof views)[number];

export const PAGE_SIZE = 20;
/** So that two managers soon see what the other has handled. */
const REREAD_MS = 15_000;

const rereads = { invalidates: [['inbox']] };

export function useMessages(view: View, words: string, page: number) {
  return useBackendQuery(
    ['inbox', view, words, page],
    (backend) => call(backend, 'list_messages', { is_done: view === 'all' ? undefined : view === 'done', words, page }),
    { staleTime: 0, refetchInterval: REREAD_MS, placeholderData: (previous) => previous },
  );
}

export function useToggleDone() {
  return useBackendMutation(
    (backend, { id, doneAt, version }: Message) =>
      call(backend, 'mark_message', { message: id, is_done: !doneAt, seen_version: version }),
    rereads,
  );
}

export function useDeleteMessages() {
  return useBackendMutation((backend, ids: string[]) => call(backend, 'delete_messages', { messages: ids }), rereads);
}
