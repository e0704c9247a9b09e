import { randomUUID } from 'node:crypto';
import { startToday } from '../desk/desk';
import { childOf, walkIn } from '../members/members';
import { givePass, withdrawOffers } from '../passes/passes';
import { book, closeStudios, dayIn, openStudio, refusal, startIn, studioOf } from '../studio/studio';
import { crowd, ok, sql } from '../support';
import { claim, deliverTo, drainOutbox, kindsTo, seat, storedFor } from './outbox';

let studio;
let member;
let id;

beforeEach(async () => {
  await drainOutbox();
  [studio, [member]] = [await openStudio(), await crowd(1)];
  id = await studio.addClass();
});
afterEach(withdrawOffers);
afterAll(closeStudios);

const asManager = (name, args) => ok(studio.manager.client.rpc(name, args));
const cancel = (more) => asManager('cancel_class', { class_id: id, ...more });
const move = (start_time) => ok(studio.change(id, { start_time }));
const leave = (who) => ok(who.client.rpc('cancel_booking', { class_id: id }));

async function bookAndHear() {
  await ok(book(member, id));
  await drainOutbox();
}

it('tells 20 booked and 3 waiting of a cancellation, each in their language, with the reason', async () => {
  await ok(studio.change(id, { capacity: 20 }));
  const people = await crowd(23);
  await sql("update public.profiles set language = 'es' where id = any($1::uuid[])", [[people[0].id, people[22].id]]);
  for (const each of people) await ok(book(each, id));
  await cancel({ reason_en: ' The roof leaks. ', reason_es: 'Hay goteras.' });
  await cancel({ reason_en: 'The roof leaks.', reason_es: 'Hay goteras.' });
  await cancel();
  const again = studio.manager.client.rpc('cancel_class', { class_id: id, reason_en: 'Again' });
  expect(await refusal(again)).toBe('already_cancelled');

  const reason = { en: 'The roof leaks.', es: 'Hay goteras.' };
  const mail = await deliverTo(...people);
  expect(mail).toHaveLength(23);
  people.forEach(({ email }, at) =>
    expect(mail.find(({ to }) => to === email)).toMatchObject({
      kind: 'class-cancelled',
      language: at % 22 ? 'en' : 'es',
      facts: { reason, isWaiting: at >= 20 },
    }),
  );
  expect((await studioOf(people[0])).notices).toMatchObject([{ notice: 'class-cancelled', reason }]);
});

it('confirms a booking once, with the pass that has paid by the time it is sent', async () => {
  await ok(book(member, id));
  await ok(book(member, id));
  const pass = await givePass(member.id);
  await sql('select private.use_new_credit($1)', [member.id]);
  expect(await deliverTo(member)).toMatchObject([
    { kind: 'booked', readerName: 'Test', facts: { classId: id, pass: { id: pass, left: 9 }, isOwed: false } },
  ]);
});

it('sends nothing for a booking that was given up first, and tells whoever gets the seat', async () => {
  const [second, third] = await crowd(2);
  for (const each of [member, second, third]) await ok(book(each, id));
  await leave(member);
  expect(await deliverTo(member, third)).toMatchObject([{ kind: 'promoted', to: third.email }]);
});

it('does not confirm a seat taken after the start', async () => {
  await startIn(id, -90);
  await seat(member, id);
  expect(await storedFor(member)).toEqual([]);
});

it('stops confirming a seat that is taken and given up over and over', async () => {
  const heard = [];
  for (let round = 0; round < 7; round++) {
    await ok(book(member, id));
    heard.push(...(await kindsTo(member)));
    await leave(member);
  }
  expect(heard).toHaveLength(5);
});

it('folds a move into a confirmation that has not gone out', async () => {
  await ok(book(member, id));
  await move('10:00');
  const [{ startsAt }] = await studio.classes(studio.day, studio.day);
  const mail = await deliverTo(member);
  expect(mail).toMatchObject([{ kind: 'booked', facts: { startsAt } }]);
  expect(mail[0].facts.was).toBeUndefined();
});

