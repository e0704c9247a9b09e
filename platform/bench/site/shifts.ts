import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { newVisitor, phone, slow4g, slowDown, whenSettled } from './devices';
import { report, type Report } from './report';
import type { Trial } from './trial';

declare global {
  interface Window {
    shifted: number;
  }
}

/** Time for a slowed page to draw its last reply. */
const DRAWING_MS = 500;

/** Runs in the page. Nobody touches it, so every shift counts, and their sum is never less than the CLS. */
function sumShifts(): void {
  window.shifted = 0;
  new PerformanceObserver((list) => {
    for (const shift of list.getEntries()) window.shifted += (shift as PerformanceEntry & { value: number }).value;
  }).observe({ type: 'layout-shift', buffered: true });
}

async function load(page: Page, url: string) {
  await slowDown(page, slow4g);
  await page.addInitScript(sumShifts);
  const hasSeats = /\/(class-schedule|studio)$/.test(url);
  await Promise.all([hasSeats && page.waitForResponse('**/rest/v1/rpc/**'), page.goto(url)]);
  await whenSettled(page);
  await pause(DRAWING_MS);
  return page.evaluate(() => {
    const replies = performance.getEntriesByType('resource').filter(({ name }) => name.includes('/rest/v1/rpc/'));
    return {
      shifted: window.shifted,
      readyMs: performance.getEntriesByName('ready')[0]?.startTime,
      seatsMs: (replies[0] as PerformanceResourceTiming | undefined)?.responseEnd,
    };
  });
}

/** Lighthouse loads a page at full speed, so it can miss what moves when fonts, scripts and seats come one by one. */
export async function measureShifts({ browser, site, paths }: Trial): Promise<Report> {
  const measured = new Map<string, Awaited<ReturnType<typeof load>>>();
  for (const path of paths) {
    const page = await newVisitor(browser, phone);
    measured.set(`\`${path}\``, await load(page, site.url + path));
    await page.context().close();
  }
  return report(measured, [
    { name: 'Hydrated (ms)', of: ({ readyMs }) => readyMs },
    { name: 'Seats arrived (ms)', of: ({ seatsMs }) => seatsMs },
    { name: 'Layout shifts, summed', of: ({ shifted }) => shifted, digits: 3, most: 0.02 },
  ]);
}
