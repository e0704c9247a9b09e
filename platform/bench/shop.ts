import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readDemoAccounts, startBackend, type EmbeddedBackend } from '@pulso/backend/local';

const SITE = 'http://127.0.0.1';

/** The sample business on disk, in a folder that goes when the process does. */
export function startShop(): Promise<EmbeddedBackend> {
  const dataDir = mkdtempSync(join(tmpdir(), 'pulso-bench-'));
  process.once('exit', () => rmSync(dataDir, { recursive: true, force: true }));
  return startBackend({ dataDir, siteUrl: SITE });
}

export const daysBefore = (day: string, days: number): string =>
  new Date(Date.parse(day) - days * 86_400_000).toISOString().slice(0, 10);

export type Call = <Result>(name: string, args?: object) => Promise<Result>;

export async function signInAsManager(backend: EmbeddedBackend): Promise<Call> {
  const headers: Record<string, string> = { apikey: backend.keys.publishableKey, 'content-type': 'application/json' };
  async function post<Result>(path: string, body: object = {}): Promise<Result> {
    const reply = await backend.fetch(
      new Request(SITE + path, { method: 'POST', headers, body: JSON.stringify(body) }),
    );
    if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
    return JSON.parse((await reply.text()) || 'null') as Result;
  }
  const { email, password } = readDemoAccounts(backend.dataDir).find(({ role }) => role === 'manager') ?? {};
  const session = await post<{ access_token: string }>('/auth/v1/token?grant_type=password', { email, password });
  headers.authorization = `Bearer ${session.access_token}`;
  return (name, args) => post(`/rest/v1/rpc/${name}`, args);
}
