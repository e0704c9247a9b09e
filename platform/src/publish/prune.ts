import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { releasesFolder } from '../releases/release';
import { assetsFolder, isPlaced, PLACED_SECONDS } from './assets';
import { liveReleases, type SiteFacts, type SitePlan } from './site-store';

/** How many releases of an app a rollback can reach, the live one included. */
export const KEPT_RELEASES = 5;
/** How long anything that was live stays served for tabs that are still open. */
export const KEPT_MS = 7 * 86_400_000;

/** Stamps what is live now, and what was live until now. Paths are within the data folder. */
export function markLive(
  previous: SiteFacts | undefined,
  plan: SitePlan,
  contentUrls: string[],
  now = Date.now(),
): SiteFacts['lastLive'] {
  const before = Object.entries(previous?.lastLive ?? {});
  const newest = Math.max(...before.map(([, time]) => time));
  // One tick earlier, so that the newest stamp always marks exactly the live site.
  const earlier = before
    .map(([path, time]) => [path, time === newest ? now - 1 : time] as const)
    .filter(([, time]) => time > now - KEPT_MS);
  const assets =
    JSON.stringify([plan.content.en.pictures, plan.content.es.pictures, plan.content.en.brand, contentUrls]).match(
      /(?<=\/)assets\/[\w.-]+/g,
    ) ?? [];
  const releases = liveReleases(plan).map(({ app, id }) => `releases/${app}/${id}`);
  return Object.fromEntries([...earlier, ...[...assets, ...releases].map((path) => [path, now] as const)]);
}

export const isLive = (lastLive: SiteFacts['lastLive'], path: string): boolean =>
  lastLive[path] === Math.max(...Object.values(lastLive));

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

/**
 * A file can be deleted for good as soon as it is off the site, so its copy goes with the publish that takes it off.
 * One that was touched since it was last live belongs to a publish that is on its way.
 */
function isPlacedCopySpent(lastLiveAt: number, writtenAt: number, now: number): boolean {
  return writtenAt <= lastLiveAt || writtenAt <= now - PLACED_SECONDS * 1000;
}

/** Deletes the copies of files that have left the site, and whatever else no rollback can reach and no tab has needed for a week. */
export function prune(
  dataDir: string,
  { choices, lastLive }: Pick<SiteFacts, 'choices' | 'lastLive'>,
  now = Date.now(),
): void {
  const releases = namesIn(releasesFolder(dataDir)).flatMap((app) =>
    namesIn(join(releasesFolder(dataDir), app))
      .filter((id) => !choices[app]?.releases.includes(id))
      .map((id) => `releases/${app}/${id}`),
  );
  for (const path of [...releases, ...namesIn(assetsFolder(dataDir)).map((name) => `assets/${name}`)]) {
    const writtenAt = Math.floor(statSync(join(dataDir, path), { throwIfNoEntry: false })?.mtimeMs ?? now);
    const lastLiveAt = lastLive[path] ?? 0;
    const isSpent = isPlaced(basename(path))
      ? !isLive(lastLive, path) && isPlacedCopySpent(lastLiveAt, writtenAt, now)
      : Math.max(lastLiveAt, writtenAt) <= now - KEPT_MS;
    if (isSpent) rmSync(join(dataDir, path), { recursive: true, force: true });
  }
}
