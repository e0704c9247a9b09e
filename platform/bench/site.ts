import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { launchChromium } from '../trial/chromium';
import { startSite } from '../trial/start-site';
import { measureArrival } from './site/arrival';
import { COACHES, growBusiness, ITEMS } from './site/large-business';
import { measureLighthouse } from './site/lighthouse';
import { measureGrowth } from './site/page-growth';
import { photosAt, placePhotos } from './site/place-photos';
import type { Report } from './site/report';
import { serveRivals } from './site/rivals';
import { measureScripts } from './site/scripts';
import { measureShifts } from './site/shifts';
import { measureTaps } from './site/taps';
import { measureTillReturn } from './site/till-return';
import type { Trial } from './site/trial';

const large = `${ITEMS} items and ${COACHES} coaches`;

/** In the order that they run. Growth is last, since it leaves the site large. */
const parts: Record<string, [title: string, measure: (trial: Trial) => Promise<Report>]> = {
  arrival: ['Time to a drink and to a class, with slow 4G and a slowed CPU applied', measureArrival],
  shifts: ['Layout shifts until all has arrived, with slow 4G and a slowed CPU applied', measureShifts],
  scripts: ['Brotli JavaScript before anyone acts', measureScripts],
  lighthouse: ['Lighthouse, with its simulated phone', measureLighthouse],
  taps: ['From a tap to the next paint, with the CPU slowed four times', measureTaps],
  till: ['A repeat visit to the till', measureTillReturn],
  growth: [`Pages with ${large}`, measureGrowth],
};

// npm run bench -- [photo or folder of photos] [--only taps,till] [--runs 3] [--page /menu] [--large]
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string', multiple: true, default: Object.keys(parts) },
    runs: { type: 'string', default: '3' },
    page: { type: 'string', multiple: true, default: ['/', '/menu', '/es/menu', '/hiit', '/class-schedule'] },
    large: { type: 'boolean', default: false },
  },
});
const chosen = values.only.flatMap((names) => names.split(','));
const runs = Number(values.runs);
assert(
  chosen.every((name) => Object.hasOwn(parts, name)),
  `--only takes any of: ${Object.keys(parts).join(', ')}.`,
);
assert(Number.isInteger(runs) && runs > 0, '--runs takes a whole number above zero.');
assert(!(values.large && chosen.includes('growth')), 'Growth starts from the sample. With --large, use --only.');
const photos = positionals.flatMap(photosAt);

const folder = mkdtempSync(join(tmpdir(), 'pulso-bench-'));
const site = await startSite();
const browser = await launchChromium();
try {
  if (photos.length > 0) await placePhotos(browser, site, photos);
  if (values.large) await growBusiness(site);
  let rivals: ReturnType<typeof serveRivals> | undefined;
  const urls = async () => ({ ours: site.url, ...(await (rivals ??= serveRivals(site, folder))) });
  const pictures = photos.length > 0 ? `${photos.length} photo(s)` : 'built-in art';
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Chromium ${browser.version()}`);
  console.log(`${values.large ? large : 'The sample business'}, ${pictures}, ${runs} run(s)`);

  const misses: string[] = [];
  for (const [name, [title, measure]] of Object.entries(parts).filter(([name]) => chosen.includes(name))) {
    const start = performance.now();
    // A part that breaks is a miss, and the others still have their turn.
    const report = await measure({ site, browser, urls, runs, paths: values.page }).catch(async (error: unknown) => {
      console.error(error);
      await Promise.all(browser.contexts().map((context) => context.close()));
      return { table: 'Not measured.', misses: ['It could not be measured'] };
    });
    console.log(`\n## ${title} (${name}, ${((performance.now() - start) / 1000).toFixed(0)} s)\n\n${report.table}`);
    misses.push(...report.misses.map((miss) => `${name}: ${miss}`));
  }
  console.log(`\n${misses.join('\n') || 'Every target that was measured is met.'}`);
  process.exitCode = misses.length > 0 ? 1 : 0;
} finally {
  await browser.close();
  await site.stop();
  rmSync(folder, { recursive: true, force: true });
}
