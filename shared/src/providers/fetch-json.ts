import { REMOTE_TIMEOUT_MS } from '../contract/version';

export async function fetchJson<Value>(url: string): Promise<Value> {
  const reply = await fetch(url, { signal: AbortSignal.timeout(REMOTE_TIMEOUT_MS) });
  if (!reply.ok) throw new Error(`${url} answered ${reply.status}`);
  return (await reply.json()) as Value;
}
