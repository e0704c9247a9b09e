import type { Json, Row } from '@pulso/backend/database';
import {
  BackendError,
  call,
  everyPage,
  unwrap,
  useBackendMutation,
  useBackendQuery,
  type Backend,
} from '@pulso/shared';
import { editOf, type Edit } from '@pulso/shared/forms';

export type PassType = Row<'pass_types'>;
export type Rules = Row<'business_rules'>;
export type Program = Pick<Row<'programs'>, 'slug' | 'name_en' | 'name_es'>;

const kind = 'pass_types';
const queryKey = ['pass-types'];
const rereads = { invalidates: [queryKey] };

const readPasses = (backend: Backend) =>
  everyPage(async (from, to) =>
    unwrap(await backend.from('pass_types').select().order('position').order('id').range(from, to)),
  );

const readPrograms = (backend: Backend) =>
  everyPage(async (from, to) =>
    unwrap(
      await backend.from('programs').select('slug, name_en, name_es').order('position').order('slug').range(from, to),
    ),
  );

const readRules = async (backend: Backend) => unwrap(await backend.from('business_rules').select().single());

/** From the tables, since the published copy lags behind a save and leaves out what is hidden. */
export function useOffers() {
  return useBackendQuery(
    queryKey,
    async (backend) => {
      const [passes, programs, rules] = await Promise.all([
        readPasses(backend),
        readPrograms(backend),
        readRules(backend),
      ]);
      return { passes, programs, rules };
    },
    { staleTime: 0 },
  );
}

/** A row's version moves with any of its fields, so only a change to one of the person's own counts as a conflict. */
function editOn<Stored extends { version: number }>(
  stored: Stored,
  key: string,
  { changes, seen }: Edit<Stored>,
): Json {
  const theirs = editOf<Partial<Stored>>(stored, seen).changes;
  const unsaved = editOf<Partial<Stored>>(stored, changes).changes;
  if (Object.keys(unsaved).some((name) => name in theirs)) throw new BackendError('edit_conflict');
  return [{ key, version: stored.version, values: changes as Json }];
}

export const useAddPass = () =>
  useBackendMutation(
    (backend, { id, values }: { id: string; values: Partial<PassType> }) =>
      call(backend, 'save_content', { kind, edits: [{ key: id, version: null, values }] }),
    rereads,
  );

export const useChangePass = () =>
  useBackendMutation(async (backend, { id, ...edit }: { id: string } & Edit<PassType>) => {
    const stored = (await readPasses(backend)).find((pass) => pass.id === id);
    if (!stored) throw new BackendError('content_gone');
    await call(backend, 'save_content', { kind, edits: editOn(stored, id, edit) });
  }, rereads);

export const useDeletePass = () =>
  useBackendMutation(
    (backend, { id, version }: PassType) => call(backend, 'delete_content', { kind, item: id, seen_version: version }),
    rereads,
  );

export const useMovePass = () =>
  useBackendMutation(
    (backend, move: { item: string; neighbour: string; goes_after: boolean }) =>
      call(backend, 'move_content', { kind, ...move }),
    rereads,
  );

export const useChangeRules = () =>
  useBackendMutation(
    async (backend, edit: Edit<Rules>) =>
      call(backend, 'save_content', { kind: 'business_rules', edits: editOn(await readRules(backend), 'true', edit) }),
    rereads,
  );
