import { basename, join } from 'node:path';
import { measureGrowth } from '../../bench/site/page-growth';
import { placePhotos } from '../../bench/site/place-photos';
import { startSite } from '../../trial/start-site';
import { newTab, open, site as sharedSite } from '../support/browser';

// A site of its own, since the other tests expect the sample.
let site;
beforeAll(async () => (site = await startSite({ root: sharedSite.root })), 300_000);
afterAll(() => site?.stop());

it('grows no page but the menu and the coach list by more than a tenth, with 500 items and 50 coaches', async () => {
  const tab = await newTab();
  // Two fill every slot, so that the sample's coaches have photos, as the added ones do, and not small drawings.
  const photos = ['about', 'menu'].map((name) => join(site.dataDir, `${name}.jpg`));
  for (const path of photos) {
    await open(tab, `/${basename(path, '.jpg')}`);
    await tab.screenshot({ path });
  }
  const browser = tab.context().browser();
  await placePhotos(browser, site, photos);

  const { misses } = await measureGrowth({ browser, site });

  expect(misses).toEqual([]);
  const { en } = await (await fetch(`${site.url}/content.json`)).json();
  expect([en.drinks.length, en.coaches.length]).toEqual([500, 50]);
  expect(en.pictures[`drink:${en.drinks.at(-1).slug}`].isArt).toBe(false);
}, 600_000);
