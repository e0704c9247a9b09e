import { reasonOf } from '@pulso/backend/refusal';
import { appNames } from '../project';
import { buildStaleApps, publishBuilds } from '../releases/choose';
import type { Settings } from '../settings';
import type { ContentSource } from './content-source';
import { changingSite, liveSite, type Site } from './site-store';

interface Options {
  siteUrl: string;
  /** Whether a failure may leave the last good site in place, rather than end the command. */
  keepsLastGood: boolean;
}

/** Builds what is stale, reads the content, and publishes both. */
export async function publishLatest(
  { dataDir, hosted }: Settings,
  source: ContentSource,
  { siteUrl, keepsLastGood }: Options,
): Promise<Site> {
  async function orElse<Value>(
    work: Promise<Value>,
    fallback: (() => Value | Promise<Value>) | undefined,
  ): Promise<Value> {
    return work.catch((error: unknown) => {
      if (!keepsLastGood || !fallback) throw error;
      console.error(`${reasonOf(error)} What was last published stays live.`);
      return fallback();
    });
  }
  const before = liveSite(dataDir);
  const content = await orElse(source.read(), before && (() => before.content));
  const builds = await buildStaleApps(before, keepsLastGood);
  return changingSite(dataDir, (site) => {
    const choices = Object.fromEntries(Object.entries(site?.choices ?? {}).filter(([app]) => appNames().includes(app)));
    const plan = { choices, content, siteUrl, hosted };
    return orElse(
      publishBuilds(dataDir, plan, builds),
      site && (() => publishBuilds(dataDir, { ...site, siteUrl, hosted }, [])),
    );
  });
}
