import { randomUUID } from 'node:crypto';
import { freshDrawer, line, newDrink, one, refund, sell } from '../cafe/till';
import { ok, sql } from '../support';
import { baristas, managers, members, NO_SUCH_ID } from './callers';

async function refundedSale(member) {
  const manager = await one('manager');
  const drink = await newDrink(0);
  const receipt = await ok(sell(manager, { lines: [line(drink)], memberId: member.id, totalCents: 0 }));
  await ok(refund(manager, receipt));
  await sql('delete from public.drinks where id = $1', [drink]);
  return receipt.id;
}

const ofSale = (column, values) => ({
  row: async (member) => ({ [column]: await refundedSale(member) }),
  values,
  read: managers,
});

async function cashMovement() {
  const manager = await one('manager');
  const id = randomUUID();
  await freshDrawer(manager);
  await ok(manager.client.rpc('move_cash', { movement_id: id, cents: -100, reason: 'Ice' }));
  return { id };
}

afterAll(() => sql('delete from public.sold_out_drinks where true'));

const soldOutDrink = async () =>
  (await sql('insert into public.sold_out_drinks select id from public.drinks limit 1 returning drink_id'))[0];

export const tables = {
  sales: ofSale('id', { total_cents: 1 }),
  sale_lines: ofSale('sale_id', { unit_cents: 1 }),
  refunds: ofSale('sale_id', { total_cents: 1 }),
  refund_lines: ofSale('sale_id', { quantity: 1 }),
  point_balances: {
    row: async (member) => (await refundedSale(member)) && { member_id: member.id },
    values: { points: 1000 },
    read: managers,
  },
  drawers: {
    row: async () => ({ id: await freshDrawer(await one('barista')) }),
    values: { float_cents: 1 },
    read: managers,
  },
  cash_movements: { row: cashMovement, values: { cents: 1 }, read: managers },
  sold_out_drinks: { row: soldOutDrink, read: managers },
};

const period = { first_day: '2001-01-01', last_day: '2001-01-01' };

export const functions = {
  save_menu: { allowed: managers, args: { steps: [] } },
  till_menu: { allowed: baristas },
  set_sold_out: { allowed: baristas, args: { drink: NO_SUCH_ID, is_sold_out: true } },
  find_members: { allowed: baristas, args: { search: 'test' } },
  till_member: { allowed: baristas, args: ({ id }) => ({ member: id }) },
  till_add_member: { allowed: baristas, args: { member_id: NO_SUCH_ID, details: {} } },
  complete_sale: { allowed: baristas, args: { sale_id: NO_SUCH_ID, cart: {} } },
  settle_sale: { allowed: baristas, args: { sale_id: NO_SUCH_ID } },
  list_receipts: { allowed: baristas },
  latest_drawer: { allowed: baristas },
  open_drawer: { allowed: baristas, args: { drawer_id: NO_SUCH_ID, float_cents: -1 } },
  close_drawer: { allowed: baristas, args: { drawer_id: NO_SUCH_ID, counted_cents: 0, expected_cents: 0 } },
  move_cash: { allowed: managers, args: { movement_id: NO_SUCH_ID, cents: 0, reason: '' } },
  refund_offers: { allowed: managers, args: { sale_id: NO_SUCH_ID } },
  refund_sale: { allowed: managers, args: { refund_id: NO_SUCH_ID, sale_id: NO_SUCH_ID, request: {} } },
  sales_report: { allowed: managers, args: period },
  sales_ledger: { allowed: managers, args: period },
  drawer_history: { allowed: managers, args: period },
  my_loyalty: { allowed: members },
};
