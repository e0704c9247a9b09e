import type { Answer, BackendConfig, Caller } from './backend';
import { fetchWithPatience } from './patience';

async function answerIn(reply: Response): Promise<Answer> {
  const { ok, status } = reply;
  const body = await reply.text();
  try {
    if (ok) return { data: body ? JSON.parse(body) : null, error: null, status };
    return { error: { message: body, ...JSON.parse(body) }, status };
  } catch {
    // A gateway, or a wifi's sign-in page, answers in HTML.
    return { error: { message: body }, status };
  }
}

/** Calls database functions as nobody, and answers as supabase-js does, which a visitor is so spared. */
export function visitorCaller(readConfig: () => Promise<BackendConfig>): Caller {
  let config: BackendConfig | undefined;
  return {
    async rpc(name, args = {}) {
      try {
        config ??= await readConfig();
        const reply = await fetchWithPatience(`${config.supabaseUrl.replace(/\/$/, '')}/rest/v1/rpc/${name}`, {
          method: 'POST',
          // With no `authorization`, Supabase's gateway gives the key's own role.
          headers: { apikey: config.supabaseKey, 'content-type': 'application/json' },
          body: JSON.stringify(args),
        });
        return await answerIn(reply);
      } catch (error) {
        return { error: { message: String(error) }, status: 0 };
      }
    },
  };
}
