import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isLoopback } from '@pulso/backend/addresses';
import { loadKeys } from '@pulso/backend/keys';
import { reasonOf, Refusal } from '@pulso/backend/refusal';
import type { Reply } from '@pulso/shared';
import type { BackendConfig } from '@pulso/shared/backend';
import { secret } from '../secrets';
import type { Health } from '../serve/health';
import type { Settings } from '../settings';

const PATIENCE_MS = 20_000;

export type Report = Reply<'installation_report'>;

export interface Answer extends Pick<Response, 'status' | 'ok' | 'headers'> {
  text: string;
  /** Nothing, unless it succeeded with JSON. */
  json<Value>(): Value | undefined;
}

type Asking = (path: string, init?: RequestInit) => Promise<Answer>;

/** A site and its backend, as seen from outside. */
export interface LiveSite {
  url: string;
  config: BackendConfig;
  /** A static host has none. */
  health?: Health;
  get: Asking;
  asVisitor: Asking;
  /** Absent unless the secret key is set, for this very project. */
  asService?: Asking;
  /** Nothing without that key. Throws if the database does not give it, so that no check passes for want of it. */
  report(): Promise<Report | undefined>;
}

function askingOf(origin: string, identity: Record<string, string> = {}): Asking {
  return async (path, init) => {
    const url = new URL(path, origin);
    try {
      const headers = { ...identity, ...init?.headers };
      const reply = await fetch(url, {
        redirect: 'manual',
        signal: AbortSignal.timeout(PATIENCE_MS),
        ...init,
        headers,
      });
      const text = await reply.text();
      const isJson = reply.ok && reply.headers.get('content-type')?.includes('json');
      const json = () => (isJson ? JSON.parse(text) : undefined);
      return { status: reply.status, ok: reply.ok, headers: reply.headers, text, json };
    } catch (error) {
      throw new Refusal(`${url.origin} does not answer (${reasonOf((error as Error).cause ?? error)}).`);
    }
  };
}

/** A key goes only to the backend that it is known to belong to, whatever a site says of itself. */
function secretKeyFor(url: string, config: BackendConfig, { hosted, dataDir }: Settings): string | undefined {
  if (hosted?.supabaseUrl === config.supabaseUrl) return secret('SUPABASE_SECRET_KEY');
  const isTrialHere = config.supabaseUrl === url && isLoopback(new URL(url).hostname);
  const keys = isTrialHere && existsSync(join(dataDir, 'keys.json')) ? loadKeys(dataDir) : undefined;
  return keys?.publishableKey === config.supabaseKey ? keys.secretKey : undefined;
}

export async function visit(url: string, settings: Settings): Promise<LiveSite> {
  const get = askingOf(url);
  const answer = await get('/config.json').catch((error: Error) => {
    throw new Refusal(
      `${error.message} Check that its name points at the server, and that Caddy and the site are running.`,
    );
  });
  const movedTo = answer.headers.get('location');
  if (movedTo) throw new Refusal(`${url} leads to ${new URL(movedTo, url).origin}. Check that address instead.`);
  const config = answer.json<BackendConfig>();
  if (!config?.supabaseUrl)
    throw new Refusal(
      `${url}/config.json answered ${answer.status}, not with this site's settings. Check that the site is running there.`,
    );
  const key = secretKeyFor(url, config, settings);
  const asService = key ? askingOf(config.supabaseUrl, { apikey: key, authorization: `Bearer ${key}` }) : undefined;
  let report: Promise<Answer> | undefined;
  return {
    url,
    config,
    get,
    asService,
    health: (await get('/healthz')).json<Health>(),
    asVisitor: askingOf(config.supabaseUrl, { apikey: config.supabaseKey }),
    async report() {
      const answer = await (report ??= asService?.('/rest/v1/rpc/installation_report'));
      if (answer && !answer.ok) throw new Refusal(`The database gives no report of itself (${answer.status}).`);
      return answer?.json<Report>();
    },
  };
}
