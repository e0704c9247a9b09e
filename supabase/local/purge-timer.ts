import type { BackendParts } from './front';
import { reasonOf } from './refusal';

const FIRST_WAIT_MS = 30_000;
const HOUR_MS = 3_600_000;

async function purge({ fetch, keys, siteUrl }: BackendParts): Promise<void> {
  const headers = { apikey: keys.secretKey };
  const reply = await fetch(new Request(`${siteUrl}/functions/v1/purge-accounts`, { method: 'POST', headers }));
  if (!reply.ok) throw new Error(await reply.text());
}

/** Does what pg_cron does on a hosted project: soon after each start, then hourly. Returns a function that stops it. */
export function schedulePurge(parts: BackendParts): () => Promise<void> {
  let running = Promise.resolve();
  let timer = setTimeout(run, FIRST_WAIT_MS).unref();
  function run(): void {
    timer = setTimeout(run, HOUR_MS).unref();
    running = purge(parts).catch((error: unknown) =>
      console.error(`Closed accounts were not purged: ${reasonOf(error)}`),
    );
  }
  return () => {
    clearTimeout(timer);
    return running;
  };
}
