import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { promisify, stripVTControlCharacters } from 'node:util';
import { Refusal } from '@pulso/backend/refusal';
import { holdingLock } from '../holding-lock';
import { projectRoot } from '../project';
import type { Build } from './choose';
import { readBuild } from './release';
import { sourceKey } from './source-key';

const cache = join(projectRoot, 'node_modules/.cache/pulso');
const UNUSED_BUILD_MS = 7 * 86_400_000;

function forgetUnusedBuilds(): void {
  for (const name of readdirSync(cache)) {
    const usedAt = statSync(join(cache, name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (usedAt < Date.now() - UNUSED_BUILD_MS) rmSync(join(cache, name), { recursive: true, force: true });
  }
}

async function compile(app: string, folder: string): Promise<void> {
  console.log(`Building ${app}`);
  const draft = `${folder}.${process.pid}`;
  mkdirSync(draft, { recursive: true });
  try {
    await promisify(execFile)(process.execPath, [join(projectRoot, 'platform/src/pulso.js'), 'compile', app, draft], {
      maxBuffer: 1e8,
    });
    if (!existsSync(folder)) renameSync(draft, folder);
  } catch (error) {
    const { stdout = '', stderr = String(error) } = error as { stdout?: string; stderr?: string };
    throw new Refusal(
      `${app} does not build:\n${stripVTControlCharacters(stdout + stderr)
        .trim()
        .slice(0, 4000)}`,
    );
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  forgetUnusedBuilds();
}

/** Builds one app, in a process of its own, unless this very source has been built before. */
async function buildApp(app: string): Promise<Build> {
  const source = sourceKey(app);
  const folder = join(cache, `${app}-${source}`);
  if (existsSync(folder)) utimesSync(folder, new Date(), new Date());
  // Two commands that want the same build share it.
  else await holdingLock(`${folder}.lock`, 'building', async () => existsSync(folder) || compile(app, folder));
  const release = readBuild(folder);
  return { ...release, source, built: release.id };
}

/** Two at a time: each bundler already uses several threads, and much memory. */
export async function buildApps(apps: string[]): Promise<Map<string, Build | Error>> {
  const waiting = [...apps];
  const results = new Map<string, Build | Error>();
  async function work(): Promise<void> {
    for (let app = waiting.shift(); app; app = waiting.shift())
      results.set(app, await buildApp(app).catch((error: Error) => error));
  }
  await Promise.all([work(), work()]);
  // Not in the order of finishing, which would become the order of a page's style rules.
  return new Map([...results].sort(([one], [other]) => apps.indexOf(one) - apps.indexOf(other)));
}

/** Throws unless all of them build. */
export async function buildEvery(apps: string[]): Promise<Build[]> {
  const results = await buildApps(apps);
  return apps.map((app) => {
    const result = results.get(app) as Build | Error;
    if (result instanceof Error) throw result;
    return result;
  });
}
