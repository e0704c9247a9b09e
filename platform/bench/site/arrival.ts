import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { median } from '../median';
import { appliedSlow4g, newVisitor, phone, slow4g, slowDown } from './devices';
import { firstContentfulPaint, timeShown, watchFor } from './painted';
import { report, type Report } from './report';
import { builds, type Build, type Trial } from './trial';

const DRINK = 'power-banana';
// Before scripts, `:target` shows a dialog, which then has no `open` attribute.
const DIALOG = 'dialog:has(h1, h2, h3)';
/** A new window starts processes of its own, which on a few cores would compete with the load. */
const NEW_WINDOW_MS = 1000;

interface Timing {
  usefulMs: number;
  /** How long a drink that could be tapped waited for the driver's tap. It is not part of `usefulMs`. */
  driverMs?: number;
}

type Errand = (page: Page, url: string) => Promise<Timing>;
/** A ratio to the first paint is harder to keep when the page comes sooner, so ours is timed on a nearer network too. */
type Series = Build | 'oursNear';
type Loads = Record<Series, (Timing & { paintMs: number })[]>;

const sightOf =
  (path: string, selector: string): Errand =>
  async (page, url) => {
    await watchFor(page, selector);
    await page.goto(url + path, { waitUntil: 'commit' });
    return { usefulMs: await timeShown(page) };
  };

declare global {
  interface Window {
    drinkAt: Promise<{ x: number; y: number; foundAt: number }>;
    touchedAt?: number;
  }
}

/** Runs in the page. Once it has painted, holds the drink's link in the middle of the screen until a finger lands. */
function aimAt(slug: string): void {
  addEventListener('pointerdown', ({ timeStamp }) => (window.touchedAt = timeStamp), { capture: true, once: true });
  window.drinkAt = new Promise((found) => {
    let foundAt: number | undefined;
    function aim(): void {
      if (window.touchedAt) return;
      requestAnimationFrame(aim);
      const link = document.querySelector(`main a[href$="#${slug}"]`);
      if (!link) return;
      foundAt ??= performance.now();
      if (performance.getEntriesByName('first-contentful-paint').length === 0) return;
      link.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
      const { left, top, width, height } = link.getBoundingClientRect();
      // A frame later, when the scroll has been drawn.
      requestAnimationFrame(() => found({ x: left + width / 2, y: top + height / 2, foundAt: foundAt ?? NaN }));
    }
    requestAnimationFrame(aim);
  });
}

const tapOn =
  (path: string): Errand =>
  async (page, url) => {
    await watchFor(page, DIALOG);
    await page.addInitScript(aimAt, DRINK);
    await page.goto(url + path, { waitUntil: 'commit' });
    const drink = await page.evaluate(() => Promise.race([window.drinkAt, window.shownAt]));
    if (typeof drink === 'number') return { usefulMs: NaN };
    await page.touchscreen.tap(drink.x, drink.y);
    const shownAt = await timeShown(page);
    const touchedAt = await page.evaluate(() => window.touchedAt ?? NaN);
    const driverMs = touchedAt - Math.max(drink.foundAt, await firstContentfulPaint(page));
    return { usefulMs: shownAt - driverMs, driverMs };
  };

const errands: Record<string, Errand> = {
  'Drink tapped on `/`': tapOn('/'),
  'Drink tapped on `/menu`': tapOn('/menu'),
  'Drink by its address': sightOf(`/menu#${DRINK}`, DIALOG),
  'First class': sightOf('/class-schedule', '[data-class]'),
};

/** A load that never got there is the slowest, and is not left out. */
const middle = (values: number[]): number => median(values.map((value) => (Number.isNaN(value) ? Infinity : value)));

/** How long a first-time visitor on a slow phone waits for what they came for. */
export async function measureArrival({ browser, urls, runs }: Trial): Promise<Report> {
  const measured = new Map<string, Loads>();
  const served = await urls();
  for (const [name, errand] of Object.entries(errands)) {
    const loads: Loads = { ours: [], noScript: [], singleApp: [], oursNear: [] };
    for (let run = 0; run < runs; run++) {
      for (const series of [...builds, 'oursNear'] as const) {
        const [build, network] = series === 'oursNear' ? (['ours', slow4g] as const) : [series, appliedSlow4g];
        const page = await newVisitor(browser, phone);
        await pause(NEW_WINDOW_MS);
        await slowDown(page, network);
        const timing = await errand(page, served[build]);
        loads[series].push({ ...timing, paintMs: await firstContentfulPaint(page) });
        await page.context().close();
      }
    }
    measured.set(name, loads);
  }

  const paint = (series: Series) => (loads: Loads) => middle(loads[series].map(({ paintMs }) => paintMs));
  const useful = (series: Series) => (loads: Loads) => middle(loads[series].map(({ usefulMs }) => usefulMs));
  const ratio = (series: Series) => (loads: Loads) => middle(loads[series].map((load) => load.usefulMs / load.paintMs));
  return report(measured, [
    { name: 'First paint, ours (ms)', of: paint('ours') },
    { name: 'Shown, ours (ms)', of: useful('ours') },
    { name: 'Shown ÷ first paint, ours', of: ratio('ours'), digits: 2, most: 1.2 },
    { name: 'First paint, ours, 150 ms away (ms)', of: paint('oursNear') },
    { name: 'Shown, ours, 150 ms away (ms)', of: useful('oursNear') },
    { name: 'First paint, no scripts (ms)', of: paint('noScript') },
    { name: 'Shown, no scripts (ms)', of: useful('noScript') },
    { name: 'Shown ÷ first paint, no scripts', of: ratio('noScript'), digits: 2 },
    { name: 'First paint, single app (ms)', of: paint('singleApp') },
    { name: 'Shown, single app (ms)', of: useful('singleApp') },
    { name: 'Shown ÷ first paint, single app', of: ratio('singleApp'), digits: 2 },
    {
      name: 'Wait for the driver, left out (ms)',
      of: ({ ours }) => ours[0]?.driverMs && middle(ours.map(({ driverMs = NaN }) => driverMs)),
    },
  ]);
}
