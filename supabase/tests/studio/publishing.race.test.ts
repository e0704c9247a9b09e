import { crowd, ok, sql } from '../support';
import { edits } from './asking';
import { book, closeStudios, openStudio } from './studio';

afterAll(closeStudios);

async function openWeekly() {
  const studio = await openStudio();
  await ok(studio.add({ capacity: 20 }, { is_weekly: true }));
  return { studio, weeks: (await studio.threeWeeks()).map(({ id }) => id) };
}

it('books and cancels without so much as locking the revision', async () => {
  const [{ weeks }, [member]] = [await openWeekly(), await crowd(1)];
  // A row remembers the last transaction that wrote it, and the last that locked it.
  const marks = () => sql('select xmin::text, xmax::text from private.content_revision');
  const before = await marks();
  await ok(book(member, weeks[0]));
  await ok(member.client.rpc('cancel_booking', { class_id: weeks[0] }));
  expect(await marks()).toEqual(before);
});

it('lets class changes, content edits, bookings and the erasing of a coach run at once', async () => {
  for (let round = 0; round < 5; round++) {
    const [{ studio, weeks }, members] = [await openWeekly(), await crowd(4)];
    const manage = (name, args) => studio.manager.client.rpc(name, args);
    await ok(book(members[0], weeks[0]));
    await sql(
      "update public.profiles set deactivated_at = now(), closed_at = now() - interval '91 days' where id = $1",
      [studio.coach.id],
    );
    const figure = await edits('impact_figures', studio.roomId, { amount: round, label_en: 'Racing' });
    await Promise.all([
      ok(studio.change(weeks[0], { minutes: 50 }, true)),
      sql('select public.purge_account($1)', [studio.coach.id]),
      ok(manage('save_content', figure)),
      ok(manage('save_room', { room_id: studio.roomId, name_en: 'Loft', name_es: 'Ático' })),
      sql("update public.picture_slots set art = art where slot = 'about-story'"),
      ...members.map((member) => ok(book(member, weeks[1]))),
      ok(members[0].client.rpc('cancel_booking', { class_id: weeks[0] })),
    ]);
    expect(await sql('select from public.profiles where id = $1', [studio.coach.id])).toEqual([]);
    await sql('delete from public.impact_figures where id = $1', [studio.roomId]);
  }
});
