import type { Page } from 'playwright-core';

declare global {
  interface Window {
    /** When the first frame that showed the awaited element reached the screen. NaN if none did. */
    shownAt: Promise<number>;
  }
}

const PATIENCE_MS = 20_000;

/** Runs in the page, before anything else does. */
function watchFrames({ selector, patienceMs }: { selector: string; patienceMs: number }): void {
  function isOnScreen(element: Element): boolean {
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
    const { left, top, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  }

  // A frame's callback runs well before its pixels show. Element Timing gives that moment, as it does for the first
  // contentful paint, but only for an element's first paint. So a new speck of text joins the frame, to be timed.
  function timeThisFrame(done: (at: number) => void): void {
    const speck = Object.assign(document.createElement('div'), { textContent: '.' });
    speck.setAttribute('elementtiming', 'speck');
    speck.style.cssText = 'position:fixed;top:0;left:0;pointer-events:none;font:12px sans-serif';
    new PerformanceObserver((list) => done(list.getEntries()[0]?.startTime ?? NaN)).observe({ type: 'element' });
    document.body.append(speck);
  }

  window.shownAt = new Promise((done) => {
    setTimeout(done, patienceMs, NaN);
    const look = (): void =>
      [...document.querySelectorAll(selector)].some(isOnScreen)
        ? timeThisFrame(done)
        : void requestAnimationFrame(look);
    requestAnimationFrame(look);
  });
}

/** From the next load on, watches for a frame in which the middle of such an element is on screen and uncovered. */
export async function watchFor(page: Page, selector: string): Promise<void> {
  await page.addInitScript(watchFrames, { selector, patienceMs: PATIENCE_MS });
}

/** Milliseconds from the start of the navigation, by the page's clock. */
export const timeShown = (page: Page): Promise<number> => page.evaluate(() => window.shownAt);

export const firstContentfulPaint = (page: Page): Promise<number> =>
  page.evaluate(() => performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? NaN);
