import { BackendError, unwrap, useBackendMutation, useServices, type Backend } from '@pulso/shared';
import type { BackendConfig } from '@pulso/shared/backend';
import { fetchJson } from '@pulso/shared/providers';
import type { EmailOtpType } from '@supabase/supabase-js';

const PATIENCE_MS = 20_000;

/** Everything that this app reads about the person starts with this key. */
export const accountKey = ['account'];

async function postToAuth(path: string, body: object, token?: string): Promise<Response> {
  try {
    const { supabaseUrl, supabaseKey } = await fetchJson<BackendConfig>('/config.json');
    return await fetch(`${supabaseUrl}/auth/v1/${path}`, {
      method: 'POST',
      headers: {
        apikey: supabaseKey,
        authorization: `Bearer ${token ?? supabaseKey}`,
        'content-type': 'application/json',
      },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
  } catch (error) {
    throw new BackendError('unreachable', {}, error);
  }
}

/** Signs in and out again beside the client, whose own sign-in would trade an aal2 session for an aal1 one. */
export async function confirmPassword(backend: Backend, password: string): Promise<void> {
  const email = unwrap(await backend.auth.getSession()).session?.user.email;
  const reply = await postToAuth('token?grant_type=password', { email, password });
  if (reply.status === 429) throw new BackendError('over_request_rate_limit');
  if (!reply.ok) throw new BackendError(reply.status === 400 ? 'wrong_password' : 'unreachable');
  await postToAuth('logout?scope=local', {}, ((await reply.json()) as { access_token: string }).access_token);
}

/** `current` is left out where the person has just proved who they are: by a mailed link or a temporary password. */
export function useSetPassword() {
  const { session } = useServices();
  return useBackendMutation(
    async (backend, { current, password }: { current?: string; password: string }) => {
      if (current !== undefined) await confirmPassword(backend, current);
      unwrap(await backend.auth.updateUser({ password }));
      await session.refresh();
    },
    { invalidates: [accountKey] },
  );
}

/** Signs in with the token of a mailed link, which works once. */
export function useRedeemLink(type: EmailOtpType) {
  const { session } = useServices();
  return useBackendMutation(
    async (backend, tokenHash: string) => {
      unwrap(await backend.auth.verifyOtp({ type, token_hash: tokenHash }));
      return session.refresh();
    },
    { invalidates: [accountKey] },
  );
}
