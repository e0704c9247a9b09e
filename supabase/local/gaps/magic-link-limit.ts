import { authMend, AuthRefusal, bodyOf } from '../auth/routes';

/** Upstream mails an address one reset link a minute, but any number of magic links, each of which voids the last. */
export const magicLinkLimit = authMend((routes, next, { database }) => {
  routes.on('POST', ['/otp', '/magiclink'], async (context) => {
    const { email } = await bodyOf(context);
    const [justMailed] = await database.query(
      "select id from auth.users where email = lower($1) and recovery_sent_at > now() - interval '1 minute'",
      [typeof email === 'string' ? email : ''],
    );
    if (justMailed)
      throw new AuthRefusal(429, 'over_email_send_rate_limit', 'You can only request this after a minute.');
    return next(context.req.raw);
  });
});
