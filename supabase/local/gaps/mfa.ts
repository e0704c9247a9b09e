import type { Context } from 'hono';
import { createAttemptLimit } from '../auth/attempts';
import { answerChallenge, challenge } from '../auth/challenges';
import { enroll } from '../auth/enroll';
import { deleteFactor, isVerified, methodOf, requireFactor, type Factor } from '../auth/factors';
import { authMend, AuthRefusal, bodyOf } from '../auth/routes';
import { recordMethod, requireCaller, type Caller } from '../auth/sessions';
import type { BackendParts } from '../front';

/** Raises the session to aal2, ends the person's aal1 sessions and their other unfinished factors, and issues tokens. */
async function raiseSession(parts: BackendParts, caller: Caller, factor: Factor): Promise<Response> {
  const { database, keys, siteUrl, fetch } = parts;
  await recordMethod(database, caller.sessionId, methodOf(factor.factor_type));
  const [latest] = await database.query<{ token: string }>(
    `with verified as (update auth.mfa_factors set status = 'verified', updated_at = now() where id = $3),
     dropped as (delete from auth.mfa_factors where user_id = $1 and id <> $3 and status = 'unverified'),
     raised as (update auth.sessions set aal = 'aal2', factor_id = $3 where id = $2),
     ended as (delete from auth.sessions where user_id = $1 and id <> $2 and aal <> 'aal2')
     select token from auth.refresh_tokens where session_id = $2 and not revoked order by created_at desc limit 1`,
    [caller.id, caller.sessionId, factor.id],
  );
  return fetch(
    new Request(`${siteUrl}/auth/v1/token?grant_type=refresh_token`, {
      method: 'POST',
      headers: { apikey: keys.publishableKey, 'content-type': 'application/json' },
      body: JSON.stringify({ refresh_token: latest?.token }),
    }),
  );
}

/** Upstream has no multi-factor routes. */
export const mfa = authMend((routes, _next, parts) => {
  const attempts = createAttemptLimit();

  async function subjectOf({ req }: Context): Promise<[Caller, Factor]> {
    const caller = await requireCaller(parts, req.raw);
    return [caller, await requireFactor(parts.database, caller.id, req.param('id'))];
  }

  routes.post('/factors', async (context) =>
    Response.json(await enroll(parts, await requireCaller(parts, context.req.raw), await bodyOf(context))),
  );

  routes.post('/factors/:id/challenge', async (context) => {
    const [, factor] = await subjectOf(context);
    return Response.json(await challenge(parts, factor));
  });

  routes.post('/factors/:id/verify', async (context) => {
    const [caller, factor] = await subjectOf(context);
    const { challenge_id, code } = await bodyOf(context);
    attempts.count(caller.id);
    await answerChallenge(parts.database, factor, challenge_id, String(code));
    attempts.forgive(caller.id);
    return raiseSession(parts, caller, factor);
  });

  routes.delete('/factors/:id', async (context) => {
    const [caller, factor] = await subjectOf(context);
    if (isVerified(factor) && !caller.isAal2) {
      throw new AuthRefusal(422, 'insufficient_aal', 'AAL2 required to unenroll verified factor');
    }
    await deleteFactor(parts.database, factor);
    return Response.json({ id: factor.id });
  });
});
