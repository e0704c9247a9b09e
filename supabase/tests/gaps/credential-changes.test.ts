import { newEmail, ok, person } from '../support';
import { addAuthenticator, codeOf, signedIn } from '../support/sign-in';

it('needs the second step to change a password or an address', async () => {
  const { email, client } = await person();
  await addAuthenticator(client);
  const halfway = await signedIn(email);
  expect(await codeOf(halfway.auth.updateUser({ password: 'another good one' }))).toBe('insufficient_aal');
  expect(await codeOf(halfway.auth.updateUser({ email: newEmail() }))).toBe('insufficient_aal');
  await ok(client.auth.updateUser({ password: 'another good one' }));
});

it('signs other devices out when the password changes', async () => {
  const { email, client } = await person();
  const other = await signedIn(email);
  await ok(client.auth.updateUser({ password: 'another good one' }));
  expect((await other.from('profiles').select()).data ?? []).toEqual([]);
  expect(await ok(client.from('profiles').select('email'))).toEqual([{ email }]);
});

it('refuses a password longer than its hash can hold', async () => {
  const { client } = await person();
  expect(await codeOf(client.auth.updateUser({ password: 'ñ'.repeat(37) }))).toBe('validation_failed');
});
