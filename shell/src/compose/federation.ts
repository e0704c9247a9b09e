import * as runtimeCore from '@module-federation/runtime-core';
import type { RemoteDirectory } from '@pulso/shared';
import type { Singleton } from '@pulso/shared/contract/singletons';
import { containerName } from '@pulso/shared/contract/version';
import { fetchJson } from '@pulso/shared/providers';
import type { Boot } from '../boot';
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
export function federate({ remotes, scripts: [shellScript = ''] }: Boot): RemoteSource {
  const asked = new Set<string>();
  const host = createHost();
  return {
    directory: () => remotes,
    async load(app) {
      const address = remotes[app];
      if (!address) throw new Error(`No remote is named ${app}`);
      const isRetry = asked.has(app);
      asked.add(app);
      // The runtime and the browser both remember a failed address. The remote passes this query on to its own scripts.
      const entry = new URL(address.entry + (isRetry ? `?retry=${Date.now()}` : ''), document.baseURI).href;
      host.registerRemotes([{ name: containerName(app), entry }], { force: isRetry });
      return host.loadRemote(`${containerName(app)}/remote`);
    },
    async isReplaced(app) {
      if (app === 'shell') return (await fetch(shellScript, { method: 'HEAD', cache: 'no-store' })).status === 404;
      return (await fetchJson<RemoteDirectory>('/remotes.json'))[app]?.entry !== remotes[app]?.entry;
    },
  };
}
