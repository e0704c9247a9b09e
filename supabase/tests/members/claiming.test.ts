import { givePass } from '../passes/passes';
import { crowd, newEmail, ok, PASSWORD, sql, visitor } from '../support';
import { withConfirmingBackend } from '../support/confirming';
import { askToMove, followResetLink, linkMailedTo, redeem, signedIn } from '../support/sign-in';
import { bornYearsAgo, memberRow, walkIn } from './members';

withConfirmingBackend();

const imported = (email, details) =>
  walkIn({ source: 'import', first_name: 'Inés', last_name: 'Roca', email, ...details });
const passesOf = ({ id }) => sql('select id from public.passes where member_id = $1', [id]);

async function signUp(email, birthday = '1990-05-17') {
  const { user } = await ok(visitor().auth.signUp({ email, password: PASSWORD, options: { data: { birthday } } }));
  return user;
}

async function confirm(email) {
  const client = visitor();
  await ok(redeem(client, linkMailedTo(email)));
  await ok(client.auth.updateUser({ password: PASSWORD }));
  return client;
}

async function join(email, birthday) {
  return { ...(await signUp(email, birthday)), client: await confirm(email) };
}

it('gives an imported member their credits only once their address is confirmed, and fills in their profile', async () => {
  const email = newEmail();
  const record = await imported(email.toUpperCase(), { phone: '+13125550163', language: 'es' });
  const pass = await givePass(record.id);
  const account = await signUp(email);
  expect(await passesOf(account)).toEqual([]);

  const { profile, member } = await ok((await confirm(email)).rpc('export_my_data'));
  expect(member).toMatchObject({ source: 'import', passes: [{ id: pass, left: 10 }] });
  expect(profile).toMatchObject({
    display_name: 'Inés Roca',
    phone: '+13125550163',
    birthday: '1990-05-17',
    onboarded_at: null,
  });
  expect(await memberRow(record)).toBeUndefined();
});

it('gives nothing for an address that was taken on trust, until a reset link proves it', async () => {
  const [account] = await crowd(1);
  const record = await imported(account.email, { first_name: 'Test' });
  await sql('update auth.users set last_sign_in_at = now() where id = $1', [account.id]);
  expect(await memberRow(record)).toBeDefined();
  await sql("update auth.users set role = 'authenticated', aud = 'authenticated' where id = $1", [account.id]);
  await followResetLink(account.email);
  expect(await memberRow(record)).toBeUndefined();
});

it('gives the record at a new address, and never the one at an old address that was not proven', async () => {
  const account = await join(newEmail());
  await sql('update public.profiles set email_proven_at = null where id = $1', [account.id]);
  const { wanted, link, approve } = await askToMove(account);
  const [atOld, atNew] = [await imported(account.email), await imported(wanted)];
  await ok(approve());
  await ok(redeem(visitor(), link));
  expect(await memberRow(atOld)).toBeDefined();
  expect(await memberRow(atNew)).toBeUndefined();
});

it('gives a record that was made after the account at the next sign-in, unless it is plainly or decidedly another person', async () => {
  const account = await join(newEmail());
  await sql("update public.profiles set first_name = 'Ines María' where id = $1", [account.id]);
  const [spouse, namesake] = [await imported(account.email, { first_name: 'Luis' }), await imported(account.email)];
  await sql('select private.keep_apart($1, $2)', [account.id, namesake.id]);
  await signedIn(account.email);
  expect([await memberRow(spouse), await memberRow(namesake)]).not.toContain(undefined);

  await sql('select private.keep_apart($1, $2)', [account.id, spouse.id]);
  const own = await imported(account.email);
  await signedIn(account.email);
  expect(await memberRow(own)).toBeUndefined();
});

it.each([
  ['two records share the address', [{}, { first_name: 'Luis' }]],
  ['the record was born in another year', [{ birthday: '1962-05-17' }]],
])('leaves it to a manager when %s', async (_, people) => {
  const [[manager], email] = [await crowd(1, 'manager'), newEmail()];
  for (const details of people) await imported(email, details);
  const { id } = await join(email);
  expect((await ok(manager.client.rpc('member_record', { member: id }))).duplicates).toHaveLength(people.length);
});

it('makes an adult the guardian of a young child at their address, and a teenager not', async () => {
  const emails = [newEmail(), newEmail()];
  const birthday = await bornYearsAgo(8);
  const children = [await imported(emails[0], { birthday }), await imported(emails[1], { birthday })];
  const own = await imported(emails[0]);
  const adult = await join(emails[0]);
  await join(emails[1], await bornYearsAgo(15));
  expect(await memberRow(own)).toBeUndefined();
  expect(await memberRow(children[0])).toMatchObject({ guardian_id: adult.id });
  expect(await memberRow(children[1])).toMatchObject({ guardian_id: null });
});
