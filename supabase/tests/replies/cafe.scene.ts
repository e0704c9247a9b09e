import { randomUUID } from 'node:crypto';
import {
  aroundNow,
  closeAnyDrawer,
  freshDrawer,
  line,
  newDrink,
  newOption,
  one,
  refund,
  sizes,
  tidyMenu,
} from '../cafe/till';
import { ok } from '../support';

export async function play({ ask }) {
  const [manager, member] = [await one('manager'), await one()];
  const drawer_id = await freshDrawer(manager);
  await ok(manager.client.rpc('move_cash', { movement_id: randomUUID(), cents: 500, reason: 'Change' }));
  const lines = [
    line(await newDrink(900, 'smoothie', { sizes: sizes(200) }), 1, {
      options: ['size:regular', await newOption(100)],
    }),
  ];
  const { rules } = await ask(manager, 'till_menu');
  await ask(manager, 'published_content');
  const totalCents = 1000 + Math.round(rules.taxRatePpm / 1000);
  const sale = {
    sale_id: randomUUID(),
    cart: { lines, memberId: member.id, tender: 'cash', cashCents: 2000, totalCents },
  };
  const receipt = await ask(manager, 'complete_sale', sale);
  const refund_id = randomUUID();
  await ok(refund(manager, receipt, {}, refund_id));

  // Asked again, each of these answers with the receipt as it now stands.
  await ask(manager, 'complete_sale', sale);
  const request = { lines: [{ position: 1, quantity: 1 }], reason: 'Spilled' };
  await ask(manager, 'refund_sale', { refund_id, sale_id: receipt.id, request });
  await ask(manager, 'settle_sale', { sale_id: receipt.id });
  await ask(manager, 'list_receipts', { receipt_number: receipt.number });

  await ask(manager, 'till_member', { member: member.id });
  await ask(manager, 'find_members', { search: `Test ${member.id.slice(0, 8)}` });
  await ask(member, 'my_loyalty');
  await ask(member, 'export_my_data');
  const { expectedCents } = await ask(manager, 'latest_drawer');
  await ask(manager, 'close_drawer', { drawer_id, counted_cents: expectedCents, expected_cents: expectedCents });
  for (const name of ['sales_report', 'sales_ledger', 'drawer_history']) await ask(manager, name, await aroundNow());
}

export async function tidy() {
  await closeAnyDrawer();
  await tidyMenu();
}
