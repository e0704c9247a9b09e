import { reasonOf, Refusal } from '@pulso/backend/refusal';
import type { Content, PublishStatus, RemoteDirectory } from '@pulso/shared';
import type { AppFiles, RenderedSite, ShellRenderer } from '../../src/render/site';
import { checkSingletons } from '../releases/check-singletons';
import { loadRelease } from '../releases/load-release';
import { readRelease, type Release } from '../releases/release';
import { keepAsset, shortHash } from './assets';
import { markLive, prune } from './prune';
import { securityHeaders } from './security-headers';
import { liveSite, switchSite, type Site, type SitePlan } from './site-store';

export const releasePath = (app: string, id: string): string => `/remotes/${app}/${id}/`;

export function chosenReleases(dataDir: string, { choices }: Pick<SitePlan, 'choices'>): Release[] {
  return Object.entries(choices).map(([app, { releases }]) => readRelease(dataDir, app, releases[0] ?? ''));
}

function keepContent(dataDir: string, content: Content): Promise<string> {
  const json = JSON.stringify(content);
  return keepAsset(dataDir, `content.${shortHash(json)}.json`, async () => json);
}

async function render(dataDir: string, plan: SitePlan, contentUrls: { en: string; es: string }): Promise<RenderedSite> {
  const releases = chosenReleases(dataDir, plan);
  const shell = releases.find(({ app }) => app === 'shell') as Release;
  const remotes = releases.filter((release) => release !== shell);
  checkSingletons(shell, remotes);
  const baseOf = ({ app, id }: Release): string => (plan.choices[app]?.origin ?? '') + releasePath(app, id);
  const byApp = <Value>(some: Release[], valueOf: (release: Release) => Value) =>
    Object.fromEntries(some.map((release) => [release.app, valueOf(release)]));
  const directory: RemoteDirectory = byApp(remotes, (release) => ({
    release: release.id,
    entry: `${baseOf(release)}remoteEntry.js`,
    prefixes: release.prefixes,
  }));
  const files = byApp(releases, (release): AppFiles => ({
    base: baseOf(release),
    entry: release.entry,
    lazy: release.lazy,
  }));
  const { siteUrl, content } = plan;
  const modules = byApp(remotes, loadRelease);
  return (loadRelease(shell) as ShellRenderer).renderSite({
    siteUrl,
    content,
    contentUrls,
    directory,
    files,
    modules,
    renderedAt: Date.now(),
  });
}

/** Checks and renders a plan, and makes it live only if all of it passed. Runs no bundler. Call it inside `changingSite`. */
export async function publish(dataDir: string, { choices, content, siteUrl, hosted }: SitePlan): Promise<Site> {
  const plan = { choices, content, siteUrl, hosted };
  const contentUrls = { en: await keepContent(dataDir, content.en), es: await keepContent(dataDir, content.es) };
  const { files, directory, inlineScripts, redirects, listed } = await render(dataDir, plan, contentUrls).catch(
    (cause: unknown) => {
      throw new Refusal(reasonOf(cause), { cause });
    },
  );
  const status: PublishStatus = { revision: content.en.revision, publishedAt: new Date().toISOString() };
  const lastLive = markLive(liveSite(dataDir), plan, Object.values(contentUrls));
  const site = switchSite(
    dataDir,
    {
      ...plan,
      redirects,
      listed,
      lastLive,
      publishedAt: status.publishedAt,
      headers: securityHeaders(plan, inlineScripts),
    },
    {
      ...files,
      'remotes.json': JSON.stringify(directory),
      'content.json': JSON.stringify(content),
      'publish-status.json': JSON.stringify(status),
    },
  );
  prune(dataDir, site);
  return site;
}
