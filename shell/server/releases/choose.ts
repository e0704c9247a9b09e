import { rmSync } from 'node:fs';
import { appNames } from '../project';
import { KEPT_RELEASES } from '../publish/prune';
import { publish } from '../publish/publish';
import type { Choice, Site, SitePlan } from '../publish/site-store';
import { buildApps } from './build-app';
import { storeRelease } from './release';
import { sourceHash } from './source-hash';

/** Builds each app whose source has changed since it was last deployed. One that has a release may fail, and keeps it. */
export async function buildStaleApps(site: Site | undefined, keepsLastGood: boolean): Promise<string[]> {
  const results = await buildApps(appNames().filter((app) => site?.choices[app]?.source !== sourceHash(app)));
  return [...results].flatMap(([app, result]) => {
    if (typeof result === 'string') return result;
    if (!keepsLastGood || !site?.choices[app]) throw result;
    console.error(`${result.message}\nIts last release stays live.`);
    return [];
  });
}

/** Stores builds as releases and publishes with them. If that fails they are removed, never having been live. */
export async function publishBuilds(dataDir: string, plan: SitePlan, builds: string[]): Promise<Site> {
  const stored = builds.map((folder) => storeRelease(dataDir, folder));
  const choices: Record<string, Choice> = { ...plan.choices };
  for (const { app, id, source } of stored) {
    choices[app] = {
      ...choices[app],
      source,
      releases: [id, ...(choices[app]?.releases ?? [])].slice(0, KEPT_RELEASES),
    };
  }
  try {
    return await publish(dataDir, { ...plan, choices });
  } catch (error) {
    for (const { folder } of stored) rmSync(folder, { recursive: true, force: true });
    throw error;
  }
}
