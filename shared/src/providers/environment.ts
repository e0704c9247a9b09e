import type { QueryClient } from '@tanstack/react-query';
import type { i18n } from 'i18next';
import type { Backend, BackendConfig, Caller } from '../backend/backend';
import { visitorCaller } from '../backend/visitor';
import type { SessionStore } from '../contract/services';
import { createToasts, type Toasts } from '../ui/toaster';
import { fetchJson } from './fetch-json';
import { createI18n } from './i18n';
import { createSession } from './session';

/** What lives as long as the tab does. */
export interface Environment {
  i18n: i18n;
  /** Reach it through `queriesOf`. Only the first call makes a client. */
  queryClient(create: () => QueryClient): QueryClient;
  toasts: Toasts;
  session: SessionStore;
  /** Known at once, where the session takes a request. */
  mayBeSignedIn(): boolean;
  backend(): Promise<Backend>;
  caller(): Promise<Caller>;
}

const fetchConfig = (): Promise<BackendConfig> => fetchJson('/config.json');

async function openBackend(): Promise<Backend> {
  const [{ connect }, config] = await Promise.all([
    import(/* webpackChunkName: "supabase" */ '../backend/connect'),
    fetchConfig(),
  ]);
  return connect(config);
}

export function createEnvironment(open = openBackend, readConfig = fetchConfig): Environment {
  const { session, backend, mayBeSignedIn, queryClient } = createSession(open);
  const visitor = visitorCaller(readConfig);
  const caller = async (): Promise<Caller> => (mayBeSignedIn() ? backend() : visitor);
  return { i18n: createI18n(), queryClient, toasts: createToasts(), session, mayBeSignedIn, backend, caller };
}
