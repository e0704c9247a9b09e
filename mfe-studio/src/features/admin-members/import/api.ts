import { call, useBackendMutation, useBackendQuery, type Caller } from '@pulso/shared';
import type { Person } from './people';
import type { Match, Matches } from './questions';
import { inBatches, lookupOf, worthLookingUp, type Request } from './requests';

export async function findMatches(backend: Caller, everyone: Person[]): Promise<Matches> {
  const people = worthLookingUp(everyone);
  const found: Match[] = [];
  for (const batch of inBatches(people.map(lookupOf)))
    found.push(...(await call(backend, 'preview_member_import', { people: batch })));
  return new Map(found.map((match, at) => [people[at]?.id ?? 0, match]));
}

/** Read once for each choice of a file: swapping its dates changes nobody's identity. */
export const useMatches = (turn: number, people?: Person[]) =>
  useBackendQuery(['member-import', turn], (backend) => findMatches(backend, people ?? []), {
    enabled: people !== undefined,
    staleTime: Infinity,
    gcTime: 0,
  });

export const useImportBatch = () =>
  useBackendMutation((backend, people: Request[]) => call(backend, 'import_members', { people }));

/** After the last batch, and not after each. An import reaches lists, passes and rosters alike. */
export const useRereadMembers = () => useBackendMutation(async () => undefined, { invalidates: [[]] }).mutateAsync;
