import { randomUUID } from 'node:crypto';
import { creditsLeft, givePass, withdrawOffers } from '../passes/passes';
import { book, closeStudios, openStudio, refusal, statuses } from '../studio/studio';
import { crowd, newEmail, ok, serviceClient, sql } from '../support';
import { tablesMentioning } from '../support/mentions';
import { giveHistory } from './history';
import { bornYearsAgo, childOf, memberRow, seat, walkIn } from './members';

let studio, classId;

beforeEach(async () => {
  studio = await openStudio();
  classId = await studio.addClass();
});
afterEach(withdrawOffers);
afterAll(closeStudios);

const send = (name, args) => studio.manager.client.rpc(name, args);
const recordOf = ({ id }) => ok(send('member_record', { member: id }));
const erase = async (member) => send('erase_member', { member: member.id, seen: (await recordOf(member)).holds });

async function household(parent) {
  const child = await childOf(parent, { last_name: randomUUID() });
  const receipt = await giveHistory(studio, parent, classId);
  await giveHistory(studio, child, classId);
  return { child, receipt };
}

it.each([
  [{ first_name: ' ' }, 'missing_name'],
  [{ last_name: 'a'.repeat(101) }, 'name_too_long'],
  [{ email: 'luz@example' }, 'invalid_email'],
  [{ phone: '555' }, 'invalid_phone'],
  [{ birthday: '2999-01-01' }, 'invalid_birthday'],
  [{ guardian_id: randomUUID() }, 'member_gone'],
])('says what is wrong with the details %#', async (details, code) => {
  const args = { member_id: randomUUID(), details: { first_name: 'Luz', ...details } };
  expect(await refusal(send('add_member', args))).toBe(code);
});

it("adds a young child only with a guardian, whose pack then pays for the child's seat", async () => {
  const [parent, details] = [await walkIn(), { first_name: 'Eva', birthday: await bornYearsAgo(8) }];
  expect(await refusal(send('add_member', { member_id: randomUUID(), details }))).toBe('needs_guardian');
  const [pack, child] = [await givePass(parent.id), await walkIn(details)];
  await seat(classId, child);
  const choose = (guardian_id) => send('save_member', { member: child.id, changes: { guardian_id }, seen: {} });
  expect(await refusal(choose(child.id))).toBe('bad_guardian');
  await ok(choose(parent.id));
  expect(await creditsLeft(pack)).toBe(9);
  expect(await refusal(choose(null))).toBe('needs_guardian');
});

it('leaves an account to its owner to change or delete', async () => {
  const [ana] = await crowd(1);
  const changes = { first_name: 'Luz' };
  expect(await refusal(send('save_member', { member: ana.id, changes, seen: {} }))).toBe('member_has_account');
  expect(await refusal(erase(ana))).toBe('member_has_account');
});

it('leads a link to a merged record to the one that was kept, with its notes', async () => {
  const [[ana], twin] = [await crowd(1), await walkIn()];
  await giveHistory(studio, twin, classId);
  await ok(send('merge_members', { kept: twin.id, dropped: ana.id }));
  expect(await recordOf(twin)).toMatchObject({
    id: ana.id,
    credits: 9,
    notes: [{ body: 'Bad knee.', writtenBy: `Test ${studio.manager.id.slice(0, 8)}` }],
    holds: { bookings: 1, passes: 1, purchases: 1 },
  });
});

it('downloads passes, their ledger, the waiver, notes and the same of each child, for the member as for a manager', async () => {
  const [ana] = await crowd(1);
  await household(ana);
  const file = {
    passes: [{ left: 9, ledger: [{ reason: 'sale' }, { reason: 'booking', class: { classId } }] }],
    waiver: { acceptedAt: expect.any(String) },
    staffNotes: [{ note: 'Bad knee.' }],
  };
  const whole = { ...file, children: [{ ...file, firstName: 'Kid', bookings: [{ classId }], purchases: [{}] }] };
  expect((await ok(ana.client.rpc('export_my_data'))).member).toMatchObject(whole);
  expect(await ok(send('member_data', { member: ana.id }))).toMatchObject(whole);
});

it('erases a member and their children, frees their seats, and keeps their sales without them', async () => {
  const [parent, [ben]] = [await walkIn({ last_name: randomUUID(), email: newEmail() }), await crowd(1)];
  const { child, receipt } = await household(parent);
  await ok(send('invite_member', { member: parent.id }));
  await ok(book(ben, classId));
  await ok(erase(parent));
  expect(await recordOf(parent)).toBeNull();
  expect(await tablesMentioning(parent.last_name, parent.email, child.last_name)).toEqual([]);
  expect(await tablesMentioning(parent.id, child.id)).toEqual(['private.former_members']);
  expect(await statuses(classId)).toEqual([{ user_id: ben.id, status: 'booked' }]);
  expect(await sql('select member_id from public.sales where id = $1', [receipt.id])).toEqual([{ member_id: null }]);
});

it("gives a guardian's credit back when their child is erased", async () => {
  const parent = await walkIn();
  const [pack, child] = [await givePass(parent.id), await childOf(parent)];
  await seat(classId, child);
  await ok(erase(child));
  expect(await creditsLeft(pack)).toBe(10);
  expect(await memberRow(parent)).toBeDefined();
});

it("purges an account's children, passes, ledger, notes and waivers with it", async () => {
  const [[ana], twin] = [await crowd(1), await walkIn()];
  const { child } = await household(ana);
  await ok(send('merge_members', { kept: ana.id, dropped: twin.id }));
  const passes = await sql('select id from public.passes where member_id in ($1, $2)', [ana.id, child.id]);
  await ok(ana.client.rpc('close_my_account', { email: ana.email }));
  await sql("update public.profiles set closed_at = now() - interval '91 days' where id = $1", [ana.id]);
  await ok(serviceClient().rpc('purge_account', { person: ana.id }));
  expect(await tablesMentioning(ana.id, child.last_name, ...passes.map(({ id }) => id))).toEqual([]);
});

it('lets an operator delete an open account whose household holds paid seats', async () => {
  const [ana] = await crowd(1);
  const { child } = await household(ana);
  await sql('delete from auth.users where id = $1', [ana.id]);
  expect([await memberRow(child), await statuses(classId)]).toEqual([undefined, []]);
});
