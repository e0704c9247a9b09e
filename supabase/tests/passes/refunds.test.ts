import { randomUUID } from 'node:crypto';
import { aroundNow, freshDrawer, memberWith, pointsOf, refund, refusalOf, sell, withOwnMenu } from '../cafe/till';
import { walkIn } from '../members/members';
import { book, closeStudios, openStudio } from '../studio/studio';
import { ok, sql } from '../support';
import { creditsLeft, offer, unlimitedMonth, withdrawOffers } from './passes';

withOwnMenu();
afterEach(withdrawOffers);
afterAll(closeStudios);

let studio, manager, ana, hour;
beforeEach(async () => {
  [studio, ana, hour] = [await openStudio(), await memberWith(100), 10];
  ({ manager } = studio);
});

async function buy(terms, more) {
  const { id, price_cents } = terms?.id ? terms : await offer(terms);
  const cart = { lines: [{ passTypeId: id }], memberId: ana.id, totalCents: price_cents, ...more };
  const receipt = await ok(sell(manager, cart));
  const [pass] = await sql('select id from public.passes where sale_id = $1 order by sale_position', [receipt.id]);
  return [receipt, pass.id];
}

async function bookClass() {
  const id = await studio.addClass({ start_time: `${hour++}:00` });
  await ok(book(ana, id));
  return id;
}

const offersOn = ({ id }) => ok(manager.client.rpc('refund_offers', { sale_id: id }));
const offerOn = async (receipt) => (await offersOn(receipt))[0];
const accept = (receipt, offers, id) =>
  refund(manager, receipt, { lines: offers.map(({ position, units }) => ({ position, quantity: 1, units })) }, id);
const giveBack = async (receipt) => ok(accept(receipt, await offersOn(receipt)));

const enter = (pass, change, reason) =>
  sql('insert into public.credit_entries (pass_id, change, reason) values ($1, $2, $3)', [pass, change, reason]);
const passOfSeat = async (id) =>
  (await sql('select pass_id from public.class_bookings where class_id = $1', [id]))[0].pass_id;
/** Makes a pass one of 30 days that was bought so many days ago. */
const age = (pass, days) =>
  sql(
    `update public.passes set starts_on = first, ends_on = first + 29, days_sold = 30
     from (select private.today() - $2::int as first) term where id = $1`,
    [pass, days],
  );

it('offers $70 for a $100 pack of 10 with 3 used, shows the booked classes, and takes the 7 credits once', async () => {
  await freshDrawer(manager, 0);
  const [receipt, pack] = await buy({}, { tender: 'cash', cashCents: 10000 });
  const classes = [await bookClass(), await bookClass(), await bookClass()];
  const offered = await offerOn(receipt);
  expect(offered).toMatchObject({ unit: 'credit', units: 7, unitsSold: 10, totalCents: 7000 });
  expect(offered.seats.map(({ name }) => name.en)).toEqual(['Sprint', 'Sprint', 'Sprint']);

  const id = randomUUID();
  const after = await ok(accept(receipt, [offered], id));
  expect(await ok(accept(receipt, [offered], id))).toEqual(after);
  expect(after.refunds).toMatchObject([{ totalCents: 7000, pointsTaken: 70, lines: [{ units: 7, unitsSold: 10 }] }]);
  expect([await creditsLeft(pack), await passOfSeat(classes[0])]).toEqual([0, pack]);
  expect((await ok(manager.client.rpc('latest_drawer'))).expectedCents).toBe(3000);
});

it('offers a credit that comes back later, until the price, its tax and a reward are back exactly', async () => {
  const pack = await offer({ credits: 3, is_taxed: true });
  let [receipt] = await buy(pack, { redeemsReward: true, totalCents: 10284 });
  const id = await bookClass();
  receipt = await giveBack(receipt);
  expect(await refusalOf(accept(receipt, await offersOn(receipt)))).toBe('refund_too_large');
  await ok(ana.client.rpc('cancel_booking', { class_id: id }));
  receipt = await giveBack(receipt);
  expect(receipt.refunds).toMatchObject([
    { totalCents: 6855, taxCents: 522, pointsReturned: 66 },
    { totalCents: 3429, taxCents: 262, pointsReturned: 34 },
  ]);
  expect([receipt.lines[0].refundedQuantity, await pointsOf(ana)]).toEqual([1, 100]);
  const { passes } = await ok(manager.client.rpc('sales_report', await aroundNow()));
  expect(passes.find(({ id }) => id === pack.id)).toMatchObject({ sold: 1, refunded: 1, netCents: 0 });
});

