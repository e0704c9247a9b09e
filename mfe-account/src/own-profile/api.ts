import type { Row } from '@pulso/backend/database';
import { unwrap, useBackendQuery, useSession } from '@pulso/shared';
import type { UseQueryResult } from '@tanstack/react-query';
import { accountKey } from '../credentials/api';

export type Profile = Row<'profiles'>;

export function useOwnProfile(): UseQueryResult<Profile> {
  const id = useSession().person?.id ?? '';
  return useBackendQuery(
    [...accountKey, 'profile', id],
    async (backend) => unwrap(await backend.from('profiles').select().eq('id', id).single()),
    { staleTime: 0 },
  );
}
