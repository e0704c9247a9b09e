import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type {
  QueryKey,
  UseMutationOptions,
  UseMutationResult,
  UseQueryOptions,
  UseQueryResult,
} from '@tanstack/react-query';
import { useServices } from '../providers/services';
import type { Backend } from './backend';

export function useBackendQuery<Result>(
  queryKey: QueryKey,
  read: (backend: Backend) => Promise<Result>,
  options?: Omit<UseQueryOptions<Result>, 'queryKey' | 'queryFn'>,
): UseQueryResult<Result> {
  const { backend } = useServices();
  return useQuery({ queryKey, queryFn: async () => read(await backend()), ...options });
}

interface MutationOptions<Result, Input> extends Omit<
  UseMutationOptions<Result, Error, Input>,
  'mutationFn' | 'onSettled'
> {
  /** Queries whose key starts with one of these are read again afterwards, whatever the outcome. */
  invalidates?: QueryKey[];
}

/** A write that gets no answer is sent once more, so `write` must be safe to repeat. */
export function useBackendMutation<Result, Input = void>(
  write: (backend: Backend, input: Input) => Promise<Result>,
  { invalidates = [], ...options }: MutationOptions<Result, Input> = {},
): UseMutationResult<Result, Error, Input> {
  const { backend } = useServices();
  const queries = useQueryClient();
  return useMutation({
    mutationFn: async (input: Input) => write(await backend(), input),
    onSettled: async (_result, error) => {
      const reread = Promise.all(invalidates.map((queryKey) => queries.invalidateQueries({ queryKey })));
      // Success waits for fresh lists. Failure is shown at once, since the lists may be out of reach too.
      if (!error) await reread;
    },
    ...options,
  });
}
