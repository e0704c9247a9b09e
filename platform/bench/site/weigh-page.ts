import type { Browser } from 'playwright-core';
import { newVisitor, phone, whenSettled } from './devices';

/** Bytes as they were sent, compressed. */
export interface Weight {
  scripts: number;
  /** The HTML and the published content that it fetches. */
  words: number;
  all: number;
}

export async function publicPaths(url: string): Promise<string[]> {
  const sitemap = await (await fetch(`${url}/sitemap.xml`)).text();
  const listed = [...sitemap.matchAll(/<loc>(.+?)<\/loc>/g)].map(([, address = '']) => new URL(address).pathname);
  return [...listed, '/studio', '/es/studio'];
}

/** What a first visit on a phone fetches before anyone acts, apart from the service worker and what it saves. */
async function weighPage(browser: Browser, url: string): Promise<Weight> {
  const page = await newVisitor(browser, { ...phone, serviceWorkers: 'block' });
  await page.goto(url);
  await whenSettled(page);
  const files = await page.evaluate(() =>
    ['navigation', 'resource']
      .flatMap((type) => performance.getEntriesByType(type) as PerformanceResourceTiming[])
      .map(({ entryType, name, encodedBodySize }) => ({ entryType, name, bytes: encodedBodySize })),
  );
  await page.context().close();
  // A file that is preloaded and then used may be listed twice.
  const fetched = files.filter((file) => file === files.find(({ name, bytes }) => name === file.name && bytes > 0));
  const sum = (some: typeof files): number => some.reduce((total, { bytes }) => total + bytes, 0);
  return {
    scripts: sum(fetched.filter(({ name }) => name.endsWith('.js'))),
    words: sum(fetched.filter(({ entryType, name }) => entryType === 'navigation' || name.endsWith('.json'))),
    all: sum(fetched),
  };
}

/** Bytes do not depend on the load, and most of a visit is spent waiting for silence. */
const AT_ONCE = 3;

export async function weighPages(browser: Browser, url: string, paths: string[]): Promise<Map<string, Weight>> {
  const weighed: [string, Weight][] = [];
  for (let from = 0; from < paths.length; from += AT_ONCE) {
    const some = paths.slice(from, from + AT_ONCE);
    weighed.push(
      ...(await Promise.all(
        some.map(async (path) => [path, await weighPage(browser, url + path)] as [string, Weight]),
      )),
    );
  }
  return new Map(weighed);
}
