import type { Row } from '@pulso/backend/database';
import { unwrap, useBackendQuery, useSession } from '@pulso/shared';
import type { UseQueryResult } from '@tanstack/react-query';
import { useId } from 'react';
import { accountKey } from '../credentials/api';

export type Profile = Row<'profiles'>;

/** Each screen reads its own copy: a form starts from the first value it sees, and a cached one may be old. */
export function useOwnProfile(): UseQueryResult<Profile> {
  const id = useSession().person?.id ?? '';
  return useBackendQuery(
    [...accountKey, 'profile', useId()],
    async (backend) => unwrap(await backend.from('profiles').select().eq('id', id).single()),
    { staleTime: 0, gcTime: 0 },
  );
}
