import { BackendError, unwrap } from '@pulso/shared';
import type { BackendConfig } from '@pulso/shared/backend';
import { fetchJson } from '@pulso/shared/providers';

export const backendConfig = (): Promise<BackendConfig> => fetchJson('/config.json');

const PATIENCE_MS = 20_000;

/** Asks Auth directly, for what the client has no call for, or would answer by replacing its own session. */
export async function askAuth<Answer>(path: string, body?: object, token?: string): Promise<Answer> {
  let reply: Response;
  let answer: Answer & { error_code?: string };
  try {
    const { supabaseUrl, supabaseKey } = await backendConfig();
    reply = await fetch(`${supabaseUrl}/auth/v1/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        apikey: supabaseKey,
        authorization: `Bearer ${token ?? supabaseKey}`,
        'content-type': 'application/json',
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    answer = JSON.parse((await reply.text()) || '{}') as typeof answer;
  } catch (error) {
    throw new BackendError('unreachable', {}, error);
  }
  if (!reply.ok) unwrap({ error: { message: reply.statusText, code: answer.error_code, status: reply.status } });
  return answer;
}

/** Makes a request that signs in, and drops the session that it gives: it would trade an aal2 session for an aal1 one. */
export async function signInAside(path: string, body: object): Promise<void> {
  const { access_token } = await askAuth<{ access_token?: string }>(path, body);
  if (!access_token) throw new BackendError('otp_expired');
  // Nobody holds that session, so it does no harm if this fails.
  await askAuth('logout?scope=local', {}, access_token).catch(() => undefined);
}
