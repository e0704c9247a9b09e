import { median } from '../median';
import { signIn } from './backend-client';
import { newVisitor, slow4g, slowDown, tablet, whenSettled, wifi, type Network } from './devices';
import { timeShown, watchFor } from './painted';
import { report, type Report } from './report';
import { slowLink } from './slow-link';
import { ITEM_KEY } from './tap-rounds';
import type { Trial } from './trial';

const TILL = '/staff/pos';

async function timeReturns({ browser, site, runs }: Trial, network: Network, isCpuSlow: boolean): Promise<number> {
  const link = await slowLink(site.url, network);
  const first = await newVisitor(browser, { ...tablet, proxy: { server: link.url, bypass: '<-loopback>' } });
  await signIn(first, site, 'barista', TILL);
  await first.waitForSelector(ITEM_KEY);
  await first.goto(site.url + TILL);
  await whenSettled(first);
  await first.close();
  const times = [];
  for (let run = 0; run < runs; run++) {
    // A new tab has the device's caches and its session, and nothing in memory.
    const page = await first.context().newPage();
    if (isCpuSlow) await slowDown(page);
    await watchFor(page, ITEM_KEY);
    await page.goto(site.url + TILL, { waitUntil: 'commit' });
    times.push((await timeShown(page)) || Infinity);
    await whenSettled(page);
    await page.close();
  }
  await first.context().close();
  await link.close();
  return median(times);
}

/** How long a cashier who is signed in, and has used the till on this device, waits for items that can be tapped. */
export async function measureTillReturn(trial: Trial): Promise<Report> {
  const times = {
    slowCpu: await timeReturns(trial, wifi, true),
    slowBoth: await timeReturns(trial, slow4g, true),
    fullSpeed: await timeReturns(trial, wifi, false),
  };
  return report(new Map([['Till', times]]), [
    { name: 'Ready: wifi, CPU slowed four times (ms)', of: ({ slowCpu }) => slowCpu, most: 1000 },
    { name: 'Ready: slow 4G, CPU slowed four times (ms)', of: ({ slowBoth }) => slowBoth },
    { name: 'Ready: wifi, CPU at full speed (ms)', of: ({ fullSpeed }) => fullSpeed },
  ]);
}
