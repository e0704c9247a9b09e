/**
 * @jest-environment <rootDir>/shared/checks/browser-environment.js
 * @jest-environment-options {"customExportConditions": ["node"], "url": "http://127.0.0.1"}
 */
import { newEmail, ok, PASSWORD, serviceClient, sql, visitor } from '@pulso/backend/testing';
import { withConfirmingBackend } from '@pulso/backend/testing/confirming';
import { memberRow, walkIn } from '@pulso/backend/testing/members';
import { addAuthenticator, askToMove, followResetLink, linkMailedTo, signedIn } from '@pulso/backend/testing/sign-in';
import { closeStudios, openStudio } from '@pulso/backend/testing/studio';
import { idleForAMinute, loseReplies } from '@pulso/shared/testing/live-tab';
import { screen, waitFor } from '@testing-library/react';
import { fill, openPage, press, savePassword, signIn, whenAt } from './testing/browser';

const NEW_PASSWORD = 'second good password';

async function member(language = 'en', email = newEmail()) {
  const { user } = await ok(serviceClient().auth.admin.createUser({ email, password: PASSWORD, email_confirm: true }));
  await sql(
    `update public.profiles set first_name = 'Inés', last_name = 'Soto', display_name = 'Inés', phone = '+15125550142',
       language = $2, onboarded_at = now() where id = $1`,
    [user.id, language],
  );
  return { id: user.id, email, client: await signedIn(email) };
}

async function changePassword(password) {
  await fill('Current password', PASSWORD);
  await savePassword(password);
}

async function startSignUp(email, at = '/account/sign-up') {
  const tab = await openPage(at);
  await fill('Email', email);
  await fill('Birthday', '2000-01-01');
  return tab;
}

async function finishProfile() {
  await fill('First name', 'Ana');
  await fill('Last name', 'Paz');
  await fill('Phone', '512.555.0142');
  await press('Finish');
}

/** What is the same whether or not addresses are confirmed at sign-up. */
function journeysOfAMember() {
  it('resets a password whose reply is lost, goes on to where it was going, and allows no second one', async () => {
    const { email } = await member();
    await openPage('/account/reset-password?next=%2Fstudio%3Fday%3D2');
    await fill('Email', email);
    await press('Send reset link');
    await screen.findByText('Check your email');
    const { client } = await openPage(linkMailedTo(email));
    loseReplies('PUT /auth/v1/user');
    await savePassword(NEW_PASSWORD);
    await whenAt('/studio?day=2');
    await signedIn(email, NEW_PASSWORD);
    await openPage('/account/reset-password?from=mail', client);
    await screen.findByText(/That link has expired/);
  });

  it('shows a change of address, and finishes it only after its owner signs in', async () => {
    const [{ email, client }, wanted] = [await member(), newEmail()];
    await openPage('/account/profile', client);
    await press('Change email');
    await fill('New email', wanted);
    await fill('Current password', PASSWORD);
    loseReplies('PUT /auth/v1/user');
    await press('Send confirmation link');
    await screen.findByText(/Until you follow it/);
    await screen.findByText(`Changing to ${wanted}`);

    await openPage(linkMailedTo(wanted));
    await press('Sign in', 'link');
    await signIn(email);
    loseReplies('POST /auth/v1/verify');
    await press('Confirm email');
    await whenAt('/account/profile');
    await screen.findByText(wanted);
    expect(screen.queryByText(/Changing to/)).toBeNull();
  });

  it('proves an address from the dashboard, only for its own account, and so claims the record there', async () => {
    const { email, client } = await member('en', `ines+${newEmail()}`);
    const record = await walkIn({ first_name: 'Inés', last_name: 'Soto', email });
    await openPage('/account', client);
    await press('Email me a link');
    await screen.findByText(/The link works for one hour/);

    await openPage(linkMailedTo(email), (await member()).client);
    await screen.findByText(/This link is for another account/);
    await press('Sign out');
    await press('Sign in', 'link');
    await signIn(email);
    await screen.findByText(`One tap confirms that ${email} is yours.`);
    expect(await memberRow(record)).toBeDefined();
    loseReplies('POST /auth/v1/verify');
    await press('Confirm email');
    await whenAt('/account');
    expect(await memberRow(record)).toBeUndefined();
    await signedIn(email);
  });

  it("tells a closed account's owner that the team can reopen it", async () => {
    const { email, client } = await member();
    await ok(client.rpc('close_my_account', { email }));
    await openPage('/account/sign-in');
    await signIn(email);
    await screen.findByText(/Our team can reopen it/);
  });
}

