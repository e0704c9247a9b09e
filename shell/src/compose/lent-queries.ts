import type { LentExports } from '@pulso/shared/contract/singletons';
import { queriesOf, type Environment } from '@pulso/shared/providers';
import {
  keepPreviousData,
  QueryClient,
  QueryClientContext,
  QueryClientProvider,
  queryOptions,
  useMutation,
  useQuery,
  type UseMutationOptions,
  type UseQueryOptions,
} from '@tanstack/react-query';
import { use } from 'react';

/**
 * react-query as remotes get it. It may arrive under a page that is in use, and a provider put above that page would
 * remount it. So the hooks fall back on the tab's client, and need none.
 */
export function lentQueries(environment: Environment): LentExports<'@tanstack/react-query'> {
  const queries = queriesOf(environment);
  // As a provider would, so that it hears of focus and of the network.
  queries.mount();
  const useQueryClient = (own?: QueryClient): QueryClient => own ?? use(QueryClientContext) ?? queries;
  return {
    QueryClient,
    QueryClientProvider,
    keepPreviousData,
    queryOptions,
    useQueryClient,
    useQuery: (options: UseQueryOptions, own?: QueryClient) => useQuery(options, useQueryClient(own)),
    useMutation: (options: UseMutationOptions, own?: QueryClient) => useMutation(options, useQueryClient(own)),
  };
}
