import { setTimeout as pause } from 'node:timers/promises';
import type { Database } from '@pulso/backend/database';
import { readDemoAccounts } from '@pulso/backend/demo-accounts';
import { loadKeys } from '@pulso/backend/keys';
import type { PublishStatus } from '@pulso/shared';
import { unwrap, type Backend } from '@pulso/shared/backend';
import { createClient, type WebSocketLikeConstructor } from '@supabase/supabase-js';
import type { Page } from 'playwright-core';
import WebSocket from 'ws';
import type { RunningSite } from '../../trial/start-site';

export function clientOf({ url, dataDir }: RunningSite, key = loadKeys(dataDir).publishableKey): Backend {
  const transport = WebSocket as unknown as WebSocketLikeConstructor;
  return createClient<Database>(url, key, { auth: { autoRefreshToken: false }, realtime: { transport } });
}

export function demoAccount({ dataDir }: RunningSite, role: string): { email: string; password: string } {
  const { email = '', password = '' } = readDemoAccounts(dataDir).find((account) => account.role === role) ?? {};
  return { email, password };
}

/** Signs in through the form, which then leads to the address. */
export async function signIn(page: Page, site: RunningSite, role: string, address: string): Promise<void> {
  const { email, password } = demoAccount(site, role);
  await page.goto(`${site.url}/account/sign-in?next=${encodeURIComponent(address)}`);
  await page.getByRole('textbox', { name: /^Email/ }).fill(email);
  await page.locator('input[type=password]').fill(password);
  await page.getByRole('button', { name: 'Sign in', exact: true }).click();
}

/** Waits until the live site shows every edit so far. */
export async function whenPublished(site: RunningSite): Promise<void> {
  const revision = unwrap(await clientOf(site).rpc('content_revision'));
  for (;;) {
    const status = (await (await fetch(`${site.url}/publish-status.json`)).json()) as PublishStatus;
    if (status.revision >= revision) return;
    if (status.failure) throw new Error(status.failure.reason);
    await pause(200);
  }
}
