import * as runtimeCore from '@module-federation/runtime-core';
import type { RemoteDirectory } from '@pulso/shared';
import type { Singleton } from '@pulso/shared/contract/singletons';
import { containerName } from '@pulso/shared/contract/version';
import { fetchJson, type Environment } from '@pulso/shared/providers';
import type { Boot } from '../boot';
import type { RemoteSource } from './composer';
import { lentSingletons } from './lent-singletons';

/** Set by the build preset. */
declare const SINGLETON_VERSIONS: Record<Singleton, string>;

const termsOf = (name: Singleton) => ({
  version: SINGLETON_VERSIONS[name],
  shareConfig: { singleton: true, requiredVersion: `^${SINGLETON_VERSIONS[name]}` },
});

function createHost(environment: Environment): runtimeCore.ModuleFederation {
  // Stored releases with a runtime of their own look for its core here.
  Object.assign(globalThis, { _FEDERATION_RUNTIME_CORE: runtimeCore });
  const atHand = Object.entries(lentSingletons).map(
    ([name, lent]) => [name, { ...termsOf(name as Singleton), lib: () => lent }] as const,
  );
  let queries: object | undefined;
  const onDemand = {
    ...termsOf('@tanstack/react-query'),
    // Without this, the runtime would answer every later request with a download that once failed.
    loaded: true,
    async get() {
      const { lentQueries } = await import('./lent-queries');
      return () => (queries ??= lentQueries(environment));
    },
  };
  const host = new runtimeCore.ModuleFederation({
    name: 'shell',
    remotes: [],
    shareStrategy: 'loaded-first',
    shared: { ...Object.fromEntries(atHand), '@tanstack/react-query': onDemand },
  });
  runtimeCore.setGlobalFederationInstance(host);
  return host;
}

/** Fetches remotes by module federation, from the addresses that the page was published with. */
export function federate({ remotes, scripts: [shellScript = ''] }: Boot, environment: Environment): RemoteSource {
  const asked = new Set<string>();
  const host = createHost(environment);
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
      const exposed = await host.loadRemote(`${containerName(app)}/remote`);
      // A stored release with a runtime of its own runs a page even if a singleton failed to come, and never recovers.
      if (runtimeCore.Global.__FEDERATION__.__INSTANCES__.some(({ name }) => name === containerName(app)))
        await import('./lent-queries');
      return exposed;
    },
    async isReplaced(app) {
      if (app === 'shell') return (await fetch(shellScript, { method: 'HEAD', cache: 'no-store' })).status === 404;
      return (await fetchJson<RemoteDirectory>('/remotes.json'))[app]?.entry !== remotes[app]?.entry;
    },
  };
}
