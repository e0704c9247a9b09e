import { createAttemptLimit } from '../auth/attempts';
import { authMend, bodyOf } from '../auth/routes';

/** Upstream lets anyone guess passwords without end. */
export const signInLimit = authMend((routes, next) => {
  const attempts = createAttemptLimit();
  routes.post('/token', async (context) => {
    if (context.req.query('grant_type') !== 'password') return next(context.req.raw);
    const email = String((await bodyOf(context)).email)
      .trim()
      .toLowerCase();
    attempts.count(email);
    const reply = await next(context.req.raw);
    if (reply.ok) attempts.forgive(email);
    return reply;
  });
});
