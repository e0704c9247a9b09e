import { crowd, sql } from '@pulso/backend/testing';
import { readsOf } from '../bench/growth/reads';

const CLASSES_A_YEAR = 400;

afterAll(async () => {
  await sql("delete from public.classes where name_en = 'Years ago'");
  await sql("delete from public.coaches where name = 'Old Hand'");
});

it("reads no more than twice the rows for a coach's dashboard, a booking and My Account after ten years", async () => {
  const [[member], [coach]] = [await crowd(1), await crowd(1, 'coach')];
  const [{ id: coachId }] = await sql(
    "insert into public.coaches (user_id, slug, name) values ($1::uuid, $1::text, 'Old Hand') returning id",
    [coach.id],
  );
  const [unbooked] = await sql(`select id from private.timetable(private.today() + 1, private.today() + 7)
    where not is_off and id not in (select id from public.classes) limit 1`);

  const teach = (years) =>
    sql(
      `with held as (
         insert into public.classes (program, name_en, coach_id, room_id, capacity, start_time, minutes, day)
         select 'hiit', 'Years ago', $1, (select id from public.rooms limit 1), 1, '09:00', 30, private.today() - 30 - n
         from generate_series(1, $3::int) n returning id
       )
       insert into public.class_bookings (class_id, user_id, status) select id, $2, 'booked' from held`,
      [coachId, member.id, years * CLASSES_A_YEAR],
    );
  const calls = [
    [coach, 'coach_dashboard()'],
    [member, `book_class('${unbooked.id}', true)`],
    [member, 'my_studio()'],
  ];
  async function rowsRead([{ id }, call]) {
    // Each booking that is measured and undone leaves a dead row, which the next scan would count.
    await sql('vacuum public.classes, public.class_bookings');
    return (await readsOf({ database: { query: sql } }, id, call)).rows;
  }

  await teach(1);
  const young = [];
  for (const call of calls) young.push(await rowsRead(call));
  await teach(9);
  for (const [at, call] of calls.entries()) expect(await rowsRead(call)).toBeLessThanOrEqual(2 * young[at]);
});
