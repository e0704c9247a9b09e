import type { Boot } from '../../shell/src/boot';
import { start } from '../../shell/src/start';

/** Starts the shell with its remotes bundled in, as any single app imports its own modules. */
export function startSingleApp(modules: Record<string, unknown>): void {
  const boot = JSON.parse(document.getElementById('boot')?.textContent ?? '') as Boot;
  const remotes = { directory: () => boot.remotes, load: async (app: string) => modules[app] };
  void start(boot, remotes, document.getElementById('root') as HTMLElement);
}
