import type { Browser, BrowserContextOptions, Page } from 'playwright-core';

/** Lighthouse's phone. */
export const phone = { viewport: { width: 412, height: 823 }, deviceScaleFactor: 1.75, isMobile: true, hasTouch: true };
export const tablet = { viewport: { width: 1024, height: 768 }, deviceScaleFactor: 1, isMobile: true, hasTouch: true };

export interface Network {
  latencyMs: number;
  /** Of 1,024 bits a second. */
  downKbps: number;
  upKbps: number;
}

/** Lighthouse's mobile and desktop networks. */
export const slow4g: Network = { latencyMs: 150, downKbps: 1638.4, upKbps: 750 };
/** The "Slow 4G" of Chrome's and Lighthouse's applied throttling. Its delay allows for the handshakes that a real request needs. */
export const appliedSlow4g: Network = { latencyMs: 562.5, downKbps: 1474.56, upKbps: 675 };
export const wifi: Network = { latencyMs: 40, downKbps: 10_240, upKbps: 10_240 };

const CPU_SLOWDOWN = 4;
const QUIET_MS = 500;

declare global {
  interface Window {
    openFetches: number;
  }
}

/** Runs in the page. Resource Timing lists a request only once it has ended. */
function countFetches(): void {
  const send = window.fetch;
  window.openFetches = 0;
  window.fetch = (...request) => {
    window.openFetches++;
    return send(...request).finally(() => window.openFetches--);
  };
}

/** A tab with nothing cached. Close its context when done. */
export async function newVisitor(browser: Browser, options: BrowserContextOptions): Promise<Page> {
  const context = await browser.newContext({ locale: 'en-US', ...options });
  // tsx wraps named functions in a call to this, and some of them are sent to the page.
  await context.addInitScript('globalThis.__name = (named) => named');
  await context.addInitScript(countFetches);
  return context.newPage();
}

/** Slows the real browser: nothing is simulated. The network's limits do not reach a service worker. */
export async function slowDown(page: Page, network?: Network): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  if (!network) return;
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: network.latencyMs,
    downloadThroughput: network.downKbps * 128,
    uploadThroughput: network.upKbps * 128,
  });
}

/**
 * Waits until the page has hydrated and fetched all that it fetches unasked. Playwright's own "network idle" happens
 * once a load, and may come before the scripts have asked for anything.
 */
export async function whenSettled(page: Page): Promise<void> {
  await page.waitForSelector('html[data-ready]', { state: 'attached' });
  await page.evaluate(async (quietMs) => {
    const fetched = () => performance.getEntriesByType('resource').length;
    for (let before = -1; before !== fetched() || window.openFetches > 0;) {
      before = fetched();
      await new Promise((idle) => requestIdleCallback(idle, { timeout: quietMs }));
      await new Promise((later) => setTimeout(later, quietMs));
    }
  }, QUIET_MS);
}
