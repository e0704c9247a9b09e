import { line, newDrink, newOption, refund, sell, setRules, tidyMenu } from '../cafe/till';
import { giveHistory } from '../members/history';
import { childOf, walkIn } from '../members/members';
import { withdrawOffers } from '../passes/passes';
import { closeStudios, openStudio } from '../studio/studio';
import { crowd, ok, sql } from '../support';

let rules;

export async function play({ ask }) {
  [rules] = await sql('select * from public.business_rules');
  await setRules({ tax_rate_ppm: 0 });
  const [studio, [parent]] = [await openStudio(), await crowd(1)];
  const [{ manager }, classId] = [studio, await studio.addClass()];
  const [child, twin] = [await childOf(parent), await childOf(await walkIn(), { email: parent.email })];
  const lines = [line(await newDrink(500), 1, { options: [await newOption(100)] })];
  for (const member of [parent, child]) {
    await giveHistory(studio, member, classId);
    await ok(refund(manager, await ok(sell(manager, { memberId: member.id, lines, totalCents: 600 }))));
  }
  await sql(`update public.waivers set terms = '{"en": "Take care.", "es": "Cuídate."}' where user_id in ($1, $2)`, [
    parent.id,
    child.id,
  ]);
  await ok(parent.client.rpc('cancel_booking', { class_id: classId }));
  await ok(parent.client.rpc('book_class', { class_id: classId }));

  await ask(parent, 'export_my_data');
  await ask(manager, 'list_members', { words: parent.email });
  await ask(manager, 'describe_members', { ids: [child.id] });
  await ask(manager, 'merge_preview', { kept: child.id, dropped: twin.id });
  for (const name of ['member_record', 'member_visits', 'member_purchases', 'member_data'])
    for (const { id } of [parent, child]) await ask(manager, name, { member: id });
}

export async function tidy() {
  await closeStudios();
  await withdrawOffers();
  await tidyMenu();
  await setRules(rules);
}
