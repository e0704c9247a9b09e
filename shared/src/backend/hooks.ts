import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type {
  QueryKey,
  UseMutationOptions,
  UseMutationResult,
  UseQueryOptions,
  UseQueryResult,
} from '@tanstack/react-query';
import { useRef } from 'react';
import { useServices } from '../providers/services';
import { BackendError, type Backend, type Caller } from './backend';

export function useBackendQuery<Result>(
  queryKey: QueryKey,
  read: (backend: Backend) => Promise<Result>,
  options?: Omit<UseQueryOptions<Result>, 'queryKey' | 'queryFn'>,
): UseQueryResult<Result> {
  const { backend } = useServices();
  return useQuery({ queryKey, queryFn: async () => read(await backend()), ...options });
}

/** For a database function that anyone may call. A visitor reads it without downloading the Supabase client. */
export function usePublicQuery<Result>(
  queryKey: QueryKey,
  read: (backend: Caller) => Promise<Result>,
  options?: Omit<UseQueryOptions<Result>, 'queryKey' | 'queryFn'>,
): UseQueryResult<Result> {
  const { caller } = useServices();
  return useQuery({ queryKey, queryFn: async () => read(await caller()), ...options });
}

interface MutationOptions<Result, Input> extends Omit<
  UseMutationOptions<Result, Error, Input>,
  'mutationFn' | 'onSettled'
> {
  /** Queries whose key starts with one of these are read again afterwards, whatever the outcome. */
  invalidates?: QueryKey[];
  /** For a write that cannot tell its own repeat. After a lost reply this is asked first, and true is success. */
  landed?: undefined extends Result ? (backend: Backend, input: Input) => Promise<boolean> : never;
}

/** A write that gets no answer is sent once more, so `write` must be safe to repeat, or come with `landed`. */
export function useBackendMutation<Result, Input = void>(
  write: (backend: Backend, input: Input) => Promise<Result>,
  { invalidates = [], landed, ...options }: MutationOptions<Result, Input> = {},
): UseMutationResult<Result, Error, Input> {
  const { backend } = useServices();
  const queries = useQueryClient();
  const isUnanswered = useRef(false);

  async function send(input: Input): Promise<Result> {
    const client = await backend();
    try {
      const hasLanded = isUnanswered.current && (await landed?.(client, input));
      const result = hasLanded ? (undefined as Result) : await write(client, input);
      isUnanswered.current = false;
      return result;
    } catch (error) {
      isUnanswered.current ||= !BackendError.isRefusal(error);
      throw error;
    }
  }

  return useMutation({
    mutationFn: send,
    onSettled: async (_result, error) => {
      const reread = Promise.all(invalidates.map((queryKey) => queries.invalidateQueries({ queryKey })));
      // Success waits for fresh lists. Failure is shown at once, since the lists may be out of reach too.
      if (!error) await reread;
    },
    ...options,
  });
}
