import { decodeJwt, SignJWT } from 'jose';
import { factorsOf } from '../auth/factors';
import { authMend } from '../auth/routes';
import { recordMethod } from '../auth/sessions';
import type { Database } from '../database';

interface User {
  id: string;
}

async function withFactors(database: Database, user: User): Promise<User> {
  const factors = await factorsOf(database, user.id);
  return { ...user, ...(factors.length > 0 && { factors }) };
}

async function assuranceOf(database: Database, sessionId: unknown): Promise<object | undefined> {
  const [claims] = await database.query<object>(
    `select aal, (
       select coalesce(jsonb_agg(
         jsonb_build_object('method', authentication_method, 'timestamp', floor(extract(epoch from c.updated_at)))
         order by c.updated_at desc), '[]')
       from auth.mfa_amr_claims c where session_id = s.id
     ) as amr from auth.sessions s where id = $1`,
    [sessionId],
  );
  return claims;
}

/** Upstream's tokens have no `aal` or `amr`, and its users no `factors`. */
export const tokenClaims = authMend((routes, next, { database, keys }) => {
  routes.on('POST', ['/signup', '/token', '/verify'], async ({ req }) => {
    const reply = await next(req.raw);
    if (!reply.ok) return reply;
    const session = (await reply.json()) as { access_token?: string; user: User };
    if (!session.access_token) return Response.json(session);
    const claims = decodeJwt(session.access_token);
    if (req.query('grant_type') !== 'refresh_token') {
      await recordMethod(database, claims.session_id, req.path.endsWith('/verify') ? 'otp' : 'password');
    }
    const token = await new SignJWT({ ...claims, ...(await assuranceOf(database, claims.session_id)) })
      .setProtectedHeader({ alg: 'HS256', typ: 'JWT' })
      .sign(new TextEncoder().encode(keys.jwtSecret));
    return Response.json({ ...session, access_token: token, user: await withFactors(database, session.user) });
  });

  routes.on(['GET', 'PUT'], '/user', async ({ req }) => {
    const reply = await next(req.raw);
    return reply.ok ? Response.json(await withFactors(database, (await reply.json()) as User)) : reply;
  });
});
