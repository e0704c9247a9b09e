import { call, useBackendMutation, useBackendQuery, useSession, type Reply } from '@pulso/shared';
import type { Edit } from '@pulso/shared/forms';
import { writes } from '../api';

export type Child = Reply<'my_children'>[number];
export type ChildDetails = Child['details'];

export const useChildren = () =>
  useBackendQuery(['studio', 'children', useSession().person?.id], (backend) => call(backend, 'my_children'), {
    staleTime: 0,
  });

export const useAddChild = () =>
  useBackendMutation(
    (backend, args: { child_id: string; details: ChildDetails }) => call(backend, 'add_child', args),
    writes,
  );

export const useSaveChild = (id: string) =>
  useBackendMutation(
    (backend, { changes, seen }: Edit<ChildDetails>) => call(backend, 'save_child', { child_id: id, changes, seen }),
    writes,
  );

export const useRemoveChild = () =>
  useBackendMutation((backend, id: string) => call(backend, 'remove_child', { child_id: id }), writes);
