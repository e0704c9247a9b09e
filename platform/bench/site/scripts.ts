import { addressIn, splitAddress } from '@pulso/shared/contract/language';
import { longReport, type Report } from './report';
import type { Trial } from './trial';
import { publicPaths, weighPages } from './weigh-page';

const MOST_KB = 170;

/** The brotli JavaScript that every public page fetches before anyone acts. */
export async function measureScripts({ browser, site, urls, paths }: Trial): Promise<Report> {
  const addresses = await publicPaths(site.url);
  const ours = await weighPages(browser, site.url, addresses);
  const english = addresses.filter((address) => splitAddress(address).language === 'en');
  const compared = english.filter((path) => paths.includes(path));
  const single = await weighPages(browser, (await urls()).singleApp, compared);
  const kilobytes = (weights: typeof ours, path: string) => {
    const weight = weights.get(path);
    return weight && weight.scripts / 1000;
  };
  return longReport(new Map(english.map((path) => [`\`${path}\``, path])), [
    { name: 'English (KB)', of: (path) => kilobytes(ours, path), digits: 1, most: MOST_KB },
    { name: 'Spanish (KB)', of: (path) => kilobytes(ours, addressIn('es', path)), digits: 1, most: MOST_KB },
    { name: 'Single app (KB)', of: (path) => kilobytes(single, path), digits: 1 },
  ]);
}
