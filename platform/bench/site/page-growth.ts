import type { Browser } from 'playwright-core';
import type { RunningSite } from '../../trial/start-site';
import { growBusiness } from './large-business';
import { longReport, type Report } from './report';
import { publicPaths, weighPages, type Weight } from './weigh-page';

/** The pages whose job is to list it all. */
const lists = /^(\/es)?\/(menu|coaches)$/;

/** Weighs every public page, grows the business for good, and weighs the same pages again. */
export async function measureGrowth({ browser, site }: { browser: Browser; site: RunningSite }): Promise<Report> {
  const paths = await publicPaths(site.url);
  const before = await weighPages(browser, site.url, paths);
  await growBusiness(site);
  const after = await weighPages(browser, site.url, paths);

  const kilobytes = (weights: typeof before, part: keyof Weight) => (path: string) =>
    (weights.get(path)?.[part] ?? NaN) / 1000;
  const growth = (part: keyof Weight) => (path: string) =>
    lists.test(path) ? undefined : (kilobytes(after, part)(path) / kilobytes(before, part)(path) - 1) * 100;
  return longReport(new Map(paths.map((path) => [`\`${path}\``, path])), [
    { name: 'HTML and content, sample (KB)', of: kilobytes(before, 'words'), digits: 1 },
    { name: 'Grown (KB)', of: kilobytes(after, 'words'), digits: 1 },
    { name: 'Growth of HTML and content (%)', of: growth('words'), digits: 1, most: 10 },
    { name: 'All bytes, sample (KB)', of: kilobytes(before, 'all') },
    { name: 'Grown (KB)', of: kilobytes(after, 'all') },
    { name: 'Growth of all bytes (%)', of: growth('all'), digits: 1, most: 10 },
  ]);
}
