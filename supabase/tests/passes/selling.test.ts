import { randomUUID } from 'node:crypto';
import { aroundNow, line, newDrink, one, refusalOf, sell, withOwnMenu } from '../cafe/till';
import { childOf, walkIn } from '../members/members';
import { dayIn } from '../studio/studio';
import { ok, sql } from '../support';
import { offer, withdrawOffers } from './passes';

withOwnMenu();
afterEach(withdrawOffers);

let barista, ana;
beforeEach(async () => {
  [barista, ana] = [await one('barista'), await walkIn({ first_name: 'Ana', last_name: 'Paz' })];
});

const buy = ({ id, price_cents }, holderId, more) =>
  sell(barista, { lines: [{ passTypeId: id, holderId }], memberId: ana.id, totalCents: price_cents, ...more });

it('offers passes apart from drinks, and none that is hidden', async () => {
  const [pack, hidden] = [await offer(), await offer({ is_hidden: true })];
  const { passes, drinks } = await ok(barista.client.rpc('till_menu'));
  const idsOf = (items) => items.map(({ id }) => id).filter((id) => [pack.id, hidden.id].includes(id));
  expect([idsOf(passes), idsOf(drinks)]).toEqual([[pack.id], []]);
  expect(await refusalOf(buy(hidden))).toBe('off_the_menu');
});

it('sells a child’s pack with a drink, says whose it is and when it ends, and reports the two apart', async () => {
  const [manager, period, pack] = [await one('manager'), await aroundNow(), await offer()];
  const child = await childOf(ana, { first_name: 'Leo', last_name: 'Paz' });
  const lines = [line(await newDrink(1000)), { passTypeId: pack.id, holderId: child.id }];
  const discount = { kind: 'percent', value: 10, reason: 'Family' };
  const receipt = await ok(buy(pack, undefined, { lines, discount, totalCents: 9974 }));
  expect(receipt.lines).toMatchObject([
    { isPass: false, holder: null, endsOn: null },
    { isPass: true, holder: 'Leo Paz', endsOn: await dayIn(89), netCents: 9000, taxCents: 0 },
  ]);

  const report = await ok(manager.client.rpc('sales_report', period));
  const apart = { netCents: 9900, cafeCents: 900, classCents: 9000 };
  expect(report.cashiers.find(({ id }) => id === barista.id)).toMatchObject(apart);
  expect(report.passes.find(({ id }) => id === pack.id)).toMatchObject({ name: { en: 'Ten classes' }, sold: 1 });
  expect(report.drinks.map(({ id }) => id)).not.toContain(pack.id);
  const ledger = await ok(manager.client.rpc('sales_ledger', period));
  expect(ledger.find(({ number }) => number === receipt.number)).toMatchObject(apart);
});

it('sells one pass to a line, to a member or a child of theirs', async () => {
  const [pack, entry] = [await offer(), await offer({ kind: 'challenge', credits: 1 })];
  expect(await refusalOf(buy(pack, undefined, { memberId: undefined }))).toBe('pass_needs_member');
  expect(await refusalOf(buy(pack, (await walkIn()).id))).toBe('holder_gone');
  expect(await refusalOf(buy(pack, undefined, { lines: [{ passTypeId: pack.id, quantity: 2 }] }))).toBe('bad_quantity');
  expect(await refusalOf(buy(entry, (await childOf(ana)).id))).toBe('challenge_not_for_child');
});

it('shows what a household holds, and sells each of them an intro offer once', async () => {
  const [intro, child] = [await offer({ kind: 'intro' }), await childOf(ana)];
  await ok(buy(intro));
  expect(await ok(barista.client.rpc('till_member', { member: ana.id }))).toMatchObject({
    children: [{ id: child.id }],
    passes: [{ memberId: ana.id, left: 10 }],
    introsUsed: [{ memberId: ana.id, passTypeId: intro.id }],
  });
  expect(await refusalOf(buy(intro))).toBe('intro_used');
  await ok(buy(intro, child.id));
});

it('follows a member who is merged while their order is open, unless into the cashier', async () => {
  const [pack, kept] = [await offer(), await walkIn({ first_name: 'Anita', last_name: 'Paz' })];
  await sql('select private.merge_members($1, $2)', [kept.id, ana.id]);
  expect(await ok(barista.client.rpc('till_member', { member: ana.id }))).toMatchObject({ id: kept.id });
  expect(await ok(buy(pack))).toMatchObject({ member: 'Anita Paz', lines: [{ holder: 'Anita Paz' }] });
  expect(await refusalOf(buy(pack, undefined, { memberId: randomUUID() }))).toBe('member_gone');

  const own = await walkIn();
  await sql('select private.merge_members($1, $2)', [barista.id, own.id]);
  expect(await refusalOf(buy(pack, undefined, { memberId: own.id }))).toBe('own_points');
});

it('lets no cashier sell to themselves, their own children or a new record with their address', async () => {
  const [pack, child] = [await offer(), await childOf(barista)];
  for (const memberId of [barista.id, child.id])
    expect(await refusalOf(buy(pack, child.id, { memberId }))).toBe('own_points');
  const asked = { member_id: randomUUID(), details: { first_name: 'Me', email: barista.email.toUpperCase() } };
  expect(await refusalOf(barista.client.rpc('till_add_member', asked))).toBe('own_points');
});
