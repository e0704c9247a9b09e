import { QueryClientProvider, type QueryClient } from '@tanstack/react-query';
import { use, type ReactNode } from 'react';
import { EnvironmentContext } from './app-providers';
import type { Environment } from './environment';
import { createQueryClient } from './query-client';

/** The tab's one query client. It is made on first use, so that a page with no query loads no react-query. */
export const queriesOf = (environment: Environment): QueryClient => environment.queryClient(createQueryClient);

/** Stands under `AppProviders`, above code that imports react-query itself instead of being lent it by the shell. */
export function QueryProvider({ children }: { children: ReactNode }) {
  const environment = use(EnvironmentContext) as Environment;
  return <QueryClientProvider client={queriesOf(environment)}>{children}</QueryClientProvider>;
}
