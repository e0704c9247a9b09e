import { newEmail, ok, PASSWORD, person, sql, visitor } from '../support';
import { addAuthenticator, codeFor, codeOf, linkMailedTo, redeem, signedIn } from '../support/sign-in';

/*
 * Auth is not ours to change, so where it refuses a repeat, these hold it to the answer that the screen builds on.
 * What the person then sees is in mfe-account/src/journeys.backend.test.tsx.
 */
const secret = { none: 'The form holds a password or a code.' };
const oneTap = { none: 'It is one tap.' };

const deactivate = ({ id }) => sql('update public.profiles set deactivated_at = now() where id = $1', [id]);
const byMember = (send) => async () => {
  const by = await person();
  return { by, send: (client) => send(client, by) };
};
const byVisitor = (send) => async () => {
  const account = await person();
  return { by: { client: visitor() }, account, send: (client) => send(client, account) };
};
const withFactor = (send) => async () => {
  const by = await person();
  const { id: factorId, totp } = await ok(by.client.auth.mfa.enroll({ factorType: 'totp', friendlyName: 'First' }));
  const { id: challengeId } = await ok(by.client.auth.mfa.challenge({ factorId }));
  return { by, send: (client) => send(client, { factorId, challengeId, code: codeFor(totp.secret) }) };
};

const secondTimeGives =
  (code) =>
  async ({ save }) => {
    await ok(save());
    expect(await codeOf(save())).toBe(code);
  };

async function failsOnceSignedOutElsewhere({ by, save }) {
  await sql('delete from auth.sessions where user_id = $1', [by.id]);
  expect((await save()).error).toBeTruthy();
}

async function unlocksNothing({ by, account, save }) {
  await deactivate(account);
  await ok(save());
  expect(await ok(by.client.rpc('my_access'))).toMatchObject({ pending: 'deactivated', roles: [] });
}

async function askForReset({ email }) {
  await sql('update auth.users set recovery_sent_at = null where email = $1', [email]);
  return visitor().auth.resetPasswordForEmail(email);
}

