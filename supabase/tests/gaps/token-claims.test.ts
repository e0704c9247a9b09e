import { decodeJwt } from 'jose';
import { ok, person } from '../support';
import { addAuthenticator } from '../support/sign-in';

it('says in every token how the person signed in, and lists their factors', async () => {
  const { client } = await person();
  const claims = async () => decodeJwt((await ok(client.auth.getSession())).session.access_token);
  expect(await claims()).toMatchObject({ aal: 'aal1', amr: [{ method: 'password', timestamp: expect.any(Number) }] });
  const { factorId } = await addAuthenticator(client);
  await ok(client.auth.refreshSession());
  expect(await claims()).toMatchObject({ aal: 'aal2', amr: [{ method: 'totp' }, { method: 'password' }] });
  expect((await ok(client.auth.getUser())).user.factors).toMatchObject([{ id: factorId, status: 'verified' }]);
});