it('sends two moves as one, and nothing for one that is taken back in time', async () => {
  await bookAndHear();
  await move('10:00');
  await move('09:00');
  expect(await kindsTo(member)).toEqual([]);
  const [{ startsAt }] = await studio.classes(studio.day, studio.day);
  await move('10:00');
  await move('11:00');
  expect(await deliverTo(member)).toMatchObject([{ kind: 'class-moved', facts: { was: { startsAt } } }]);
});

it('tells of a move that is taken back while its mail is on the way', async () => {
  await bookAndHear();
  await move('10:00');
  const [first] = await claim();
  await move('09:00');
  expect(await deliverTo(member)).toMatchObject([
    { kind: 'class-moved', facts: { was: { startsAt: first.facts.startsAt } } },
  ]);
});

it('sends nothing for a cancellation that was only asked about', async () => {
  await bookAndHear();
  await asManager('write_if_agreed', { write: 'cancel_class', args: { class_id: id, reason_en: 'Maybe' } });
  expect(await kindsTo(member)).toEqual([]);
});

it("gives a closed day's label as the reason, and says when the class is on again", async () => {
  const closed_day = await dayIn(11);
  await ok(studio.change(id, { day: closed_day }));
  await bookAndHear();
  await asManager('close_day', { closed_day, label_en: 'Storm' });
  const mail = await deliverTo(member);
  await asManager('reopen_day', { closed_day });
  expect(mail).toMatchObject([{ kind: 'class-cancelled', facts: { reason: { en: 'Storm', es: 'Storm' } } }]);
  expect(await kindsTo(member)).toEqual(['class-restored']);
});

it('gives the reason for each booked week of a weekly class, and counts each person once', async () => {
  await ok(studio.add({ start_time: '12:00' }, { is_weekly: true }));
  const weeks = (await studio.threeWeeks()).filter(({ isWeekly }) => isWeekly);
  for (const week of weeks.slice(0, 2)) await ok(book(member, week.id));
  const reach = { class_id: weeks[0].id, and_following: true };
  expect(await asManager('class_audience', reach)).toMatchObject({ mailed: 1, unreachable: [] });
  await cancel({ ...reach, reason_es: 'Fin de temporada' });
  expect((await deliverTo(member)).map(({ facts }) => facts.reason.en)).toEqual(Array(2).fill('Fin de temporada'));
  const again = studio.manager.client.rpc('cancel_class', { ...reach, reason_en: 'Again' });
  expect(await refusal(again)).toBe('already_cancelled');
});

it('ends a weekly class, with a new reason, from a week that is already canceled', async () => {
  await ok(studio.add({ start_time: '12:00' }, { is_weekly: true }));
  const weeks = (await studio.threeWeeks()).filter(({ isWeekly }) => isWeekly);
  for (const week of weeks.slice(0, 2)) await ok(book(member, week.id));
  await cancel({ class_id: weeks[0].id, reason_en: 'Snow' });
  await cancel({ class_id: weeks[0].id, reason_en: 'For good', and_following: true });
  expect((await deliverTo(member)).map(({ facts }) => facts.reason.en)).toEqual(['Snow', 'For good']);
});

it("writes to a child's guardian, and names the child", async () => {
  const child = await childOf(member, { last_name: 'Roca' });
  await seat(child, id);
  expect(await deliverTo(child)).toMatchObject([{ to: member.email, childName: 'Kid Roca', readerName: 'Test' }]);
});

it('hands the sender a name with markup or a line break as the text that it is', async () => {
  const guest = await walkIn({ first_name: '<b>Ana</b>\r\nBcc: x@example.com', email: 'ana@example.com' });
  await seat(guest, id);
  expect(await deliverTo(guest)).toMatchObject([{ to: guest.email, readerName: guest.first_name }]);
});

