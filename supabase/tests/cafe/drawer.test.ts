import { randomUUID } from 'node:crypto';
import { ok } from '../support';
import {
  aroundNow,
  closeAnyDrawer,
  freshDrawer,
  line,
  newDrink,
  one,
  refund,
  refusalOf,
  sell,
  withOwnMenu,
} from './till';

withOwnMenu();

let barista, manager, card, cash;
beforeAll(async () => {
  [barista, manager] = [await one('barista'), await one('manager')];
  card = { lines: [line(await newDrink(795))], totalCents: 861 };
  cash = { ...card, tender: 'cash', cashCents: 2000 };
});

const close = (who, drawer_id, counted_cents, expected_cents) =>
  who.client.rpc('close_drawer', { drawer_id, counted_cents, expected_cents });

it('expects the float, plus cash sales and tips, less cash refunds and cash taken out', async () => {
  const id = await freshDrawer(barista, 15000);
  await ok(sell(barista, card));
  await ok(sell(barista, { ...cash, tipCents: 139, totalCents: 1000 }));
  await ok(refund(manager, await ok(sell(barista, cash))));
  const movement = { movement_id: randomUUID(), cents: -500, reason: 'Ice' };
  await ok(manager.client.rpc('move_cash', movement));
  await ok(manager.client.rpc('move_cash', movement));
  const closed = await ok(close(barista, id, 15475, 15500));
  expect(closed).toMatchObject({
    salesCents: 1861,
    tipCents: 139,
    refundCents: 861,
    movedCents: -500,
    differenceCents: -25,
  });
  expect(await ok(close(barista, id, 15475, 15500))).toEqual(closed);
  expect(await ok(barista.client.rpc('latest_drawer'))).toEqual(closed);
  expect(await ok(manager.client.rpc('drawer_history', await aroundNow()))).toContainEqual(closed);
  expect(await refusalOf(close(barista, id, 15500, 15500))).toBe('drawer_closed');
});

it('asks for a new count when a cash sale came in meanwhile', async () => {
  const id = await freshDrawer(barista, 10000);
  await ok(sell(barista, cash));
  expect(await refusalOf(close(manager, id, 10000, 10000))).toBe('drawer_changed');
});

it('opens one drawer at a time', async () => {
  const id = await freshDrawer(barista);
  const open = (drawer_id) => barista.client.rpc('open_drawer', { drawer_id, float_cents: 10000 });
  await ok(open(id));
  expect(await refusalOf(open(randomUUID()))).toBe('drawer_already_open');
});

it('takes cards, but moves no cash, while closed', async () => {
  await freshDrawer(barista);
  const receipt = await ok(sell(barista, cash));
  await closeAnyDrawer();
  expect(await refusalOf(sell(barista, cash))).toBe('drawer_closed');
  expect(await refusalOf(refund(manager, receipt))).toBe('drawer_closed');
  await ok(refund(manager, await ok(sell(barista, card))));
});
