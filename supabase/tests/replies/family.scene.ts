import { bookChild } from '../members/family';
import { childOf } from '../members/members';
import { givePass, withdrawOffers } from '../passes/passes';
import { closeStudios, openStudio, startIn } from '../studio/studio';
import { crowd, ok } from '../support';

export async function play({ ask }) {
  const [studio, [guardian]] = [await openStudio(), await crowd(1)];
  const child = await childOf(guardian);
  for (const { id } of [guardian, child]) await givePass(id, { programs: ['hiit'] });
  const [past, class_id] = [await studio.addClass({ start_time: '07:00' }), await studio.addClass()];
  for (const id of [past, class_id]) await bookChild(guardian, child, id);
  await startIn(past, -180);
  await ok(studio.change(class_id, { start_time: '10:00' }));
  // After the move, which would excuse the late cancellation below.
  await ask(guardian, 'book_class', { class_id, accepts_waiver: true });

  await ask(guardian, 'class_schedule', { from_day: studio.day, to_day: studio.day });
  await ask(guardian, 'my_places_in', { class_id });
  for (const name of ['my_studio', 'my_studio_history']) await ask(guardian, name, { with_children: true });
  for (const name of ['my_children', 'my_passes']) await ask(guardian, name);

  await startIn(class_id, 30);
  await ask(guardian, 'cancel_booking', { class_id });
}

export async function tidy() {
  await closeStudios();
  await withdrawOffers();
}
