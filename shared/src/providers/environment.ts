import type { QueryClient } from '@tanstack/react-query';
import type { i18n } from 'i18next';
import type { Backend, BackendConfig } from '../backend/backend';
import type { SessionStore } from '../contract/services';
import { createToasts, type Toasts } from '../ui/toaster';
import { fetchJson } from './fetch-json';
import { createI18n } from './i18n';
import { createQueryClient } from './query-client';
import { createSession } from './session';

/** What lives as long as the tab does. */
export interface Environment {
  i18n: i18n;
  queries: QueryClient;
  toasts: Toasts;
  session: SessionStore;
  backend(): Promise<Backend>;
}

async function openBackend(): Promise<Backend> {
  const [{ connect }, config] = await Promise.all([
    import(/* webpackChunkName: "supabase" */ '../backend/connect'),
    fetchJson<BackendConfig>('/config.json'),
  ]);
  return connect(config);
}

export function createEnvironment(open = openBackend): Environment {
  const queries = createQueryClient();
  return { i18n: createI18n(), queries, toasts: createToasts(), ...createSession(open, queries) };
}
