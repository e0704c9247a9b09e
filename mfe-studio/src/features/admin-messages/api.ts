import { call, useBackendMutation, useBackendQuery, type Args, type Reply } from '@pulso/shared';

export type Outbox = Reply<'list_outbox'>;
export type Message = Outbox['messages'][number];

export const views = ['all', 'attention', 'waiting', 'sent', 'unsent'] as const;
export type View = (typeof views)[number];

export const PAGE_SIZE = 20;

const rereads = { invalidates: [['outbox']] };

export const useOutbox = (view: View, words: string, page: number) =>
  useBackendQuery(
    ['outbox', view, words, page],
    (backend) => call(backend, 'list_outbox', { list: view === 'all' ? undefined : view, words, page }),
    { staleTime: 0, refetchInterval: 15_000, placeholderData: (previous) => previous },
  );

export const useSendAgain = () =>
  useBackendMutation((backend, args: Args<'send_again'>) => call(backend, 'send_again', args), rereads);

export const useMarkHandled = () =>
  useBackendMutation((backend, message_id: string) => call(backend, 'mark_mail_handled', { message_id }), rereads);
