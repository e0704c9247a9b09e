import { givePass, withdrawOffers } from '../passes/passes';
import { book, closeStudios, openStudio } from '../studio/studio';
import { crowd, ok } from '../support';

export async function play({ ask }) {
  const [studio, [member]] = [await openStudio(), await crowd(1)];
  await givePass(member.id, { programs: ['hiit'] });
  await ok(book(member, await studio.addClass()));
  for (const name of ['member_passes', 'member_credit_entries'])
    await ask(studio.manager, name, { member_id: member.id });
}

export async function tidy() {
  await withdrawOffers();
  await closeStudios();
}
