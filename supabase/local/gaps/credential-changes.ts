import { factorsOf, isVerified } from '../auth/factors';
import { authMend, AuthRefusal, bodyOf } from '../auth/routes';
import { endSessions, requireCaller } from '../auth/sessions';
import { checkPasswordLength } from '../auth/user-changes';

/** Upstream changes a password or e-mail without the second step, and leaves other devices signed in afterwards. */
export const credentialChanges = authMend((routes, next, parts) => {
  routes.put('/user', async (context) => {
    const { password, email } = await bodyOf(context);
    if (password === undefined && email === undefined) return next(context.req.raw);
    const caller = await requireCaller(parts, context.req.raw);
    if (!caller.isAal2 && (await factorsOf(parts.database, caller.id)).some(isVerified)) {
      throw new AuthRefusal(401, 'insufficient_aal', 'AAL2 session is required to update email or password');
    }
    if (password !== undefined) checkPasswordLength(password);
    const reply = await next(context.req.raw);
    if (reply.ok && password !== undefined) await endSessions(parts.database, caller.id, caller.sessionId);
    return reply;
  });
});
