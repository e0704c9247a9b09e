import { crowd, newEmail, ok, PASSWORD, person, serviceClient, sql, visitor } from '../support';
import { addAuthenticator, codeOf, signedIn } from '../support/sign-in';

const { admin } = serviceClient().auth;

it('creates, finds and deletes a user, and refuses the same address twice', async () => {
  const email = newEmail();
  const { user } = await ok(
    admin.createUser({ email: email.toUpperCase(), password: PASSWORD, email_confirm: true, user_metadata: { a: 1 } }),
  );
  expect((await ok(admin.getUserById(user.id))).user).toMatchObject({ email, user_metadata: { a: 1 } });
  expect(await ok((await signedIn(email)).rpc('my_access'))).toMatchObject({ id: user.id, roles: ['customer'] });
  expect(await codeOf(admin.createUser({ email }))).toBe('email_exists');
  await ok(admin.deleteUser(user.id));
  expect(await codeOf(admin.getUserById(user.id))).toBe('user_not_found');
  expect(await sql('select from public.profiles where id = $1', [user.id])).toEqual([]);
});

it('refuses a bad address, a short password and a bad ban', async () => {
  expect(await codeOf(admin.createUser({ email: 'nobody' }))).toBe('validation_failed');
  expect(await codeOf(admin.createUser({ email: newEmail(), password: 'short' }))).toBe('weak_password');
  expect(await codeOf(admin.createUser({ email: newEmail(), ban_duration: 'for ever' }))).toBe('validation_failed');
});

it('lists users a page at a time', async () => {
  const [first, second] = [
    await ok(admin.listUsers({ perPage: 2 })),
    await ok(admin.listUsers({ page: 2, perPage: 2 })),
  ];
  const [{ total }] = await sql('select count(*)::int as total from auth.users');
  expect(first).toMatchObject({ total, nextPage: 2 });
  expect(new Set([...first.users, ...second.users].map(({ id }) => id)).size).toBe(4);
});

it('sets a new password and signs the person out everywhere', async () => {
  const { id, email, client } = await person();
  await ok(admin.updateUserById(id, { password: 'another good one' }));
  expect((await client.auth.refreshSession()).error).toBeTruthy();
  await signedIn(email, 'another good one');
});

it('lists and clears a lost factor, and never shows its secret', async () => {
  const { id: userId, email, client } = await person();
  const { factorId } = await addAuthenticator(client);
  const { factors } = await ok(admin.mfa.listFactors({ userId }));
  expect(factors).toMatchObject([{ id: factorId, factor_type: 'totp', status: 'verified' }]);
  expect(factors[0]).not.toHaveProperty('secret');
  await ok(admin.mfa.deleteFactor({ userId, id: factorId }));
  expect(await ok((await signedIn(email)).rpc('my_access'))).toMatchObject({ pending: null });
});

it('answers only to the secret key', async () => {
  const [{ id }] = await crowd(1);
  const { client } = await person('admin');
  expect(await codeOf(visitor().auth.admin.listUsers())).toBe('not_admin');
  expect(await codeOf(client.auth.admin.deleteUser(id))).toBe('not_admin');
});
