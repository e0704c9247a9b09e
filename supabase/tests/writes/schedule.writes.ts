import { randomUUID } from 'node:crypto';
import { book, closeStudios, dayIn, openStudio, refusal } from '../studio/studio';
import { crowd, ok, sql } from '../support';

const inStudio = (argsFor) => async () => {
  const studio = await openStudio();
  return { by: studio.manager, studio, args: await argsFor(studio) };
};

async function bookedClass(studio) {
  const [id, [member]] = [await studio.addClass(), await crowd(1)];
  await ok(book(member, id));
  return id;
}

const classesOf = (studio) => studio.classes(studio.day, studio.day);
const holiday = (day) => sql('select opens, label_en from public.holiday_hours where day = $1', [day]);
const reopenAll = () => sql("delete from public.holiday_hours where label_en = 'Writes'").then(closeStudios);
let sample;

export const writes = {
  add_class: {
    arrange: inStudio(({ day, roomId }) => ({
      new_id: randomUUID(),
      is_weekly: true,
      details: {
        program: 'hiit',
        name_en: 'Sprint',
        capacity: 2,
        start_time: '09:00',
        minutes: 45,
        day,
        room_id: roomId,
      },
    })),
    amended: { last_day: '2999-01-01' },
    async stale({ studio, save }) {
      await sql('update public.rooms set is_retired = true where id = $1', [studio.roomId]);
      expect(await refusal(save())).toBe('room_removed');
    },
    input: 'new-class',
    tidy: closeStudios,
  },
  change_class: {
    arrange: inStudio(async (studio) => ({
      class_id: await bookedClass(studio),
      details: { capacity: 5 },
      seen: { capacity: 2 },
    })),
    async stale({ studio, args, save }) {
      const { coachId } = await openStudio();
      await ok(studio.change(args.class_id, { substitute_id: coachId }));
      await ok(save());
      expect(await refusal(save({ details: { capacity: 9 } }))).toBe('edit_conflict');
      expect(await classesOf(studio)).toMatchObject([{ details: { capacity: 5, substitute_id: coachId } }]);
    },
    input: 'class',
    tidy: closeStudios,
  },
  cancel_class: {
    arrange: inStudio(async (studio) => ({ class_id: await bookedClass(studio) })),
    stale:
      'It stores nothing from the screen, and goes through write_if_agreed, which counts the bookings of that moment.',
    input: 'cancel-class',
    tidy: closeStudios,
  },
  write_if_agreed: {
    arrange: inStudio(async (studio) => {
      const write = { write: 'cancel_class', args: { class_id: await bookedClass(studio) } };
      return { ...write, agreement: (await ok(studio.manager.client.rpc('write_if_agreed', write))).agreement };
    }),
    async stale({ studio, args, save }) {
      await ok(book((await crowd(1))[0], args.args.class_id));
      expect((await ok(save())).effects).toMatchObject([{ places: 2 }]);
      expect(await classesOf(studio)).toMatchObject([{ isCancelled: false, booked: 2 }]);
    },
    input: { none: 'The form of the write that it makes keeps the input.' },
    tidy: closeStudios,
  },
  save_room: {
    arrange: inStudio(() => ({ room_id: randomUUID(), name_en: 'Loft', name_es: '', is_new: true })),
    amended: { name_es: 'Altillo' },
    async stale({ args, save }) {
      await ok(save());
      const edit = (more) => save({ is_new: false, ...more });
      await ok(edit({ name_es: 'Desván', seen: { name_es: '' } }));
      await ok(edit({ is_retired: true, seen: { is_retired: false } }));
      await ok(edit({ name_en: 'Attic', seen: { name_en: 'Loft' } }));
      expect(await refusal(edit({ name_es: 'Altillo', seen: { name_es: '' } }))).toBe('edit_conflict');
      expect(await sql('select * from public.rooms where id = $1', [args.room_id])).toMatchObject([
        { name_en: 'Attic', name_es: 'Desván', is_retired: true },
      ]);
    },
    input: 'room',
  },
  close_day: {
    arrange: inStudio(async (studio) => {
      await bookedClass(studio);
      return { closed_day: studio.day, label_en: 'Writes' };
    }),
    async stale({ args, save }) {
      await ok(save());
      await ok(save({ label_en: '' }));
      expect(await holiday(args.closed_day)).toEqual([{ opens: null, label_en: 'Writes' }]);
    },
    input: 'closed-day',
    tidy: reopenAll,
  },
  reopen_day: {
    arrange: inStudio(async (studio) => {
      await bookedClass(studio);
      await ok(studio.manager.client.rpc('close_day', { closed_day: studio.day, label_en: 'Writes' }));
      return { closed_day: studio.day };
    }),
    async stale({ args, save }) {
      await sql("update public.holiday_hours set opens = '08:00', closes = '12:00' where day = $1", [args.closed_day]);
      await ok(save());
      expect(await holiday(args.closed_day)).toEqual([{ opens: '08:00:00', label_en: 'Writes' }]);
    },
    input: { none: 'Nothing is typed.' },
    tidy: reopenAll,
  },
  settle_sample_timetable: {
    // A series of this test's own stands in for the sample, which other tests need.
    arrange: inStudio(async (studio) => {
      await ok(studio.add({}, { is_weekly: true }));
      sample = (await sql('select id from public.class_series where is_sample')).map(({ id }) => id);
      await sql('update public.class_series set is_sample = (room_id = $1) where true', [studio.roomId]);
      return { keeps: false };
    }),
    async stale({ studio, save }) {
      await ok(save({ keeps: true }));
      await ok(save());
      expect(await studio.classes(studio.day, await dayIn(10))).toHaveLength(2);
    },
    input: { none: 'Nothing is typed.' },
    async tidy() {
      await sql('update public.class_series set is_sample = id = any($1::uuid[]) where true', [sample]);
      await closeStudios();
    },
  },
};
