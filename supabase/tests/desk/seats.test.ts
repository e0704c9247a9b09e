import { randomUUID } from 'node:crypto';
import { childOf, walkIn } from '../members/members';
import { creditsLeft, givePass, offer, requirePasses } from '../passes/passes';
import { book, dayIn, openStudio, refusal, statuses } from '../studio/studio';
import { crowd, ok, sql } from '../support';
import { closeDesks, openDesk, rewordWaiver, startToday } from './desk';

afterEach(closeDesks);

it('seats a walk-in after the start, even where passes are required, and shows what they lack', async () => {
  const [desk, member] = [await openDesk(), await walkIn({ phone: '+15125550142', email: 'walk@example.com' })];
  await offer();
  await requirePasses(true);
  await ok(desk.seat(member, { checks_in: true }));
  const line = await desk.lineOf(member);
  expect(line).toMatchObject({ attendance: 'present', isNew: true, hasWaiver: false, owes: true, phoneEnding: '0142' });
  expect(JSON.stringify(line)).not.toMatch(/5125550142|walk@/);
  const { classes } = await ok(desk.by.client.rpc('desk_day'));
  expect(classes.find(({ id }) => id === desk.class_id)).toMatchObject({ booked: 1, present: 1 });
});

it("shares attendance with the coach's roster, and spends a pass that a late arrival has just got", async () => {
  const [desk, member] = [await openDesk(), await walkIn()];
  const { coach } = desk.studio;
  await ok(desk.seat(member));
  await ok(desk.ask('mark_attendance', { member_id: member.id, mark: 'absent' }, coach));
  await givePass(member.id);
  await ok(desk.ask('desk_check_in', { member_id: member.id }));
  expect(await ok(desk.ask('class_roster', {}, coach))).toMatchObject([{ attendance: 'present' }]);
  await ok(desk.ask('desk_check_in', { member_id: member.id, is_here: false }));
  expect(await desk.lineOf(member)).toMatchObject({ attendance: null, owes: false, pass: { left: 9 } });
});

it("gives a roster the phone and language of a child's guardian, after the class is canceled too", async () => {
  const desk = await openDesk({ isLater: true });
  await ok(desk.seat(await childOf(await walkIn({ phone: '+15125550143', language: 'es' }))));
  await ok(desk.ask('cancel_class'));
  expect(await ok(desk.ask('class_roster'))).toMatchObject([{ phone: '+15125550143', language: 'es' }]);
  expect(await ok(desk.ask('class_roster', {}, desk.studio.coach))).toMatchObject([{ phone: null }]);
  expect(await refusal(desk.seat(await walkIn()))).toBe('class_cancelled');
});

it('keeps a coach to their own classes, and all but managers to today', async () => {
  const [desk, later, member] = [await openDesk(), await openDesk({ isLater: true }), await walkIn()];
  const stranger = (await openStudio()).coach;
  const { classes } = await ok(desk.studio.coach.client.rpc('desk_day'));
  expect(classes.map(({ id }) => id)).toEqual([desk.class_id]);
  const one = { member_id: member.id };
  const calls = Object.entries({
    desk_roster: {},
    desk_search: { search: 'walk' },
    desk_lookalikes: { details: { first_name: 'Walk' } },
    desk_register: { member_id: randomUUID(), details: { first_name: 'Walk' } },
    desk_seat: one,
    desk_check_in: one,
    desk_remove: one,
    desk_sign_waiver: one,
    desk_checkout: one,
    desk_take_payment: { ...one, sale_id: randomUUID(), payment: {} },
  });
  const refusals = async (at, who) => [
    ...new Set(await Promise.all(calls.map(([name, args]) => refusal(at.ask(name, args, who))))),
  ];
  expect(await refusals(desk, stranger)).toEqual(['not_yours']);
  expect(await refusals(later, desk.by)).toEqual(['not_today']);
  expect(await refusal(desk.by.client.rpc('desk_day', { on_day: await dayIn(1) }))).toBe('not_today');
  expect(await ok(later.seat(member))).toMatchObject({ status: 'booked' });
  expect(await refusal(later.ask('desk_check_in', one))).toBe('too_early_to_mark');

  await sql("update public.booking_provider set host = 'https://book.example.com' where true");
  try {
    expect(await refusals(desk, desk.by)).toEqual(['provider_in_use']);
    expect(await refusal(desk.by.client.rpc('desk_day'))).toBe('provider_in_use');
  } finally {
    await sql('update public.booking_provider set host = null where true');
  }
});