describe('with addresses taken on trust', () => {
  journeysOfAMember();

  it('signs up once, though the reply is lost', async () => {
    await startSignUp(newEmail(), '/account/sign-up?next=/studio');
    await fill('Password', PASSWORD);
    await fill('Confirm password', PASSWORD);
    loseReplies('POST /auth/v1/signup');
    await press('Create account');
    await press('Continue');
    await finishProfile();
    await whenAt('/studio');
  });

  it.each([PASSWORD, NEW_PASSWORD])('says who can reopen a closed account that signs up with %j', async (password) => {
    const { email, client } = await member();
    await ok(client.rpc('close_my_account', { email }));
    await startSignUp(email);
    await fill('Password', password);
    await fill('Confirm password', password);
    await press('Create account');
    await screen.findByText(/our team can reopen it/i);
  });

  it("shows a coach their clients' appointments before deleting the account, though a reply is lost", async () => {
    const [{ coachId, manager }, { id, client }] = [await openStudio(), await member()];
    await sql("insert into public.user_roles (user_id, role) values ($1, 'coach')", [id]);
    await sql('update public.coaches set user_id = $1 where id = $2', [id, coachId]);
    await sql(
      "insert into public.appointments (user_id, coach_id, kind, starts_at) values ($1, $2, 'personal-training', now() + interval '1 day')",
      [manager.id, coachId],
    );
    const closed = () => sql('select from public.profiles where id = $1 and closed_at is not null', [id]);
    await openPage('/account/profile', client);
    await press('Delete account');
    await fill('Current password', PASSWORD);
    await press('Delete my account');
    await screen.findByText('1 booking will be canceled.');
    await press('Back');
    await press('Delete my account');
    await screen.findByText('1 booking will be canceled.');
    expect(await closed()).toHaveLength(0);
    loseReplies('POST /rest/v1/rpc/write_if_agreed');
    await press('Cancel bookings');
    await screen.findByText('Your account is closed');
    expect(await closed()).toHaveLength(1);
    await closeStudios();
  });

  it('says that a password changed when the reply is lost', async () => {
    const { email, client } = await member();
    await openPage('/account/profile', client);
    await press('Change password');
    loseReplies('PUT /auth/v1/user');
    await changePassword(NEW_PASSWORD);
    await screen.findByText('Password changed');
    await signedIn(email, NEW_PASSWORD);
  });

  it('says which password was saved when another is typed after an outage', async () => {
    await openPage('/account/profile', (await member()).client);
    await press('Change password');
    const reconnect = loseReplies('PUT /auth/v1/user', { staysDown: true });
    await changePassword(NEW_PASSWORD);
    await screen.findByText('Error Changing Password');
    reconnect();
    await changePassword('a third good password');
    await screen.findByText(/Your earlier try went through/);
  });

  it('takes a code whose reply is lost', async () => {
    const { email, client } = await member();
    const { nextCode } = await addAuthenticator(client);
    await openPage('/account/sign-in?next=/studio');
    await signIn(email);
    await fill('6-digit code', nextCode());
    loseReplies('/verify');
    await press('Verify');
    await whenAt('/studio');
  });

  it('asks for the code before a reset link changes the password', async () => {
    const { email, client } = await member();
    const { nextCode } = await addAuthenticator(client);
    await ok(visitor().auth.resetPasswordForEmail(email));
    await openPage(linkMailedTo(email));
    await savePassword(NEW_PASSWORD);
    await fill('6-digit code', nextCode());
    await press('Verify');
    await screen.findByText('Password changed');
    await signedIn(email, NEW_PASSWORD);
  });

  it('cancels a change of address', async () => {
    const owner = await member();
    const { wanted } = await askToMove(owner);
    await openPage('/account/profile', owner.client);
    await press('Cancel change');
    await screen.findByText(`Your email won't change to ${wanted}`);
    expect(screen.queryByText(/Changing to/)).toBeNull();
  });

  it("switches to the profile's language on signing in", async () => {
    const { email } = await member('es');
    await openPage('/account/sign-in?next=/account/profile');
    await signIn(email);
    await screen.findByRole('heading', { name: 'Ajustes de perfil' });
  });

  it('saves only the details that were changed, and again after that', async () => {
    const { id, client } = await member();
    await openPage('/account/profile', client);
    await fill('First name', ' Ana ');
    await sql("update public.profiles set last_name = 'Paz' where id = $1", [id]);
    await press('Save changes');
    await screen.findByText('Profile updated');
    await fill('First name', 'Anita');
    await press('Save changes');
    const names = () => sql('select first_name, last_name from public.profiles where id = $1', [id]);
    await waitFor(async () => expect(await names()).toEqual([{ first_name: 'Anita', last_name: 'Paz' }]));
  });

  const resetElsewhere = async ({ email }) =>
    ok((await followResetLink(email)).auth.updateUser({ password: NEW_PASSWORD }));

  async function closeElsewhere({ email }) {
    const device = await signedIn(email);
    await ok(device.rpc('close_my_account', { email }));
    await ok(device.auth.signOut({ scope: 'others' }));
  }

  it.each([
    ['a reset', 'a save', resetElsewhere, () => press('Save changes')],
    [
      'a reset',
      'a check of the password',
      resetElsewhere,
      () => press('Change password').then(() => changePassword(NEW_PASSWORD)),
    ],
    ['a deletion', 'a download', closeElsewhere, () => press('Download my data')],
  ])("drops another tab's data after %s, at %s, and does not blame the server", async (_, __, end, act) => {
    const owner = await member();
    await openPage('/account/profile', owner.client);
    await screen.findByText('Add a method to turn it on.');
    await end(owner);
    await act();
    await screen.findByText('Signed out here');
    expect(document.body).not.toHaveTextContent(new RegExp(`${owner.email}|on our side`));
  });
});