it('shows managers whom it cannot tell, and mails them once they have an address', async () => {
  const guest = await walkIn({ phone: '+13125550142' });
  await seat(guest, id);
  expect((await asManager('class_audience', { class_id: id })).unreachable).toMatchObject([{ phone: guest.phone }]);
  await cancel();
  const listed = async () => (await asManager('list_outbox', { list: 'attention', words: guest.last_name })).messages;
  const [message, ...others] = await listed();
  expect([message, others]).toMatchObject([
    { kind: 'class-cancelled', status: 'unreachable', canSendAgain: false },
    [],
  ]);

  await sql("update public.members set email = 'guest@example.com' where id = $1", [guest.id]);
  await asManager('send_again', { request_id: randomUUID(), message_id: message.id });
  expect(await deliverTo(guest)).toMatchObject([{ to: 'guest@example.com', hasAccount: false }]);
  expect(await listed()).toEqual([]);
});

describe('a place that is lost', () => {
  const atDesk = (name, who, more) => asManager(name, { class_id: id, member_id: who.id, ...more });

  it("takes back the calendar event once, after a member's own cancellation", async () => {
    await givePass(member.id);
    await bookAndHear();
    await leave(member);
    await leave(member);
    expect(await deliverTo(member)).toMatchObject([
      { kind: 'booking-cancelled', facts: { isLate: false, hadCredit: true } },
    ]);
    await ok(book(member, id));
    await leave(member);
    expect(await kindsTo(member)).toEqual([]);
  });

  it('is not mailed once it has been taken again', async () => {
    await bookAndHear();
    await leave(member);
    await ok(book(member, id));
    expect(await kindsTo(member)).toEqual(['booked']);
  });

  it('is mailed when the desk takes it before the start, or listed if that cannot be done', async () => {
    const [guest, [waiting]] = [await walkIn(), await crowd(1)];
    await seat(guest, id);
    for (const each of [member, waiting]) await ok(book(each, id));
    for (const each of [waiting, member, member, guest]) await atDesk('desk_remove', each);
    expect(await deliverTo(member, waiting)).toMatchObject([
      { kind: 'removed', to: waiting.email, facts: { isWaiting: true } },
      { kind: 'removed', to: member.email, facts: { isWaiting: false, hadCredit: false } },
    ]);
    expect(await storedFor(guest)).toMatchObject([{ kind: 'removed', status: 'unreachable' }]);
  });

  it('is mailed after the start only if the seat goes to someone else', async () => {
    const [other, newcomer] = await crowd(2);
    for (const each of [member, other]) await ok(book(each, id));
    await drainOutbox();
    await startToday(id);
    await atDesk('desk_seat', newcomer, { in_place_of: member.id });
    await atDesk('desk_remove', other);
    expect(await deliverTo(member, other)).toMatchObject([
      { kind: 'seat-released', to: member.email, facts: { isLate: true } },
    ]);
  });
});

describe("a manager's message", () => {
  const write = (more) =>
    studio.manager.client.rpc('write_to_class', { request_id: randomUUID(), class_id: id, body_en: 'Hi', ...more });

  it('reaches each household that is booked or waiting once, and nobody who left', async () => {
    const [[gone, waiting], child] = [await crowd(2), await childOf(member)];
    await ok(book(gone, id));
    await leave(gone);
    await seat(child, id);
    for (const each of [member, waiting]) await ok(book(each, id));
    await drainOutbox();
    await ok(write());
    const mail = await deliverTo(member, child, gone, waiting);
    expect(mail.map(({ to }) => to).sort()).toEqual([member.email, waiting.email].sort());
  });

  it('follows a cancellation without replacing it', async () => {
    await bookAndHear();
    await cancel();
    await ok(write());
    expect(await kindsTo(member)).toEqual(['class-cancelled', 'class-message']);
  });

  it('is refused when it is empty, too long, or has no readers', async () => {
    expect(await refusal(write({ body_en: ' \n' }))).toBe('missing_information');
    expect(await refusal(write({ body_es: 'a'.repeat(2001) }))).toBe('words_too_long');
    expect(await refusal(write())).toBe('nobody_in_class');
  });
});
