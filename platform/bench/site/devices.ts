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
export const wifi: Network = { latencyMs: 40, downKbps: 10_240, upKbps: 10_240 };

const CPU_SLOWDOWN = 4;

/** A tab with nothing cached. Close its context when done. */
export async function newVisitor(browser: Browser, options: BrowserContextOptions): Promise<Page> {
  const context = await browser.newContext({ locale: 'en-US', ...options });
  // tsx wraps named functions in a call to this, and some of them are sent to the page.
  await context.addInitScript('globalThis.__name = (named) => named');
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

/** Waits until the page has hydrated and fetched all that it fetches unasked. */
export async function whenSettled(page: Page): Promise<void> {
  await page.waitForSelector('html[data-ready]', { state: 'attached' });
  await page.waitForLoadState('networkidle');
}
