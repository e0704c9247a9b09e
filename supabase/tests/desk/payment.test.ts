import { closeAnyDrawer, freshDrawer } from '../cafe/till';
import { childOf, walkIn } from '../members/members';
import { givePass, offer } from '../passes/passes';
import { refusal } from '../studio/studio';
import { ok } from '../support';
import { closeDesks, dropIn, openDesk } from './desk';

let desk, member;
beforeEach(async () => {
  [desk, member] = [await openDesk(), await walkIn()];
  await ok(desk.seat(member));
});
afterEach(async () => {
  await closeAnyDrawer();
  await closeDesks();
});

it("puts a coach's cash in the till's drawer, gives the change, and pays for the seat", async () => {
  const pack = await offer();
  const cash = (cashCents) => desk.pay(member, pack, { tender: 'cash', cashCents }, desk.studio.coach);
  await closeAnyDrawer();
  expect(await refusal(cash(12000))).toBe('drawer_closed');
  await freshDrawer(desk.by, 5000);
  expect(await refusal(cash(9000))).toBe('cash_short');
  expect(await ok(cash(12000))).toMatchObject({ totalCents: 10000, changeCents: 2000 });
  expect(await ok(desk.by.client.rpc('latest_drawer'))).toMatchObject({ expectedCents: 15000 });
  expect(await desk.lineOf(member)).toMatchObject({ owes: false, pass: { left: 9 } });
});

it('sells only what covers this class, at the price that was shown, to someone with a seat', async () => {
  const [taxed, elsewhere, intro] = [
    await offer({ ...dropIn, is_taxed: true }),
    await offer({ programs: ['step-class'] }),
    await offer({ kind: 'intro' }),
  ];
  await givePass(member.id, intro, '2020-01-01');
  const { offers } = await ok(desk.ask('desk_checkout', { member_id: member.id }));
  const listed = offers.filter(({ id }) => [taxed.id, elsewhere.id, intro.id].includes(id));
  expect(listed).toMatchObject([{ id: taxed.id }]);
  for (const other of [elsewhere, intro]) expect(await refusal(desk.pay(member, other))).toBe('pass_does_not_cover');
  expect(await refusal(desk.pay(member, taxed, { totalCents: 0 }))).toBe('total_changed');
  expect(await refusal(desk.pay(await walkIn(), taxed))).toBe('not_on_roster');
  await ok(desk.pay(member, taxed, { totalCents: listed[0].totalCents }));
});

it('gives a free intro with no tender and no drawer', async () => {
  await closeAnyDrawer();
  await ok(desk.pay(member, await offer({ kind: 'intro', price_cents: 0, credits: 1 }), { tender: undefined }));
  expect(await desk.lineOf(member)).toMatchObject({ owes: false, pass: { kind: 'intro', left: 0 } });
});

it("spends a child's drop-in on the child, though their guardian owes too", async () => {
  const child = await childOf(member);
  await ok(desk.seat(child));
  await ok(desk.pay(child, await offer(dropIn)));
  expect((await desk.roster()).map(({ owes }) => owes)).toEqual([true, false]);
});

it('gives the guardian a pack that is bought for a child, so that it pays for both', async () => {
  const child = await childOf(member);
  await ok(desk.seat(child));
  await ok(desk.pay(child, await offer()));
  expect(await desk.roster()).toMatchObject(Array(2).fill({ pass: { memberId: member.id, left: 8 } }));
});
