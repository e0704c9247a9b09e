import { setTimeout as pause } from 'node:timers/promises';
import type { Locator, Page } from 'playwright-core';
import type { Tap } from './finger';

/** Each round waits for what its taps should do, so a tap that did nothing cannot pass as a quick one. */
export type Round = (page: Page, tap: Tap) => Promise<void>;

/** A dialog takes a touch in its first moments for half of a double tap, and ignores it. */
const READING_MS = 450;

async function readDialog(page: Page): Promise<Locator> {
  const dialog = page.locator('dialog[open]');
  await dialog.waitFor();
  await pause(READING_MS);
  return dialog;
}

/** So many of the matches, from the first to the last. */
async function spread(matches: Locator, wanted: number): Promise<Locator[]> {
  await matches.first().waitFor();
  const count = await matches.count();
  return Array.from({ length: wanted }, (_, turn) => matches.nth(Math.floor((turn * count) / wanted)));
}

async function openAndClose(page: Page, tap: Tap, thing: string, opener: Locator): Promise<void> {
  await tap(`open ${thing}`, opener);
  const dialog = await readDialog(page);
  await tap(`close ${thing}`, dialog.locator('[aria-label=Close]:visible').first());
  await dialog.waitFor({ state: 'hidden' });
}

async function choose(tap: Tap, kind: string, choice: Locator): Promise<void> {
  await tap(kind, choice);
  await choice.and(choice.page().locator('[aria-pressed=true], [aria-selected=true], label:has(:checked)')).waitFor();
}

export const browseMenu: Round = async (page, tap) => {
  for (const category of await spread(page.locator('nav[aria-label="Menu sections"] a'), 4)) {
    const section = await category.evaluate(({ hash }: HTMLAnchorElement) => hash);
    await tap('category', category);
    await page.waitForURL(({ hash }) => hash === section);
  }
  for (const drink of await spread(page.locator('main a[aria-haspopup=dialog]:visible'), 8))
    await openAndClose(page, tap, 'a drink', drink);
};

export const browseSchedule: Round = async (page, tap) => {
  const programs = await spread(page.locator('main [data-filter]'), 5);
  for (const card of await spread(page.locator('[data-class]:visible'), 4))
    await openAndClose(page, tap, 'a class', card);
  // Backwards, to end on the filter that shows everything.
  for (const program of programs.toReversed()) await choose(tap, 'filter', program);
  for (const day of (await spread(page.locator('main [role=radiogroup] label'), 7)).toReversed())
    await choose(tap, 'day', day);
};

export const ITEM_KEY = '[role=tabpanel] button:enabled';

export const ringUp: Round = async (page, tap) => {
  const order = page.locator('#order');
  for (let sale = 0; sale < 2; sale++) {
    // Backwards, to end on the first item, which has choices.
    for (const item of (await spread(page.locator(ITEM_KEY), 3)).toReversed()) await tap('item', item);
    await tap('choice', order.locator('[aria-pressed=false]:enabled').first());
    await order.locator('[aria-pressed=true]').first().waitFor();
    await tap('quantity', order.locator('[aria-label^="One more"]'));
    await tap('order line', order.locator('[aria-expanded=false]').first());
    await choose(tap, 'category', page.locator('[role=tab]').nth(1));
    await choose(tap, 'category', page.locator('[role=tab]').first());
    await tap('pay', page.locator('button:text-is("Card")'));
    const checkout = await readDialog(page);
    await tap('complete the sale', checkout.locator('button[type=submit]'));
    await page.getByText(/^Sale #\d+ complete/).waitFor();
  }
};
