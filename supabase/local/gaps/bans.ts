import { authMend, AuthRefusal } from '../auth/routes';
import { endSessions } from '../auth/sessions';

/** Upstream signs in and refreshes a banned user. */
export const bans = authMend((routes, next, { database }) => {
  routes.on('POST', ['/token', '/verify'], async ({ req }) => {
    const reply = await next(req.raw);
    if (!reply.ok) return reply;
    const { user } = (await reply.clone().json()) as { user: { id: string } };
    const banned = await database.query('select from auth.users where id = $1 and banned_until > now()', [user.id]);
    if (banned.length === 0) return reply;
    await endSessions(database, user.id);
    throw new AuthRefusal(400, 'user_banned', 'User is banned');
  });
});