it('refuses an offer that has changed since it was shown', async () => {
  const [receipt] = await buy();
  const offers = await offersOn(receipt);
  await bookClass();
  expect(await refusalOf(accept(receipt, offers))).toBe('offer_changed');
});

it('lets a released screen, which shows the whole price, refund only a pass that is unused', async () => {
  const [[used], [unused, pack]] = [await buy({ valid_days: 30 }), await buy()];
  await bookClass();
  expect(await refusalOf(refund(manager, used))).toBe('refund_too_large');
  expect((await ok(refund(manager, unused))).refunds).toMatchObject([{ totalCents: 10000 }]);
  expect(await creditsLeft(pack)).toBe(0);
});

it('pays for no credit that a manager added or took away', async () => {
  const [receipt, pack] = await buy();
  await enter(pack, -4, 'adjustment');
  expect(await offerOn(receipt)).toMatchObject({ units: 6, addedCredits: 0 });
  await enter(pack, 6, 'adjustment');
  await bookClass();
  expect(await offerOn(receipt)).toMatchObject({ units: 9, addedCredits: 2, totalCents: 9000 });
  await giveBack(receipt);
  expect(await creditsLeft(pack)).toBe(2);
});

it('still offers the credits of a pack that has ended, and says that it has', async () => {
  const [receipt, pack] = await buy();
  await age(pack, 40);
  expect(await offerOn(receipt)).toMatchObject({ units: 10, hasEnded: true });
});

it('refunds a month’s unused days, but none that were added, and leaves its coming seats owing', async () => {
  const [receipt, month] = await buy({ ...unlimitedMonth, price_cents: 9000 });
  expect((await offerOn(receipt)).totalCents).toBe(9000);
  await age(month, 10);
  await sql('update public.passes set ends_on = ends_on + 7 where id = $1', [month]);
  const [today, coming] = [await bookClass(), await bookClass()];
  expect(await offerOn(receipt)).toMatchObject({ unit: 'day', units: 20, unitsSold: 30, totalCents: 6000 });
  await sql("update public.classes set day = private.today(), start_time = '00:00' where id = $1", [today]);
  expect(await offerOn(receipt)).toMatchObject({ units: 19, totalCents: 5700, seats: [{}] });

  await giveBack(receipt);
  expect([await passOfSeat(today), await passOfSeat(coming)]).toEqual([month, null]);
  expect(await passOfSeat(await bookClass())).toBeNull();
  expect((await offerOn(receipt)).units).toBe(0);
});

it('moves no seat of a month onto a pack that is refunded with it', async () => {
  const lines = [await offer(unlimitedMonth), await offer()].map(({ id }) => ({ passTypeId: id }));
  const [receipt] = await buy({}, { lines, totalCents: 18900 });
  const id = await bookClass();
  expect((await giveBack(receipt)).refunds).toMatchObject([{ totalCents: 18900 }]);
  expect(await passOfSeat(id)).toBeNull();
});

it.each([
  ['credits', { credits: 3 }, bookClass],
  ['days', { credits: null, valid_days: 30 }, (pass) => age(pass, 3)],
])('sells an intro offer of %s again only if all of it was refunded', async (_, terms, use) => {
  const intro = await offer({ kind: 'intro', ...terms });
  await giveBack((await buy(intro))[0]);
  const [receipt, pass] = await buy(intro);
  await use(pass);
  await giveBack(receipt);
  expect(await passOfSeat(await bookClass())).toBeNull();
  await expect(buy(intro)).rejects.toThrow('intro_used');
});

it('refunds a challenge entry until it is used', async () => {
  const [receipt, entry] = await buy({ kind: 'challenge', credits: 1 });
  expect(await offerOn(receipt)).toMatchObject({ unit: 'entry', units: 1, totalCents: 10000 });
  await enter(entry, -1, 'challenge');
  expect(await offerOn(receipt)).toMatchObject({ units: 0, totalCents: 0 });
});

it('follows a member into the record that they were merged with', async () => {
  const { id } = await walkIn();
  const [receipt, pack] = await buy({}, { memberId: id });
  await sql('select private.merge_members($1, $2)', [ana.id, id]);
  await bookClass();
  expect((await giveBack(receipt)).refunds).toMatchObject([{ totalCents: 9000 }]);
  expect([await creditsLeft(pack), await pointsOf(ana)]).toEqual([0, 110]);
});

it('offers nothing for a pass that was erased with its member', async () => {
  const { id } = await walkIn();
  const [receipt] = await buy({}, { memberId: id });
  await sql('delete from public.members where id = $1', [id]);
  expect(await offerOn(receipt)).toMatchObject({ isErased: true, units: 0, totalCents: 0 });
  expect(await refusalOf(refund(manager, receipt))).toBe('refund_too_large');
});