it('never overbooks: it offers the waitlist, or after the start the seat of someone who has not come', async () => {
  const [desk, missing, member] = [await openDesk({ isLater: true, capacity: 1 }), await walkIn(), await walkIn()];
  const pass = await givePass(missing.id);
  await ok(desk.seat(missing));
  expect(await refusal(desk.seat(member))).toBe('class_full');
  expect(await ok(desk.seat(member, { will_wait: true }))).toMatchObject({ status: 'waiting', position: 1 });
  expect(await refusal(desk.seat(member, { in_place_of: missing.id }))).toBe('not_started');
  await startToday(desk.class_id);
  await ok(desk.seat(member, { in_place_of: missing.id }));
  expect((await statuses(desk.class_id)).map(({ status }) => status)).toEqual(['cancelled-late', 'booked']);
  expect(await creditsLeft(pass)).toBe(9);
});

it('refuses someone who is in another class at that time, and a closed account', async () => {
  const [desk, other, member, [closed]] = [await openDesk(), await openDesk(), await walkIn(), await crowd(1)];
  await ok(other.seat(member));
  expect(await refusal(desk.seat(member))).toBe('double_booking');
  await sql('update public.profiles set deactivated_at = now() where id = $1', [closed.id]);
  expect(await refusal(desk.seat(closed))).toBe('member_gone');
});

it("returns the credit of someone added by mistake, and never forgives a member's late cancellation", async () => {
  const [desk, mistaken, [member]] = [await openDesk({ isLater: true }), await walkIn(), await crowd(1)];
  const passes = [await givePass(mistaken.id), await givePass(member.id)];
  await ok(book(member, desk.class_id));
  await startToday(desk.class_id);
  for (const each of [mistaken, member, member]) {
    await ok(desk.seat(each, { checks_in: true }));
    await ok(desk.ask('desk_remove', { member_id: each.id }));
  }
  expect(await desk.roster()).toEqual([]);
  expect(await Promise.all(passes.map(creditsLeft))).toEqual([10, 9]);
});

it("adds a child with a new guardian, who is then found with them and signs the owner's terms for them", async () => {
  const desk = await openDesk();
  const [member_id, last_name] = [randomUUID(), randomUUID().slice(0, 8)];
  const new_guardian = { first_name: 'Ana', last_name, email: `${last_name}@example.com`, language: 'es' };
  await ok(desk.ask('desk_register', { member_id, details: { first_name: 'Leo' }, new_guardian }));
  const [guardian, child] = await ok(desk.ask('desk_search', { search: new_guardian.email }));
  expect(child).toEqual({ id: member_id, name: 'Leo', guardianName: `Ana ${last_name}`, phoneEnding: null });
  const details = { first_name: 'Anita', email: new_guardian.email.toUpperCase() };
  expect(await ok(desk.ask('desk_lookalikes', { details }))).toEqual([guardian]);

  await ok(desk.seat(child));
  await rewordWaiver('At my own risk.', 'Bajo mi riesgo.');
  const { waiverTerms } = await ok(desk.by.client.rpc('desk_day'));
  await ok(desk.ask('desk_sign_waiver', { member_id, seen_terms: waiverTerms }));
  expect(await desk.lineOf(child)).toMatchObject({ hasWaiver: true, language: 'es' });
  expect(
    await sql('select terms, guardian_name, taken_by from public.waivers where user_id = $1', [member_id]),
  ).toEqual([
    { terms: { en: 'At my own risk.', es: 'Bajo mi riesgo.' }, guardian_name: guardian.name, taken_by: desk.by.id },
  ]);
});
