import type { Remote } from '@pulso/shared';
import { createEnvironment, QueryProvider } from '@pulso/shared/providers';
import { createElement } from 'react';
import { readBoot } from 'shell/boot';
import { start } from 'shell/startup/start';

/** With no shell to lend it react-query, a remote needs the provider. */
function withQueries(exposed: unknown): { default: Remote } {
  const remote = (exposed as { default: Remote }).default;
  const Provider: Remote['Provider'] = (props) =>
    createElement(QueryProvider, null, createElement(remote.Provider, props));
  return { default: { ...remote, Provider } };
}

/** Starts the shell with its remotes bundled in, as any single app imports its own modules. */
export function startSingleApp(modules: Record<string, unknown>): void {
  const boot = readBoot();
  void start(
    boot,
    { directory: () => boot.remotes, load: async (app) => withQueries(modules[app]) },
    createEnvironment(),
  );
}
