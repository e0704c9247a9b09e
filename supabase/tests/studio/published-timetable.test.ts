import { randomUUID } from 'node:crypto';
import { crowd, ok, sql, visitor } from '../support';
import { closeAsking, edits, openAsking } from './asking';
import { book, dayIn, startIn } from './studio';

const revision = () => ok(visitor().rpc('content_revision'));
const timetable = async () => (await ok(visitor().rpc('published_content'))).timetable;

let studio, member, manage, weeks;

beforeEach(async () => {
  const asking = await openAsking();
  ({ studio, member, manage } = asking);
  // Three, ten and seventeen days from now: the last is beyond what is published.
  weeks = (await asking.weekly({ capacity: 1 })).map(({ id }) => id);
});
afterEach(closeAsking);

const change = (week, details, following) => ok(studio.change(weeks[week], details, following));
const cancel = (week, following = false) =>
  ok(manage('cancel_class', { class_id: weeks[week], and_following: following }));
const close = () => ok(manage('close_day', { closed_day: studio.day, label_en: 'Asking' }));
const saveRoom = (id, spanish) => ok(manage('save_room', { room_id: id, name_en: 'Loft', name_es: spanish }));
const save = async (kind, key, values) => ok(manage('save_content', await edits(kind, key, values)));
const addIn = async (days, more) => ok(studio.add({ day: await dayIn(days), start_time: '15:00' }, more));
const bookFirst = () => ok(book(member, weeks[0]));
const joinWaitlist = async () => ok(book((await crowd(1))[0], weeks[0]));

async function substitute() {
  const [{ id }] = await sql(
    "insert into public.coaches (slug, name, is_published) values ($1, 'Inés Roca', true) returning id",
    [randomUUID()],
  );
  return id;
}

async function effectOf(act, arrange) {
  const arranged = await arrange?.();
  const [was, shown] = [await revision(), JSON.stringify(await timetable())];
  await act(arranged);
  return { isCounted: (await revision()) !== was, isShown: JSON.stringify(await timetable()) !== shown };
}

it.each([
  ['adding a class on the last published day', () => addIn(13)],
  ['adding a weekly class', () => addIn(4, { is_weekly: true })],
  ['renaming one week', () => change(0, { name_es: 'Carrera' })],
  ['renaming the following weeks', () => change(1, { name_es: 'Carrera' }, true)],
  ['moving a class to another hour', () => change(0, { start_time: '10:00' })],
  ['moving the following weeks to another weekday', async () => change(1, { day: await dayIn(11) }, true)],
  ['moving a class out of the two weeks', async () => change(1, { day: await dayIn(14) })],
  ['moving a class into them', async () => change(2, { day: await dayIn(13) })],
  ['naming a substitute', (id) => change(0, { substitute_id: id }), substitute],
  ['cancelling one week', () => cancel(0)],
  ['cancelling the following weeks', () => cancel(1, true)],
  ['ending a weekly class sooner', () => change(0, { last_day: studio.day })],
  ['letting it run on', () => change(0, { last_day: null }), () => change(0, { last_day: studio.day })],
  ['renaming its room', () => saveRoom(studio.roomId, 'Ático')],
  ['closing a day', close],
  ['reopening it', () => ok(manage('reopen_day', { closed_day: studio.day })), close],
  ['hiding its coach', () => save('coaches', studio.coachId, { is_published: false })],
  [
    'keeping the sample',
    () => sql('update public.class_series set is_sample = false where room_id = $1', [studio.roomId]),
    () => sql('update public.class_series set is_sample = true where room_id = $1', [studio.roomId]),
  ],
  [
    'deleting a stored class',
    (id) => sql('delete from public.classes where id = $1', [id]),
    () => studio.addClass({ start_time: '15:00' }),
  ],
])('republishes after %s', async (_, act, arrange = undefined) => {
  expect(await effectOf(act, arrange)).toEqual({ isCounted: true, isShown: true });
});

it.each([
  ['the first booking, which gives the week its row', bookFirst],
  ['joining the waitlist', joinWaitlist, bookFirst],
  [
    'giving a seat up to whoever waits',
    () => ok(member.client.rpc('cancel_booking', { class_id: weeks[0] })),
    () => bookFirst().then(joinWaitlist),
  ],
  [
    'taking attendance',
    () => ok(manage('mark_attendance', { class_id: weeks[0], member_id: member.id, mark: 'present' })),
    () => bookFirst().then(() => startIn(weeks[0], 5)),
  ],
  [
    "closing a member's account",
    () => sql('update public.profiles set deactivated_at = now() where id = $1', [member.id]),
    bookFirst,
  ],
  ['adding seats to one week', () => change(0, { capacity: 9 })],
  ['adding seats to the following weeks', () => change(1, { capacity: 9 }, true)],
  ['a change that is sent again', () => change(1, { minutes: 50 }, true), () => change(1, { minutes: 50 }, true)],
  ['a cancellation that is sent again', () => cancel(0), () => cancel(0)],
  [
    'a cancellation that was only asked about',
    () => ok(manage('write_if_agreed', { write: 'cancel_class', args: { class_id: weeks[0] } })),
    bookFirst,
  ],
  ['adding a class beyond the two weeks', () => addIn(14)],
  ['adding a weekly class that starts beyond them', () => addIn(14, { is_weekly: true })],
  ['renaming weeks beyond them', () => change(2, { name_es: 'Carrera' }, true)],
  ['cancelling weeks beyond them', () => cancel(2, true)],
  ['adding a room', () => saveRoom(randomUUID(), 'Ático')],
  [
    'renaming a room with no class',
    (id) => saveRoom(id, 'Desván'),
    async (id = randomUUID()) => saveRoom(id, 'Ático').then(() => id),
  ],
])('does not republish after %s', async (_, act, arrange = undefined) => {
  expect(await effectOf(act, arrange)).toEqual({ isCounted: false, isShown: false });
});

it('gives what the schedule gives a visitor for fourteen days, less the seats', async () => {
  await cancel(1);
  await close();
  const [from, to] = [await dayIn(0), await dayIn(13)];
  const { classes, closedDays } = await ok(visitor().rpc('class_schedule', { from_day: from, to_day: to }));
  const seats = ['capacity', 'booked', 'waiting', 'cancelBy', 'place'];
  const lessSeats = (given) => Object.fromEntries(Object.entries(given).filter(([key]) => !seats.includes(key)));
  const published = await timetable();
  expect(published).toEqual({ from, to, classes: classes.map(lessSeats), closedDays });
  expect(published.classes.filter(({ id }) => weeks.includes(id))).toMatchObject([{ id: weeks[1], isCancelled: true }]);
  expect(published.closedDays).toContainEqual({ day: studio.day, label: { en: 'Asking', es: 'Asking' } });
});

it('is the same whoever asks, and names no member', async () => {
  await bookFirst();
  const shown = await timetable();
  for (const { client } of [member, studio.manager])
    expect((await ok(client.rpc('published_content'))).timetable).toEqual(shown);
  expect(JSON.stringify(shown)).not.toContain(member.id.slice(0, 8));
});

it('is null while a provider takes the bookings, when no class change republishes', async () => {
  await sql("update public.booking_provider set host = 'https://book.example.com' where true");
  try {
    expect(await timetable()).toBeNull();
    expect(await effectOf(() => cancel(0))).toEqual({ isCounted: false, isShown: false });
  } finally {
    await sql('update public.booking_provider set host = null where true');
  }
});
