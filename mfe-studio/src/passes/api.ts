import { call, useBackendMutation, useBackendQuery, type Args, type Reply } from '@pulso/shared';

export type HeldPass = Reply<'member_passes'>['passes'][number];
export type Offer = Reply<'member_passes'>['offers'][number];
export type CreditEntry = Reply<'member_credit_entries'>['entries'][number];

export const ENTRIES_PER_PAGE = 20;

// A new credit may pay for a seat or fill one, so whatever else is on the screen is read again too.
const rereads = { invalidates: [[]] };

export const useMemberPasses = (member_id: string) =>
  useBackendQuery(['member-passes', member_id], (backend) => call(backend, 'member_passes', { member_id }), {
    staleTime: 0,
  });

export const useCreditEntries = (member_id: string, page: number) =>
  useBackendQuery(
    ['member-passes', member_id, page],
    (backend) => call(backend, 'member_credit_entries', { member_id, page }),
    {
      staleTime: 0,
      placeholderData: (shown) => shown,
    },
  );

export const useAdjust = () =>
  useBackendMutation((backend, args: Args<'adjust_pass'>) => call(backend, 'adjust_pass', args), rereads);

export const useExtend = () =>
  useBackendMutation((backend, args: Args<'extend_pass'>) => call(backend, 'extend_pass', args), rereads);

export const useTakeBack = () =>
  useBackendMutation((backend, args: Args<'take_back_pass'>) => call(backend, 'take_back_pass', args), rereads);

export const useGive = () =>
  useBackendMutation((backend, args: Args<'give_pass'>) => call(backend, 'give_pass', args), rereads);
