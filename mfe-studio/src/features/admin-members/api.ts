import { call, useBackendMutation, useBackendQuery, type Reply } from '@pulso/shared';
import type { Edit } from '@pulso/shared/forms';
import type { Details } from './details/details';

export type Member = Reply<'list_members'>['members'][number];
export type MemberRecord = NonNullable<Reply<'member_record'>>;
export type MergePreview = Reply<'merge_preview'>;
export type Visit = Reply<'member_visits'>['visits'][number];

export const filters = ['all', 'new', 'lapsed', 'running-out', 'duplicates'] as const;
export type Filter = (typeof filters)[number];

export const PAGE_SIZE = 25;
export const HISTORY_PAGE_SIZE = 10;
const EXPORT_BATCH = 200;

const rereads = { invalidates: [['members'], ['member-passes']] };
/** The desk and the till change members all day, so nothing read earlier counts as fresh. */
const live = { staleTime: 0, placeholderData: <Page>(previous: Page) => previous };

export function useMembers(words: string, filter: Filter, page: number, enabled = true) {
  return useBackendQuery(
    ['members', 'list', words, filter, page],
    (backend) => call(backend, 'list_members', { words, only_those: filter, page }),
    { ...live, enabled },
  );
}

export function useMember(member: string, enabled: boolean) {
  return useBackendQuery(['members', 'record', member], (backend) => call(backend, 'member_record', { member }), {
    staleTime: 0,
    enabled,
  });
}

export function useVisits(member: string, page: number) {
  return useBackendQuery(
    ['members', 'visits', member, page],
    (backend) => call(backend, 'member_visits', { member, page }),
    live,
  );
}

export function usePurchases(member: string, page: number) {
  return useBackendQuery(
    ['members', 'purchases', member, page],
    (backend) => call(backend, 'member_purchases', { member, page }),
    live,
  );
}

/** Not read again with the rest, since a merge leaves it nothing to show. */
export function useMergePreview(kept: string, dropped: string) {
  return useBackendQuery(
    ['merge-preview', kept, dropped],
    (backend) => call(backend, 'merge_preview', { kept, dropped }),
    { ...live, gcTime: 0 },
  );
}

/** Everyone in the list as it is filtered, however many. */
export function useWholeList(onProgress: (share: number) => void) {
  return useBackendMutation(async (backend, { words, filter }: { words: string; filter: Filter }) => {
    onProgress(0);
    const ids = await call(backend, 'list_member_ids', { words, only_those: filter });
    const members: Member[] = [];
    for (let done = 0; done < ids.length; done += EXPORT_BATCH) {
      onProgress(done / ids.length);
      members.push(...(await call(backend, 'describe_members', { ids: ids.slice(done, done + EXPORT_BATCH) })));
    }
    return members;
  });
}

export function useAddMember() {
  return useBackendMutation(
    (backend, { id, details }: { id: string; details: Details }) =>
      call(backend, 'add_member', { member_id: id, details }),
    rereads,
  );
}

export function useSaveMember(member: string) {
  return useBackendMutation(
    (backend, edit: Edit<Details>) => call(backend, 'save_member', { member, ...edit }),
    rereads,
  );
}

export function useAddNote(member: string) {
  return useBackendMutation(
    (backend, { id, body }: { id: string; body: string }) =>
      call(backend, 'add_member_note', { note_id: id, member, body }),
    rereads,
  );
}

export function useDeleteNote() {
  return useBackendMutation((backend, id: string) => call(backend, 'delete_member_note', { note_id: id }), rereads);
}

export function useMerge() {
  return useBackendMutation(
    (backend, { kept, dropped }: MergePreview) =>
      call(backend, 'merge_members', { kept: kept.id, dropped: dropped.id }),
    rereads,
  );
}

export function useKeepApart(one: string) {
  return useBackendMutation((backend, other: string) => call(backend, 'keep_members_apart', { one, other }), rereads);
}

export function useInvite(member: string) {
  return useBackendMutation((backend) => call(backend, 'invite_member', { member }));
}

export function useErase() {
  return useBackendMutation(
    (backend, { id, holds }: MemberRecord) => call(backend, 'erase_member', { member: id, seen: holds }),
    rereads,
  );
}

export function useMemberData(member: string) {
  return useBackendMutation((backend) => call(backend, 'member_data', { member }));
}
