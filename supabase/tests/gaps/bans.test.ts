import { ok, PASSWORD, person, serviceClient, visitor } from '../support';
import { codeOf, signedIn } from '../support/sign-in';

it('keeps a banned person out until the ban is lifted', async () => {
  const { admin } = serviceClient().auth;
  const { id, email, client } = await person();
  await ok(admin.updateUserById(id, { ban_duration: '876000h' }));
  expect(await codeOf(client.auth.refreshSession())).toBe('user_banned');
  expect(await codeOf(visitor().auth.signInWithPassword({ email, password: PASSWORD }))).toBe('user_banned');
  await ok(admin.updateUserById(id, { ban_duration: 'none' }));
  await signedIn(email);
});
