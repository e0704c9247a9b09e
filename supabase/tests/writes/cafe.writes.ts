import { randomUUID } from 'node:crypto';
import { closeAnyDrawer, freshDrawer, line, newDrink, one, refund, refusalOf, sell } from '../cafe/till';
import { ok, sql } from '../support';

async function tidy() {
  await closeAnyDrawer();
  await sql("delete from public.drinks where slug like 'till-%'");
}

/** Two $5 drinks by card, at whatever tax rate stands. */
async function newCart() {
  const [{ tax_rate_ppm }] = await sql('select tax_rate_ppm from public.business_rules');
  return { lines: [line(await newDrink(500), 2)], tender: 'card', totalCents: 1000 + Math.round(tax_rate_ppm / 1000) };
}

const refundOf = (quantity) => ({ lines: [{ position: 1, quantity }], reason: 'Spilled', refundsSeen: 0 });

export const writes = {
  complete_sale: {
    arrange: async () => ({ by: await one('barista'), args: { sale_id: randomUUID(), cart: await newCart() } }),
    async stale({ args, save }) {
      await sql('update public.drinks set price_cents = 600 where id = $1', [args.cart.lines[0].drinkId]);
      expect(await refusalOf(save())).toBe('total_changed');
    },
    input: { none: 'The order and its payment are kept on the device, for all of its tabs. See selling.test.tsx.' },
    tidy,
  },
  settle_sale: {
    arrange: async () => ({ by: await one('barista'), args: { sale_id: randomUUID() } }),
    async stale({ by, args, save }) {
      const receipt = await ok(sell(by, await newCart(), args.sale_id));
      expect(await ok(save())).toEqual(receipt);
    },
    input: { none: 'The till asks by itself.' },
    tidy,
  },
  refund_sale: {
    async arrange() {
      const by = await one('manager');
      const receipt = await ok(sell(by, await newCart()));
      return { by, receipt, args: { refund_id: randomUUID(), sale_id: receipt.id, request: refundOf(1) } };
    },
    amended: { request: refundOf(2) },
    async stale({ receipt, save }) {
      await ok(refund(await one('manager'), receipt, refundOf(1)));
      expect(await refusalOf(save())).toBe('sale_changed');
    },
    input: 'refund',
    tidy,
  },
  till_add_member: {
    async arrange() {
      const details = { first_name: 'Noa', last_name: randomUUID() };
      return { by: await one('barista'), args: { member_id: randomUUID(), details } };
    },
    amended: { details: { first_name: 'Noah' } },
    async stale({ save }) {
      const { id } = await ok(save({ member_id: randomUUID() }));
      expect(await ok(save())).toMatchObject({ id: null, lookalikes: [{ id }] });
      expect((await ok(save({ is_someone_else: true }))).id).toEqual(expect.any(String));
    },
    input: 'till-member',
  },
  set_sold_out: {
    arrange: async () => ({ by: await one('barista'), args: { drink: await newDrink(), is_sold_out: true } }),
    stale: 'It sets one drink to the state that was ticked, and sends nothing else that the screen showed.',
    input: { none: 'One tap.' },
    tidy,
  },
  open_drawer: {
    async arrange() {
      await closeAnyDrawer();
      return { by: await one('barista'), args: { drawer_id: randomUUID(), float_cents: 10000 } };
    },
    amended: { float_cents: 15000 },
    async stale({ save }) {
      await freshDrawer(await one('barista'));
      expect(await refusalOf(save())).toBe('drawer_already_open');
    },
    input: 'open-drawer',
    tidy,
  },
  move_cash: {
    async arrange() {
      const by = await one('manager');
      await freshDrawer(by, 10000);
      return { by, args: { movement_id: randomUUID(), cents: -2000, reason: 'Ice' } };
    },
    amended: { cents: -5000 },
    async stale({ save }) {
      await ok(save({ movement_id: randomUUID(), cents: -9000 }));
      expect(await refusalOf(save())).toBe('drawer_short');
    },
    input: 'move-cash',
    tidy,
  },
  close_drawer: {
    async arrange() {
      const by = await one('barista');
      return { by, args: { drawer_id: await freshDrawer(by, 10000), counted_cents: 9900, expected_cents: 10000 } };
    },
    amended: { note: 'A dollar short' },
    async stale({ args, save }) {
      await ok((await one('barista')).client.rpc('close_drawer', { ...args, counted_cents: 10000 }));
      expect(await refusalOf(save())).toBe('drawer_closed');
    },
    input: 'close-drawer',
    tidy,
  },
};
