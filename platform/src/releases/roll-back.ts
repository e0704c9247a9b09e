import { Refusal } from '@pulso/backend/refusal';
import { filesUnder } from '../project';
import { makeLive, renderPlan } from '../publish/publish';
import type { Site } from '../publish/site-store';
import { checkFunctions } from './check-needs';
import { readRelease } from './release';

const noEarlier = (app: string): Refusal => new Refusal(`${app} has no earlier release to go back to.`);

function pagesOf(dataDir: string, site: Site, app: string): string[] {
  const { prefixes } = readRelease(dataDir, app, site.choices[app]?.releases[0] ?? '');
  const isUnder = (file: string) => (prefix: string) =>
    `/${file}`.startsWith(`${prefix}/`) || `/${file}` === `${prefix}.html`;
  return filesUnder(site.publicFolder).filter((file) => prefixes.some(isUnder(file)));
}

/**
 * Takes each app back one release, in one switch. A remote on its first release leaves the site, but only if the others
 * take back all its pages: that is what undoes a split. With `takesOff`, its pages may go with it.
 */
export async function rollBack(dataDir: string, site: Site, apps: string[], takesOff = false): Promise<Site> {
  const choices = { ...site.choices };
  for (const app of apps) {
    const choice = choices[app];
    if (!choice?.releases.length) throw noEarlier(app);
    // The source stays as last deployed, so a restart does not rebuild it and undo this.
    choices[app] = { ...choice, releases: choice.releases.slice(1) };
  }
  const earlier = apps.flatMap(
    (app) => choices[app]?.releases.slice(0, 1).map((id) => readRelease(dataDir, app, id)) ?? [],
  );
  const leaving = apps.filter((app) => !choices[app]?.releases.length);
  const stranded = leaving.find((app) => app === 'shell' || (earlier.length === 0 && !takesOff));
  if (stranded) throw noEarlier(stranded);
  checkFunctions(earlier, site.functions);
  const rendered = await renderPlan(dataDir, { ...site, choices }).catch((error: Error) => {
    throw leaving[0] ? new Refusal(`${noEarlier(leaving[0]).message} Without it, ${error.message}`) : error;
  });
  const losses = (takesOff ? [] : leaving).flatMap((app) => {
    const lost = pagesOf(dataDir, site, app).filter((page) => !(page in rendered.files));
    const paths = lost.map((page) => `/${page.replace(/\.html$/, '')}`).join(', ');
    return paths ? `${noEarlier(app).message} No other app would have ${paths}.` : [];
  });
  if (losses.length > 0) throw new Refusal(`${losses.join(' ')} Add --take-off to go ahead.`);
  return makeLive(dataDir, rendered);
}
