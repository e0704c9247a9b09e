import { randomUUID } from 'node:crypto';
import { line, newDrink, one, sell, tidyMenu } from '../cafe/till';
import { emptyInbox, newMessage } from '../contact/messages';
import { childOf, walkIn } from '../members/members';
import { requestHour } from '../studio/appointments';
import { closeStudios, dayIn, openStudio, refusal } from '../studio/studio';
import { newEmail, ok, sql, visitor } from '../support';
import { claim, deliverTo, drainOutbox, kindsTo } from './outbox';

beforeEach(drainOutbox);
afterAll(async () => {
  for (const tidy of [closeStudios, tidyMenu, emptyInbox]) await tidy();
});

it("sends an appointment's latest answer, and a reminder of one that stands", async () => {
  const studio = await openStudio();
  const answer = ({ appointment_id }, accepts) =>
    ok(studio.coach.client.rpc('answer_appointment', { appointment_id, accepts, message: 'From Inés' }));
  const dropped = await requestHour(studio);
  await answer(dropped, true);
  await answer(dropped, false);
  expect(await deliverTo(dropped.member)).toMatchObject([
    { kind: 'appointment-cancelled', facts: { reply: 'From Inés' } },
  ]);

  const kept = await requestHour(studio);
  await answer(kept, true);
  expect(await kindsTo(kept.member)).toEqual(['appointment-accepted']);
  await sql("update public.appointments set starts_at = now() + interval '5 hours' where id = $1", [
    kept.appointment_id,
  ]);
  expect([await kindsTo(kept.member), await kindsTo(kept.member)]).toEqual([['appointment-reminder'], []]);

  const unanswered = await requestHour(studio);
  for (const { member, appointment_id } of [kept, kept, unanswered])
    await ok(member.client.rpc('cancel_appointment', { appointment_id }));
  expect(await deliverTo(kept.member, unanswered.member)).toMatchObject([
    { kind: 'appointment-withdrawn', facts: { id: kept.appointment_id, reply: '' } },
  ]);
});

it('sends the time-off decision that stands', async () => {
  const [barista, manager, day, request_id] = [
    await one('barista'),
    await one('manager'),
    await dayIn(300),
    randomUUID(),
  ];
  await ok(barista.client.rpc('request_time_off', { request_id, first_day: day, last_day: day, reason: 'A trip' }));
  await ok(manager.client.rpc('decide_time_off', { request_id, approve: true }));
  await ok(manager.client.rpc('decide_time_off', { request_id, approve: false, seen: 'approved', note: 'Sorry' }));
  expect(await deliverTo(barista)).toMatchObject([{ kind: 'time-off', facts: { isApproved: false, note: 'Sorry' } }]);
});

it('passes a contact message to the business, and keeps no copy of one that is deleted', async () => {
  await emptyInbox();
  const [message, [{ email }]] = [newMessage(), await sql('select email from public.business')];
  await ok(visitor().rpc('send_message', message));
  expect(await claim()).toMatchObject([{ kind: 'contact', to: email, facts: { email: message.contact } }]);
  await emptyInbox();
  expect(await sql('select from private.outbox where about = $1', [message.request])).toEqual([]);
});

it('invites a member with an address and no account, once', async () => {
  const [guest, account] = [await walkIn({ email: newEmail() }), await one()];
  const people = [guest, guest, account, await walkIn(), await childOf(account)];
  const invited = [];
  for (const { id } of people) invited.push((await sql('select private.invite_member($1) as did', [id]))[0].did);
  expect(invited).toEqual([true, false, false, false, false]);
  expect(await deliverTo(...people)).toMatchObject([{ kind: 'invitation', to: guest.email }]);
});

describe('a receipt', () => {
  let barista;
  let member;
  let sale_id;
  const ask = (who, more) => who.client.rpc('email_receipt', { request_id: randomUUID(), sale_id, ...more });

  beforeEach(async () => {
    [barista, member, sale_id] = [await one('barista'), await one(), randomUUID()];
    const lines = [line(await newDrink(500, 'smoothie', { isTaxed: false }))];
    await ok(sell(barista, { lines, totalCents: 500, memberId: member.id }, sale_id));
  });

  it("goes to the sale's member, or to the address given, which is not told their name", async () => {
    await ok(ask(barista));
    await ok(ask(barista, { address: ' Other@Example.com ', language: 'es' }));
    expect(await deliverTo(member)).toMatchObject([
      { to: member.email, language: 'en', facts: { totalCents: 500 } },
      { to: 'other@example.com', language: 'es', readerName: null },
    ]);
  });

  it('may be asked for by its member, for their own address only, and by no other', async () => {
    await ok(ask(member));
    expect(await refusal(ask(member, { address: newEmail() }))).toBe('not_allowed');
    for (const other of [await one(), await one('coach')]) expect(await refusal(ask(other))).toBe('not_allowed');
  });

  it('takes one address, and is sent five times at most', async () => {
    expect(await refusal(ask(barista, { address: 'a@example.com,b@example.com' }))).toBe('invalid_email');
    for (let sent = 0; sent < 5; sent++) await ok(ask(barista, { address: newEmail() }));
    expect(await refusal(ask(barista))).toBe('too_many_receipts');
  });
});
