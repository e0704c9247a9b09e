import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { unwrap } from '@pulso/shared/backend';
import type { Browser } from 'playwright-core';
import type { RunningSite } from '../../trial/start-site';
import { clientOf, demoAccount, signIn, whenPublished } from './backend-client';

export function photosAt(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => /\.(jpe?g|png|webp|heic)$/i.test(name))
    .map((name) => join(path, name));
}

async function upload(browser: Browser, site: RunningSite, photos: string[]): Promise<void> {
  const page = await browser.newPage({ locale: 'en-US', serviceWorkers: 'block' });
  await signIn(page, site, 'manager', '/media?tab=upload');
  await page.locator('input[type=file]').setInputFiles(photos);
  await page.locator('form button[type=submit]').click();
  await page.getByRole('link', { name: /library/i }).waitFor({ timeout: 300_000 });
  await page.close();
}

/** Uploads photos through the media manager, as an owner would. One photo becomes every hero; several fill every slot in turn. */
export async function placePhotos(browser: Browser, site: RunningSite, photos: string[]): Promise<void> {
  await upload(browser, site, photos);
  const backend = clientOf(site);
  unwrap(await backend.auth.signInWithPassword(demoAccount(site, 'manager')));
  const files = unwrap(await backend.from('media_files').select('id').order('file_name'));
  const slots = unwrap(
    await backend.from('picture_slots').select('slot').eq('kind', 'picture').neq('slot', 'logo').order('slot'),
  );
  const filled = slots.filter(({ slot }) => photos.length > 1 || /-hero$|^program:/.test(slot));
  for (const [place, { slot }] of filled.entries()) {
    unwrap(await backend.rpc('place_picture', { slot_name: slot, file_id: files[place % files.length]?.id }));
  }
  await whenPublished(site);
}
