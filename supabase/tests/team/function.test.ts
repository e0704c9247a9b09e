import { randomUUID } from 'node:crypto';
import { createHandler } from '../../functions/team/handler';
import { backend, crowd, newEmail, ok, person, sql, visitor } from '../support';
import { addAuthenticator, codeOf, signedIn } from '../support/sign-in';

async function ask(client, body) {
  const { data, error } = await client.functions.invoke('team', { body: { request: randomUUID(), ...body } });
  return data ?? { refused: (await error.context.json()).message };
}

const newHire = (changes) => ({
  action: 'add',
  request: randomUUID(),
  email: newEmail(),
  firstName: 'María José',
  lastName: "D'Ávila-Ruiz",
  rates: { barista: 1550 },
  ...changes,
});

const accountsOf = (email) => sql('select id from auth.users where email = $1', [email]);

let manager;
let admin;

beforeAll(async () => ([[manager], [admin]] = [await crowd(1, 'manager'), await crowd(1, 'admin')]));

it('adds a team member whose temporary password unlocks nothing until it is changed', async () => {
  const hire = newHire();
  const { password } = await ask(manager.client, { ...hire, email: ` ${hire.email.toUpperCase()} ` });
  const client = await signedIn(hire.email, password);
  expect(await codeOf(client.rpc('my_clock'))).toBe('42501');
  await ok(client.auth.updateUser({ password: 'a password of my own' }));
  expect((await ok(client.rpc('my_clock'))).roles).toEqual([{ role: 'barista', rateCents: 1550 }]);
  expect((await ok(client.rpc('my_access'))).displayName).toBe("María José D'Ávila-Ruiz");

  await ask(manager.client, hire);
  await ok((await signedIn(hire.email, 'a password of my own')).rpc('my_clock'));
});

it('answers copies of a request with one account and one password', async () => {
  const hire = newHire();
  const answers = [
    ...(await Promise.all([1, 2].map(() => ask(manager.client, hire)))),
    await ask(manager.client, hire),
  ];
  const [{ id }] = await accountsOf(hire.email);
  expect(answers).toEqual(Array(3).fill({ person: id, password: answers[0].password }));
  expect((await ok(manager.client.rpc('team_log', { person: id }))).total).toBe(2);
  expect(await ask(admin.client, hire)).toEqual({ refused: 'email_taken' });
});

it('finishes a request that was cut off after the account was made', async () => {
  const [caller, hire] = [await person('manager'), newHire()];
  const { session } = await ok(caller.client.auth.getSession());
  const failing = (url, init) =>
    url.includes('finish_access_change') ? new Response(null, { status: 503 }) : fetch(url, init);
  const reply = await createHandler({ supabaseUrl: backend.url, secretKey: backend.secretKey, fetch: failing })(
    new Request(backend.url, {
      method: 'POST',
      headers: { apikey: backend.publishableKey, authorization: `Bearer ${session.access_token}` },
      body: JSON.stringify(hire),
    }),
  );
  expect(reply.status).toBe(503);
  await ask(caller.client, hire);
  const { people } = await ok(manager.client.rpc('find_people', { words: hire.email }));
  expect(people).toMatchObject([{ status: 'invited', rates: { barista: 1550 } }]);
});

it.each([
  ['admin_only', { rates: { manager: 2500 } }],
  ['bad_roles', { rates: {} }],
  ['bad_rate', { rates: { coach: -5 } }],
  ['bad_email', { email: 'nobody' }],
  ['bad_name', { firstName: '  ' }],
  ['bad_name', { lastName: 'x'.repeat(101) }],
  ['bad_request', { request: 'soon' }],
  ['bad_request', { action: 'constructor' }],
  ['bad_request', { padding: 'x'.repeat(20_000) }],
])('answers %s and makes no account (%#)', async (refused, fault) => {
  const hire = newHire(fault);
  expect(await ask(manager.client, hire)).toEqual({ refused });
  expect(await accountsOf(hire.email)).toEqual([]);
});

it('does nothing for a visitor, a member, a barista or a deactivated manager', async () => {
  const [[member], [barista], [former]] = [await crowd(1), await crowd(1, 'barista'), await crowd(1, 'manager')];
  await ok(admin.client.rpc('set_active', { person: former.id, is_active: false }));
  for (const client of [visitor(), member.client, barista.client, former.client]) {
    for (const body of [
      newHire(),
      { action: 'issue-password', person: barista.id },
      { action: 'clear-factors', person: barista.id },
    ]) {
      expect((await ask(client, body)).refused).toMatch(/not_allowed|permission denied/);
    }
  }
});

it('issues a new temporary password, which ends the old one and its sessions', async () => {
  const barista = await person('barista');
  const { password } = await ask(admin.client, { action: 'issue-password', person: barista.id });
  expect(await ok(barista.client.rpc('my_access'))).toBeNull();
  await expect(signedIn(barista.email)).rejects.toThrow('invalid_credentials');
  expect((await ok((await signedIn(barista.email, password)).rpc('my_access'))).pending).toBe('onboarding');
});

it("gives a manager no way into an admin's, a member's or their own account", async () => {
  const issue = async ({ id }) => (await ask(manager.client, { action: 'issue-password', person: id })).refused;
  const [member] = await crowd(1);
  expect([await issue(admin), await issue(member), await issue(manager)]).toEqual([
    'admin_only',
    'not_on_team',
    'own_account',
  ]);
  expect(await ask(manager.client, newHire({ email: member.email }))).toEqual({ refused: 'email_taken' });
});

it('lets a manager issue a password to a hire, and not to a member who was given a role', async () => {
  const [hire, [member]] = [newHire(), await crowd(1)];
  const { person: hired } = await ask(manager.client, hire);
  await ok(manager.client.rpc('set_roles', { person: member.id, rates: { barista: 1500 }, seen: {} }));
  const issue = (id) => ask(manager.client, { action: 'issue-password', person: id });
  expect(await issue(member.id)).toEqual({ refused: 'not_added_by_team' });
  expect((await ok((await signedIn(hire.email, (await issue(hired)).password)).rpc('my_access'))).pending).toBe(
    'onboarding',
  );
});

it('lets an admin, and no manager, clear a lost factor, and signs the lost device out', async () => {
  const member = await person();
  await addAuthenticator(member.client);
  const clear = { action: 'clear-factors', person: member.id };
  expect(await ask(manager.client, clear)).toEqual({ refused: 'not_allowed' });
  expect(await ask(admin.client, clear)).toEqual({ person: member.id });
  expect(await ok(member.client.rpc('my_access'))).toBeNull();
  expect((await ok((await signedIn(member.email)).rpc('my_access'))).pending).toBeNull();
});

it('answers a browser on the site’s own origin, which on hosted Supabase is another one', async () => {
  const handle = createHandler({ supabaseUrl: backend.url, secretKey: backend.secretKey, fetch });
  const asked = { 'access-control-request-headers': 'apikey, authorization' };
  const preflight = await handle(new Request(backend.url, { method: 'OPTIONS', headers: asked }));
  const refusal = await handle(new Request(backend.url, { method: 'POST' }));
  expect(preflight.headers.get('access-control-allow-headers')).toBe('apikey, authorization');
  expect(
    [preflight, refusal].map(({ status, headers }) => [status, headers.get('access-control-allow-origin')]),
  ).toEqual([
    [204, '*'],
    [401, '*'],
  ]);
});
