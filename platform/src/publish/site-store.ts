import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '@pulso/backend/refusal';
import type { Content, Language } from '@pulso/shared';
import type { BackendConfig } from '@pulso/shared/backend';
import { holdingLock } from '../holding-lock';
import { readJson, writeFiles, type Files } from '../project';

export interface Choice {
  /** The live release first, then those that a rollback returns to. None, once a rollback has taken it off the site. */
  releases: string[];
  /** The key of the source last deployed, which a restart does not build again. Absent where there is no source. */
  source?: string;
  /** The release that the source last gave. A restart keeps the live release while the source still gives this one. */
  built?: string;
  /** The release last deployed, from the source or from a file. */
  deployed?: string;
  /** After a file is deployed, the key of the app's own folder. Until that changes, a restart keeps the live release. */
  ownSource?: string;
  /** Where browsers fetch a release, for those not fetched from the site itself. */
  origins?: Record<string, string>;
}

/** All that a site is rendered from. */
export interface SitePlan {
  choices: Record<string, Choice>;
  content: Record<Language, Content>;
  siteUrl: string;
  hosted?: BackendConfig;
  /** The database's functions when last asked, for a deploy that cannot ask it. */
  functions?: string[];
}

/** `site.json`, beside the site's `public` folder. */
export interface SiteFacts extends SitePlan {
  publishedAt: string;
  headers: Record<string, string>;
  redirects: Record<string, string>;
  /** When each release and asset was last part of a live site. */
  lastLive: Record<string, number>;
}

export interface Site extends SiteFacts {
  publicFolder: string;
}

export const liveReleases = ({ choices }: SitePlan): { app: string; id: string }[] =>
  Object.entries(choices).flatMap(
    ([
      app,
      {
        releases: [id],
      },
    ]) => (id ? { app, id } : []),
  );

const sitesFolder = (dataDir: string): string => join(dataDir, 'sites');
let lastRead: Site | undefined;

/** The live site. Reading the pointer each time is what lets another process switch it. */
export function liveSite(dataDir: string): Site | undefined {
  let folder: string;
  try {
    folder = join(sitesFolder(dataDir), readFileSync(join(sitesFolder(dataDir), 'live'), 'utf8'));
  } catch {
    return undefined;
  }
  const publicFolder = join(folder, 'public');
  if (lastRead?.publicFolder !== publicFolder)
    lastRead = { ...readJson<SiteFacts>(join(folder, 'site.json')), publicFolder };
  return lastRead;
}

export function requireLiveSite(dataDir: string): Site {
  const site = liveSite(dataDir);
  if (!site) throw new Refusal(`Nothing is published in ${dataDir} yet. Run npm start first.`);
  return site;
}

/** Writes a whole new site, then makes it live with one rename: pages, content and chosen releases together. */
export function switchSite(dataDir: string, facts: SiteFacts, files: Files): Site {
  const sites = sitesFolder(dataDir);
  const previous = liveSite(dataDir);
  const name = `${Date.now()}-${process.pid}`;
  try {
    writeFiles(join(sites, name, 'public'), files);
    writeFileSync(join(sites, name, 'site.json'), JSON.stringify(facts));
    writeFileSync(join(sites, 'next'), name);
    renameSync(join(sites, 'next'), join(sites, 'live'));
  } catch (error) {
    // Half a site would keep a full disk full, and each retry would add another.
    rmSync(join(sites, name), { recursive: true, force: true });
    throw error;
  }
  // The previous site stays for requests that are still reading it.
  for (const other of readdirSync(sites).filter((entry) => /^\d/.test(entry) && entry !== name)) {
    if (join(sites, other, 'public') !== previous?.publicFolder)
      rmSync(join(sites, other), { recursive: true, force: true });
  }
  return requireLiveSite(dataDir);
}

/** Runs one change to the site at a time, across processes. Each sees the site as the one before left it. */
export function changingSite<Result>(
  dataDir: string,
  change: (site: Site | undefined) => Promise<Result>,
): Promise<Result> {
  return holdingLock(join(dataDir, 'publish.lock'), 'publishing', () => change(liveSite(dataDir)));
}
