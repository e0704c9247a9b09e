import { execFile } from 'node:child_process';
import { backend, newEmail, ok, person } from '../support';
import { addAuthenticator, signedIn } from '../support/sign-in';

const run = (words, key = backend.secretKey) =>
  new Promise((resolve) => {
    const env = { ...process.env, SUPABASE_URL: backend.url, SUPABASE_SECRET_KEY: key };
    execFile(
      process.execPath,
      ['--import', 'tsx', 'supabase/tools/first-admin.ts', ...words],
      { env },
      (error, out, complaint) =>
        resolve({ status: error?.code ?? 0, complaint, password: /password: (\S+)/.exec(out)?.[1] }),
    );
  });

async function rolesAfterFirstSignIn(email, password) {
  const client = await signedIn(email, password);
  expect(await ok(client.rpc('my_access'))).toMatchObject({ pending: 'onboarding', roles: [] });
  await ok(client.auth.updateUser({ password: 'a password of my own' }));
  return (await ok(client.rpc('my_access'))).roles;
}

it('makes an admin who must first choose a password', async () => {
  const email = `owner+${newEmail()}`;
  const { password } = await run([email.toUpperCase()]);
  expect(await rolesAfterFirstSignIn(email, password)).toEqual(['customer', 'admin']);
});

it('takes over an existing account only when told to, and shuts out whoever held it', async () => {
  const holder = await person();
  await addAuthenticator(holder.client);
  expect(await run([holder.email])).toMatchObject({ status: 1, complaint: expect.stringContaining('--reset') });
  const { password } = await run([holder.email, '--reset']);
  expect(await ok(holder.client.rpc('my_access'))).toBeNull();
  expect(await rolesAfterFirstSignIn(holder.email, password)).toEqual(['customer', 'admin']);
});

it('says what is wrong when the address is missing or the key is the public one', async () => {
  expect(await run([])).toMatchObject({ status: 1, complaint: expect.stringContaining('Usage') });
  expect(await run([newEmail()], backend.publishableKey)).toMatchObject({
    status: 1,
    complaint: expect.stringContaining('No admin was made'),
  });
});