describe('with addresses confirmed at sign-up', () => {
  withConfirmingBackend();
  journeysOfAMember();

  it('has the person who confirms choose the password, and goes on to where they were going', async () => {
    const email = newEmail();
    await ok(
      visitor().auth.signUp({ email, password: "a stranger's choice", options: { data: { birthday: '1990-05-17' } } }),
    );
    await sql("update auth.users set confirmation_sent_at = now() - interval '2 minutes' where email = $1", [email]);
    await startSignUp(email, '/account/sign-up?next=%2Fstudio%3Fday%3D2%26coach%3Dana');
    await screen.findByText(/then you'll choose your password/);
    await press('Create account');
    await screen.findByText(/our team can reopen it/);
    await openPage(linkMailedTo(email));
    await press('Confirm email');
    await press('Continue');
    await savePassword(NEW_PASSWORD);
    await finishProfile();
    await whenAt('/studio?day=2&coach=ana');
    await signedIn(email, NEW_PASSWORD);
  });

  it('sends the link again, but not within a minute of the last', async () => {
    const email = newEmail();
    const sentAt = (offset) =>
      sql('update auth.users set confirmation_sent_at = now() + $2::text::interval where email = $1', [email, offset]);
    await startSignUp(email, '/account/sign-up?next=%2Fstudio');
    await screen.findByText(/then you'll choose your password/);
    await press('Create account');
    await screen.findByText(/our team can reopen it/);
    const first = linkMailedTo(email).href;
    const button = screen.getByRole('button', { name: 'Send the link again' });
    await sentAt('-2 minutes');
    await press('Send the link again');
    expect(button).toHaveAttribute('aria-disabled', 'true');
    expect(button).toHaveAccessibleDescription(/one link a minute/);
    await idleForAMinute();
    expect(button).toHaveAccessibleDescription('You can ask for another link now.');
    expect([linkMailedTo(email).href, screen.queryByText(/a new link should arrive/)]).toEqual([first, null]);
    await press('Send the link again');
    await screen.findByText(/a new link should arrive/);
    await screen.findByText(/one link a minute/);
    expect(button).toHaveAttribute('aria-disabled', 'true');
    expect(button).toBeEnabled();
    expect(linkMailedTo(email).href).not.toBe(first);
    await openPage(linkMailedTo(email));
    await press('Confirm email');
    await whenAt('/account/welcome?next=%2Fstudio');
  });

  it.each([
    ['a new address', async () => newEmail()],
    ["a member's", async () => (await member()).email],
  ])('gives %s the same answers, however soon it asks again', async (_, address) => {
    const email = await address();
    const keepTooSoon = (column) =>
      sql(`update auth.users set ${column} = now() + interval '1 hour' where email = $1`, [email]);
    await startSignUp(email);
    await screen.findByText(/then you'll choose your password/);
    await press('Create account');
    await screen.findByText(/our team can reopen it/);
    await keepTooSoon('confirmation_sent_at');
    await press(/Nothing arrived/);
    await press('Create account');
    await screen.findByText(/one link a minute/);
    await idleForAMinute();
    await press('Send the link again');
    await screen.findByText(/a new link should arrive/);

    await keepTooSoon('recovery_sent_at');
    await openPage('/account/reset-password');
    await fill('Email', email);
    await press('Send reset link');
    await screen.findByText('Check your email');
  });
});

describe('what only hosted Auth refuses', () => {
  const network = globalThis.fetch;
  afterEach(() => void (globalThis.fetch = network));

  function refuse(path, code, error_code) {
    globalThis.fetch = async (url, request) =>
      String(url).includes(`/auth/v1/${path}`)
        ? Response.json({ code, error_code, msg: 'Refused' }, { status: code })
        : network(url, request);
  }

  it.each([
    [400, 'captcha_failed', /A security check on our side/],
    [429, 'over_request_rate_limit', /from this network/],
  ])('does not blame the password for %i %s', async (status, code, words) => {
    const { email, client } = await member();
    refuse('token?grant_type=password', status, code);
    await openPage('/account/sign-in');
    await signIn(email);
    await screen.findByText(words);
    await openPage('/account/profile', client);
    await press('Change password');
    await changePassword(NEW_PASSWORD);
    await screen.findByText(words);
  });

  it("does not say that a mail was sent once the hour's mail has run out", async () => {
    refuse('recover', 429, 'over_email_send_rate_limit');
    await openPage('/account/reset-password');
    await fill('Email', newEmail());
    await press('Send reset link');
    await screen.findByText(/We can't send an email right now.*in an hour/);
  });
});
