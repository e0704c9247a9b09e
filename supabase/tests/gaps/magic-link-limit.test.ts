import { ok, person, sql, visitor } from '../support';
import { codeOf } from '../support/sign-in';

it('mails an address one magic link a minute, however it is capitalised', async () => {
  const { id, email } = await person();
  const ask = () => visitor().auth.signInWithOtp({ email: email.toUpperCase() });
  const sentAt = (offset) =>
    sql('update auth.users set recovery_sent_at = now() + $2::text::interval where id = $1', [id, offset]);
  await sentAt('1 hour');
  expect(await codeOf(ask())).toBe('over_email_send_rate_limit');
  await sentAt('-61 seconds');
  await ok(ask());
});
