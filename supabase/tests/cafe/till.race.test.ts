import { randomUUID } from 'node:crypto';
import { creditsLeft, offer, withdrawOffers } from '../passes/passes';
import { book, closeStudios, openStudio } from '../studio/studio';
import { crowd, ok, sql } from '../support';
import { freshDrawer, line, memberWith, newDrink, one, pointsOf, refund, sell, withOwnMenu } from './till';

withOwnMenu();
afterAll(async () => {
  await closeStudios();
  await withdrawOffers();
});

let barista, cart;
beforeAll(async () => {
  barista = await one('barista');
  cart = { lines: [line(await newDrink(1000))], totalCents: 1083 };
});

const atOnce = (count, attempt) => Promise.all(Array.from({ length: count }, (_, turn) => attempt(turn)));
const outcomes = (replies) => replies.map(({ error }) => error?.message ?? 'done').sort();

it('makes one sale, with one award of points, of twenty copies of a request', async () => {
  const [member, id] = [await one(), randomUUID()];
  const receipts = await atOnce(20, () => ok(sell(barista, { ...cart, memberId: member.id }, id)));
  expect(receipts).toEqual(Array(20).fill(receipts[0]));
  expect(await ok(member.client.rpc('my_loyalty'))).toMatchObject({ total: 1, points: 10 });
});

it('lets only one of twenty tills spend a balance', async () => {
  const [member, cashiers] = [await memberWith(150), await crowd(20, 'barista')];
  const redeeming = { ...cart, memberId: member.id, redeemsReward: true, totalCents: 541 };
  const replies = await atOnce(20, (turn) => sell(cashiers[turn], redeeming));
  expect(outcomes(replies)).toEqual(['done', ...Array(19).fill('not_enough_points')]);
  expect(await pointsOf(member)).toBe(55);
});

it('lets only one of twenty managers refund a sale', async () => {
  const [member, managers] = [await one(), await crowd(20, 'manager')];
  const receipt = await ok(sell(barista, { ...cart, memberId: member.id }));
  const replies = await atOnce(20, (turn) => refund(managers[turn], receipt));
  expect(outcomes(replies)).toEqual(['done', ...Array(19).fill('sale_changed')]);
  expect(await pointsOf(member)).toBe(0);
});

it('spends a credit or refunds it, and never both', async () => {
  const [{ manager, addClass }, { id }] = [await openStudio(), await offer({ kind: 'drop-in', credits: 1 })];
  const classId = await addClass({ capacity: 20 });
  const members = await crowd(10);
  await atOnce(10, async (turn) => {
    const member = members[turn];
    const receipt = await ok(sell(barista, { lines: [{ passTypeId: id }], memberId: member.id, totalCents: 10000 }));
    const [place, { error }] = await Promise.all([
      ok(book(member, classId)),
      refund(manager, receipt, { lines: [{ position: 1, quantity: 1, units: 1 }] }),
    ]);
    expect(error?.message).toBe(place.pass ? 'offer_changed' : undefined);
    const [pass] = await sql('select id from public.passes where sale_id = $1', [receipt.id]);
    expect(await creditsLeft(pass.id)).toBe(0);
  });
});

it('tells the truth about a sale that is asked after while it arrives', async () => {
  await atOnce(20, async (turn) => {
    const id = randomUUID();
    const steps = [() => sell(barista, cart, id), () => barista.client.rpc('settle_sale', { sale_id: id })];
    const replies = await Promise.all((turn % 2 ? steps : steps.toReversed()).map((step) => step()));
    const stored = await sql('select from public.sales where id = $1', [id]);
    expect(replies.map(({ data }) => data?.id)).toEqual(Array(2).fill(stored.length ? id : undefined));
  });
});

it('numbers receipts without gaps', async () => {
  const numbers = (await atOnce(30, () => ok(sell(barista, cart)))).map(({ number }) => number);
  expect(new Set(numbers).size).toBe(30);
  expect(Math.max(...numbers) - Math.min(...numbers)).toBe(29);
});

it('puts no cash sale into a drawer behind its count', async () => {
  for (let round = 0; round < 5; round++) {
    const drawer_id = await freshDrawer(barista, 0);
    const [closing, ...sales] = await atOnce(6, (turn) =>
      turn === 0
        ? barista.client.rpc('close_drawer', { drawer_id, counted_cents: 0, expected_cents: 0 })
        : sell(barista, { ...cart, tender: 'cash', cashCents: 1083 }),
    );
    expect(outcomes(sales)).toEqual(Array(5).fill(closing.error ? 'done' : 'drawer_closed'));
  }
});
