import { randomUUID } from 'node:crypto';
import { aroundNow, one, sell } from '../cafe/till';
import { childOf } from '../members/members';
import { offer, withdrawOffers } from '../passes/passes';
import { book, closeStudios, openStudio } from '../studio/studio';
import { ok } from '../support';

export async function play({ ask }) {
  const [{ manager, addClass }, member] = [await openStudio(), await one()];
  await childOf(member);
  const lines = [{ passTypeId: (await offer({ kind: 'intro', programs: ['hiit'] })).id }];
  const receipt = await ok(sell(manager, { lines, memberId: member.id, totalCents: 10000 }));
  await ok(book(member, await addClass()));
  await ask(manager, 'till_menu');
  await ask(manager, 'till_member', { member: member.id });
  const details = { first_name: 'Twin', email: member.email };
  await ask(manager, 'till_add_member', { member_id: randomUUID(), details });
  await ask(manager, 'refund_offers', { sale_id: receipt.id });
  await ask(manager, 'sales_report', await aroundNow());
}

export async function tidy() {
  await closeStudios();
  await withdrawOffers();
}
