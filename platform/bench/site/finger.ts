import { setTimeout as pause } from 'node:timers/promises';
import type { Locator, Page } from 'playwright-core';

declare global {
  interface Window {
    /** Each touch's time, and how long the slowest of its events waited for the next paint, and the longest handler. */
    touches: { at: number; ms: number; handlerMs: number }[];
  }
}

/** The browser reports no event quicker than this, so a tap with no report is counted as taking this long. */
const LEAST_REPORTED_MS = 16;
/** A quick person's pace. The driver keeps off the page meanwhile, so as not to delay the paint that is being timed. */
const BETWEEN_TAPS_MS = 350;

/** Runs in the page. */
function timeTouches(durationThreshold: number): void {
  window.touches = [];
  addEventListener(
    'pointerdown',
    ({ timeStamp }) => window.touches.push({ at: timeStamp, ms: durationThreshold, handlerMs: 0 }),
    true,
  );
  new PerformanceObserver((list) => {
    for (const event of list.getEntries() as (PerformanceEventTiming & { interactionId: number })[]) {
      // The two clocks are rounded apart.
      const touch = window.touches.findLast(({ at }) => at <= event.startTime + 1);
      if (!touch || !event.interactionId) continue;
      touch.ms = Math.max(touch.ms, event.duration);
      touch.handlerMs = Math.max(touch.handlerMs, event.processingEnd - event.processingStart);
    }
  }).observe({ type: 'event', durationThreshold } as PerformanceObserverInit);
}

/** Runs in the page. Brings a control into view, and gives its middle once it is at rest with nothing over it. */
async function reach(control: Element): Promise<{ x: number; y: number }> {
  for (let frames = 0, last = ''; frames < 300; frames++) {
    const { left, top, width, height } = control.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const isClear = control.contains(document.elementFromPoint(x, y));
    if (isClear && last === `${x} ${y}`) return { x, y };
    if (!isClear) control.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
    last = `${x} ${y}`;
    await new Promise(requestAnimationFrame);
  }
  throw new Error(`A finger cannot reach "${control.textContent}".`);
}

export type Tap = (kind: string, control: Locator) => Promise<void>;

export interface TimedTap {
  kind: string;
  ms: number;
  /** The part spent in the page's own handlers. The rest is waiting, layout and drawing. */
  handlerMs: number;
}

/** Makes a round of real taps on a loaded page, and gives each one's time from input to the next paint. */
export async function timeTaps(page: Page, round: (tap: Tap) => Promise<void>): Promise<TimedTap[]> {
  const kinds: string[] = [];
  await page.evaluate(timeTouches, LEAST_REPORTED_MS);
  await round(async (kind, control) => {
    const { x, y } = await control.evaluate(reach);
    await page.touchscreen.tap(x, y);
    kinds.push(kind);
    await pause(BETWEEN_TAPS_MS);
  });
  // The last tap is reported only after its paint.
  await page.evaluate(() => new Promise((idle) => requestIdleCallback(idle, { timeout: 1000 })));
  await pause(BETWEEN_TAPS_MS);
  const touches = await page.evaluate(() => window.touches);
  if (touches?.length !== kinds.length) throw new Error(`${page.url()} was loaded again, or lost a tap.`);
  return touches.map(({ ms, handlerMs }, place) => ({ kind: kinds[place] ?? '', ms, handlerMs }));
}
