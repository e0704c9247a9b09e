import { ok, person, sql } from '../support';
import { addAuthenticator, codeFor, codeOf, lastMessageTo, signedIn } from '../support/sign-in';

const levelOf = (client) => ok(client.auth.mfa.getAuthenticatorAssuranceLevel());

it('enrolls an authenticator from a QR code, and ends the sessions that had only a password', async () => {
  const { email, client } = await person();
  const other = await signedIn(email);
  const { id: factorId, totp } = await ok(client.auth.mfa.enroll({ factorType: 'totp', issuer: 'Café #1' }));
  expect(totp.qr_code).toMatch(/^data:image\/svg\+xml;utf-8,<svg[^#]+$/);
  expect(new URL(totp.uri).searchParams.get('issuer')).toBe('Café #1');
  expect(await ok(client.rpc('my_access'))).toMatchObject({ pending: null });
  await ok(client.auth.mfa.challengeAndVerify({ factorId, code: codeFor(totp.secret) }));
  expect(await levelOf(client)).toMatchObject({ currentLevel: 'aal2' });
  expect((await other.auth.refreshSession()).error).toBeTruthy();
});

describe('someone with an authenticator who has given only their password', () => {
  let owner, client, factorId, usedCode, nextCode;

  beforeAll(async () => {
    owner = await person();
    ({ factorId, usedCode, nextCode } = await addAuthenticator(owner.client));
    client = await signedIn(owner.email);
  });

  it('is asked for the second step', async () => {
    expect(await levelOf(client)).toMatchObject({ currentLevel: 'aal1', nextLevel: 'aal2' });
    expect(await ok(client.rpc('my_access'))).toMatchObject({ pending: 'second-step', roles: [], displayName: '' });
  });

  it('can neither remove the factor nor add another', async () => {
    expect(await codeOf(client.auth.mfa.unenroll({ factorId }))).toBe('insufficient_aal');
    expect(await codeOf(client.auth.mfa.enroll({ factorType: 'totp', friendlyName: 'Mine' }))).toBe('insufficient_aal');
  });

  it('cannot use a code twice', async () => {
    expect(await codeOf(client.auth.mfa.challengeAndVerify({ factorId, code: usedCode }))).toBe(
      'mfa_verification_failed',
    );
  });

  it('cannot answer a challenge after five minutes', async () => {
    const { id: challengeId } = await ok(client.auth.mfa.challenge({ factorId }));
    await sql("update auth.mfa_challenges set created_at = now() - interval '301 seconds' where id = $1", [
      challengeId,
    ]);
    expect(await codeOf(client.auth.mfa.verify({ factorId, challengeId, code: nextCode() }))).toBe(
      'mfa_challenge_expired',
    );
  });

  it('gets in with a fresh code, and may then remove the factor', async () => {
    await ok(client.auth.mfa.challengeAndVerify({ factorId, code: nextCode() }));
    expect(await ok(client.rpc('my_access'))).toMatchObject({ pending: null, roles: ['customer'] });
    await ok(client.auth.mfa.unenroll({ factorId }));
    await ok(client.auth.refreshSession());
    expect(await levelOf(client)).toMatchObject({ currentLevel: 'aal1', nextLevel: 'aal1' });
  });
});

it('texts a code to a phone, good once, and not twice in a row', async () => {
  const { client } = await person();
  const { id: factorId } = await ok(client.auth.mfa.enroll({ factorType: 'phone', phone: '+15125550177' }));
  const { id: challengeId } = await ok(client.auth.mfa.challenge({ factorId, channel: 'sms' }));
  expect(await codeOf(client.auth.mfa.challenge({ factorId }))).toBe('over_sms_send_rate_limit');
  const answer = { factorId, challengeId, code: lastMessageTo('+15125550177').match(/: (\d{6})\n/)[1] };
  await ok(client.auth.mfa.verify(answer));
  expect(await levelOf(client)).toMatchObject({ currentLevel: 'aal2' });
  expect((await client.auth.mfa.verify(answer)).error).toBeTruthy();
});

it("stops guessing after ten wrong codes, and hides one person's factor from another", async () => {
  const [{ client }, stranger] = [await person(), await person()];
  const { id: factorId, totp } = await ok(client.auth.mfa.enroll({ factorType: 'totp' }));
  expect(await codeOf(stranger.client.auth.mfa.challenge({ factorId }))).toBe('mfa_factor_not_found');
  const { id: challengeId } = await ok(client.auth.mfa.challenge({ factorId }));
  const answer = (code) => codeOf(client.auth.mfa.verify({ factorId, challengeId, code }));
  for (let guess = 0; guess < 10; guess++) expect(await answer('wrong')).toBe('mfa_verification_failed');
  expect(await answer(codeFor(totp.secret))).toBe('over_request_rate_limit');
});