export const writes = {
  'auth.signUp': {
    async arrange() {
      const credentials = { email: newEmail(), password: PASSWORD };
      return {
        by: { client: visitor() },
        credentials,
        send: (client, other) => client.auth.signUp({ ...credentials, ...other }),
      };
    },
    repeat: secondTimeGives('user_already_exists'),
    async stale({ credentials, save }) {
      await ok(save());
      expect(await codeOf(save({ password: 'another good one' }))).toBe('user_already_exists');
      await signedIn(credentials.email);
    },
    async ended({ save }) {
      await deactivate((await ok(save())).user);
      expect(await codeOf(save())).toBe('user_already_exists');
    },
    input: secret,
  },
  'auth.resend': {
    async arrange() {
      const { email } = await person();
      await sql('update auth.users set email_confirmed_at = null where email = $1', [email]);
      return { by: { client: visitor() }, email, send: (client) => client.auth.resend({ type: 'signup', email }) };
    },
    async repeat({ email, save }) {
      await ok(save());
      const link = linkMailedTo(email);
      await sql("update auth.users set confirmation_sent_at = now() + interval '1 hour' where email = $1", [email]);
      expect(await codeOf(save())).toBe('over_email_send_rate_limit');
      await ok(redeem(visitor(), link));
    },
    stale: 'It only mails a link, and none to an address that was confirmed meanwhile.',
    ended: 'Anyone may ask. What the link opens is tried under auth.verifyOtp.',
    input: oneTap,
  },
  'auth.signInWithPassword': {
    arrange: byVisitor((client, { email }) => client.auth.signInWithPassword({ email, password: PASSWORD })),
    repeat: secondTimeGives(undefined),
    stale: 'It only adds a session.',
    ended: unlocksNothing,
    input: secret,
  },
  'auth.signOut': {
    arrange: byMember((client) => client.auth.signOut({ scope: 'others' })),
    repeat: secondTimeGives(undefined),
    stale: 'It only ends sessions.',
    ended: 'Anyone may sign out.',
    input: oneTap,
  },
  'auth.refreshSession': {
    async arrange() {
      const by = await person();
      const { refresh_token } = (await ok(by.client.auth.getSession())).session;
      return { by, send: (client) => client.auth.refreshSession({ refresh_token }) };
    },
    repeat: secondTimeGives(undefined),
    stale: 'It only renews a token.',
    ended: failsOnceSignedOutElsewhere,
    input: { none: 'Nothing is typed.' },
  },
  'auth.resetPasswordForEmail': {
    arrange: byVisitor((_, account) => askForReset(account)),
    async repeat({ account, save }) {
      await ok(save());
      const first = linkMailedTo(account.email);
      await ok(save());
      expect(await codeOf(redeem(visitor(), first))).toBe('otp_expired');
      await ok(redeem(visitor(), linkMailedTo(account.email)));
    },
    stale: 'It only mails a link.',
    ended: 'Anyone may ask. What the link opens is tried under auth.verifyOtp.',
    input: 'reset-address',
  },
  'auth.signInWithOtp': {
    arrange: byMember((client, { email }) =>
      client.auth.signInWithOtp({ email, options: { shouldCreateUser: false } }),
    ),
    async repeat({ by, save }) {
      await ok(save());
      const link = linkMailedTo(by.email);
      await sql("update auth.users set recovery_sent_at = now() + interval '1 hour' where id = $1", [by.id]);
      expect(await codeOf(save())).toBe('over_email_send_rate_limit');
      await ok(redeem(visitor(), link));
    },
    stale: 'It only mails a link.',
    ended: 'Anyone may ask. What the link opens is tried under auth.verifyOtp.',
    input: oneTap,
  },
  'auth.verifyOtp': {
    async arrange() {
      const account = await person();
      await ok(askForReset(account));
      const link = linkMailedTo(account.email);
      return { by: { client: visitor() }, account, send: (client) => redeem(client, link) };
    },
    repeat: secondTimeGives('otp_expired'),
    async stale({ account, save }) {
      await ok(account.client.auth.updateUser({ password: 'another good one' }));
      expect(await codeOf(save())).toBe('otp_expired');
    },
    ended: unlocksNothing,
    input: secret,
  },
  'auth.updateUser': {
    arrange: byMember((client) => client.auth.updateUser({ password: 'another good one' })),
    repeat: secondTimeGives('same_password'),
    async stale({ by, save }) {
      await ok((await signedIn(by.email)).auth.updateUser({ password: 'a newer one still' }));
      expect((await save()).error).toBeTruthy();
      await signedIn(by.email, 'a newer one still');
    },
    ended: failsOnceSignedOutElsewhere,
    input: secret,
  },
  'auth.mfa.enroll': {
    arrange: byMember((client) => client.auth.mfa.enroll({ factorType: 'totp', friendlyName: 'Mine' })),
    async repeat({ by, save }) {
      await ok(save());
      await save();
      expect((await ok(by.client.auth.mfa.listFactors())).all).toMatchObject([{ status: 'unverified' }]);
    },
    async stale({ by, save }) {
      await addAuthenticator(await signedIn(by.email));
      expect((await save()).error).toBeTruthy();
    },
    ended: failsOnceSignedOutElsewhere,
    input: 'second-step-phone',
  },
  'auth.mfa.challenge': {
    arrange: withFactor((client, { factorId }) => client.auth.mfa.challenge({ factorId })),
    repeat: secondTimeGives(undefined),
    stale: 'It only asks for a code.',
    ended: failsOnceSignedOutElsewhere,
    input: oneTap,
  },
  'auth.mfa.verify': {
    arrange: withFactor((client, answer) => client.auth.mfa.verify(answer)),
    repeat: secondTimeGives('mfa_factor_not_found'),
    async stale({ by, save }) {
      await addAuthenticator(by.client);
      expect(await codeOf(save())).toBe('mfa_factor_not_found');
    },
    ended: failsOnceSignedOutElsewhere,
    input: secret,
  },
  'auth.mfa.unenroll': {
    arrange: withFactor((client, { factorId }) => client.auth.mfa.unenroll({ factorId })),
    repeat: secondTimeGives('mfa_factor_not_found'),
    stale: 'It names one method by its id, and a method is never edited.',
    ended: failsOnceSignedOutElsewhere,
    input: oneTap,
  },
};
