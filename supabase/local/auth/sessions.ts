import { decodeJwt } from 'jose';
import type { Database } from '../database';
import type { BackendParts } from '../front';
import { AuthRefusal } from './routes';

export interface Caller {
  id: string;
  email: string;
  sessionId: string;
  isAal2: boolean;
}

/** Upstream judges the key, the token and the session. */
export async function requireCaller({ database, fetch, siteUrl }: BackendParts, request: Request): Promise<Caller> {
  const headers = {
    apikey: request.headers.get('apikey') ?? '',
    authorization: request.headers.get('authorization') ?? '',
  };
  const reply = await fetch(new Request(`${siteUrl}/auth/v1/user`, { headers }));
  const user = (await reply.json()) as { id: string; email: string; error_code?: string; msg?: string };
  if (!reply.ok)
    throw new AuthRefusal(reply.status, user.error_code ?? 'no_authorization', user.msg ?? 'Not signed in');
  const [session] = await database.query<{ id: string; aal: string }>(
    'select id, aal from auth.sessions where id = $1',
    [decodeJwt(headers.authorization.slice('Bearer '.length)).session_id ?? null],
  );
  if (!session) throw new AuthRefusal(403, 'session_not_found', 'Session not found');
  return { id: user.id, email: user.email, sessionId: session.id, isAal2: session.aal === 'aal2' };
}

/** Notes one way in which a session's holder proved who they are, for the `amr` claim. */
export async function recordMethod(database: Database, sessionId: unknown, method: string): Promise<void> {
  await database.query(
    `insert into auth.mfa_amr_claims (session_id, authentication_method) select id, $2 from auth.sessions where id = $1
     on conflict (session_id, authentication_method) do update set updated_at = now()`,
    [sessionId, method],
  );
}

export async function endSessions(database: Database, userId: string, keptSessionId?: string): Promise<void> {
  await database.query('delete from auth.sessions where user_id = $1 and id is distinct from $2', [
    userId,
    keptSessionId ?? null,
  ]);
}
