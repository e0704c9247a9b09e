import { median } from '../median';
import { signIn } from './backend-client';
import { newVisitor, phone, slowDown, tablet, whenSettled } from './devices';
import { timeTaps, type TimedTap } from './finger';
import { report, type Report } from './report';
import { browseMenu, browseSchedule, ITEM_KEY, ringUp } from './tap-rounds';
import type { Trial } from './trial';

const screens = {
  Menu: { path: '/menu', device: phone, round: browseMenu, role: undefined },
  Schedule: { path: '/class-schedule', device: phone, round: browseSchedule, role: undefined },
  Till: { path: '/staff/pos', device: tablet, round: ringUp, role: 'barista' },
};

const timesOf = (taps: TimedTap[]): number[] => taps.map(({ ms }) => ms).toSorted((one, other) => one - other);
const percentile95 = (times: number[]): number =>
  times.toSorted((one, other) => one - other)[Math.ceil(times.length * 0.95) - 1] ?? NaN;

/** From a tap to the next paint, with the CPU slowed. Each run is a new visitor, so first taps weigh as they do in life. */
export async function measureTaps({ browser, site, runs }: Trial): Promise<Report> {
  const measured = new Map<string, TimedTap[]>();
  for (const [name, { path, device, round, role }] of Object.entries(screens)) {
    const taps: TimedTap[] = [];
    for (let run = 0; run < runs; run++) {
      const page = await newVisitor(browser, device);
      if (role) await signIn(page, site, role, path).then(() => page.waitForSelector(ITEM_KEY));
      await page.goto(site.url + path);
      await whenSettled(page);
      await slowDown(page);
      taps.push(...(await timeTaps(page, (tap) => round(page, tap))));
      await page.context().close();
    }
    measured.set(name, taps);
  }

  const kinds = new Set([...measured.values()].flat().map(({ kind }) => kind));
  return report(measured, [
    { name: 'Taps', of: (taps) => taps.length },
    { name: 'Median (ms)', of: (taps) => median(timesOf(taps)) },
    { name: '95th percentile (ms)', of: (taps) => percentile95(timesOf(taps)), most: 100 },
    {
      name: 'Handlers alone, 95th percentile (ms)',
      of: (taps) => percentile95(taps.map(({ handlerMs }) => handlerMs)),
    },
    ...[...kinds].map((kind) => ({
      name: `Slowest: ${kind} (ms)`,
      of: (taps: TimedTap[]) => timesOf(taps.filter((tap) => tap.kind === kind)).at(-1),
    })),
  ]);
}
