import * as runtimeCore from '@module-federation/runtime-core';
import type { RemoteDirectory } from '@pulso/shared';
import type { Singleton } from '@pulso/shared/contract/singletons';
import { containerName } from '@pulso/shared/contract/version';
import { fetchJson } from '@pulso/shared/providers';
import type { RemoteSource } from './composer';
import { lentSingletons } from './lent-singletons';

/** Set by the build preset. */
declare const SINGLETON_VERSIONS: Record<Singleton, string>;

function createHost(): runtimeCore.ModuleFederation {
  // Remotes are built without the federation runtime, and look for it here.
  Object.assign(globalThis, { _FEDERATION_RUNTIME_CORE: runtimeCore });
  const shared = Object.entries(lentSingletons).map(([name, lent]) => {
    const version = SINGLETON_VERSIONS[name as Singleton];
    return [
      name,
      { version, lib: () => lent, shareConfig: { singleton: true, requiredVersion: `^${version}` } },
    ] as const;
  });
  const host = new runtimeCore.ModuleFederation({
    name: 'shell',
    remotes: [],
    shareStrategy: 'loaded-first',
    shared: Object.fromEntries(shared),
  });
  runtimeCore.setGlobalFederationInstance(host);
  return host;
}

/** Fetches remotes by module federation, from the addresses that the page was published with. */
export function federate(published: RemoteDirectory): RemoteSource {
  const directory = { ...published };
  const attempts = new Map<string, number>();
  const host = createHost();
  return {
    directory: () => directory,
    async load(app) {
      const address = directory[app];
      if (!address) throw new Error(`No remote is named ${app}`);
      const attempt = attempts.get(app) ?? 0;
      // The runtime and the browser both remember a failed address, so a retry asks under a new one.
      const entry = new URL(address.entry + (attempt ? `?attempt=${attempt}` : ''), location.href).href;
      host.registerRemotes([{ name: containerName(app), entry }], { force: attempt > 0 });
      return host.loadRemote(`${containerName(app)}/remote`);
    },
    async reset(app) {
      attempts.set(app, (attempts.get(app) ?? 0) + 1);
      // The release that this tab was published with may have been rolled back or pruned since.
      const live = await fetchJson<RemoteDirectory>('/remotes.json').catch(() => undefined);
      if (live?.[app]) directory[app] = live[app];
    },
  };
}
