import { walkIn } from '../members/members';
import { givePass, unlimitedMonth, withdrawOffers } from '../passes/passes';
import { book, closeStudios, dayIn, openStudio, refusal, startIn } from '../studio/studio';
import { crowd, newEmail, ok, sql, visitor } from '../support';
import { age, claim, deliverTo, drainOutbox, kindsTo, seat, settle, storedFor } from './outbox';

let studio;
let member;
let id;

beforeEach(async () => {
  [studio, [member]] = [await openStudio(), await crowd(1)];
  id = await studio.addClass();
  await ok(book(member, id));
  await drainOutbox();
});
afterEach(withdrawOffers);
afterAll(closeStudios);

describe('a reminder', () => {
  it('comes once, within a day of the class', async () => {
    await startIn(id, 26 * 60);
    expect(await kindsTo(member)).toEqual([]);
    await startIn(id, 22 * 60);
    expect([await kindsTo(member), await kindsTo(member)]).toEqual([['reminder'], []]);
  });

  it('does not follow a confirmation from the same day', async () => {
    const [late] = await crowd(1);
    await startIn(id, 180);
    await ok(book(late, id));
    expect([await kindsTo(late), await kindsTo(late)]).toEqual([['booked'], []]);
  });

  it.each([false, true])('is not sent for a booking that was canceled (already queued: %s)', async (isQueued) => {
    await startIn(id, 180);
    if (isQueued) await claim({ batch_size: 0 });
    await ok(member.client.rpc('cancel_booking', { class_id: id }));
    expect(await kindsTo(member)).toEqual(['booking-cancelled']);
  });

  it('is dropped when the class begins while the mail server is down', async () => {
    await startIn(id, 30);
    await settle((await claim())[0], 'retry');
    await startIn(id, -90);
    await age(member, '2 hours');
    expect(await kindsTo(member)).toEqual([]);
    expect((await storedFor(member)).at(-1)).toMatchObject({ kind: 'reminder', status: 'dropped', cause: 'outdated' });
  });

  it('is turned off by its link, which stops nothing else', async () => {
    await startIn(id, 180);
    const [{ reminderToken: token }] = await deliverTo(member);
    await ok(visitor().rpc('set_reminders_by_token', { token }));
    expect(await ok(member.client.rpc('my_message_settings'))).toMatchObject({ wantsReminders: false });
    const next = await studio.addClass({ start_time: '12:00' });
    await ok(book(member, next));
    await startIn(next, 400);
    expect(await kindsTo(member)).toEqual(['booked']);
    await ok(visitor().rpc('set_reminders_by_token', { token, wanted: true }));
    expect(await kindsTo(member)).toEqual(['reminder']);
    expect(await refusal(visitor().rpc('set_reminders_by_token', { token: 'made up' }))).toBe('unknown_link');
  });

  it('stays off, and keeps its link and its history, when a record is merged', async () => {
    const [guest, [account]] = [await walkIn({ email: newEmail() }), await crowd(1)];
    await seat(guest, id);
    await drainOutbox();
    await startIn(id, 180);
    const [{ reminderToken: token }] = await deliverTo(guest);
    await ok(visitor().rpc('set_reminders_by_token', { token }));
    await sql('select private.merge_members($1, $2)', [account.id, guest.id]);
    expect(await ok(account.client.rpc('my_message_settings'))).toMatchObject({ wantsReminders: false });
    await ok(visitor().rpc('set_reminders_by_token', { token, wanted: true }));
    expect([(await storedFor(account)).length, await kindsTo(account)]).toEqual([2, []]);
  });
});

describe('a pass that is running out', () => {
  const use = () => sql('select private.use_new_credit($1)', [member.id]);

  it('is warned of once, at its last credit', async () => {
    await givePass(member.id, { credits: 2 });
    expect(await kindsTo(member)).toEqual([]);
    await use();
    expect(await deliverTo(member)).toMatchObject([{ facts: { why: 'credits', pass: { left: 1 } } }]);
    await age(member, '91 days');
    await sql('select private.trim_outbox()');
    expect(await kindsTo(member)).toEqual([]);
  });

  it('is warned of in its last week', async () => {
    await givePass(member.id, unlimitedMonth, await dayIn(-25));
    expect(await deliverTo(member)).toMatchObject([{ kind: 'pass-running-out', facts: { why: 'ending' } }]);
  });

  it('is not warned of when another follows, even one bought while the mail waits', async () => {
    await givePass(member.id, unlimitedMonth, await dayIn(-25));
    await claim({ batch_size: 0 });
    await givePass(member.id);
    expect(await kindsTo(member)).toEqual([]);
  });

  it.each([
    ['a drop-in', { kind: 'drop-in', credits: 1, valid_days: 5 }],
    ['a short offer on its first day', { kind: 'intro', credits: null, valid_days: 7 }],
  ])('is not %s', async (_, terms) => {
    await givePass(member.id, terms);
    await use();
    expect(await kindsTo(member)).toEqual([]);
  });

  it('is not one that has only been imported', async () => {
    await sql(
      `with pass as (
         insert into public.passes (member_id, kind, name, is_unlimited, starts_on, ends_on)
         values ($1, 'pack', '{"en": "Old", "es": "Old"}', false, private.today() - 80, private.today() + 2) returning id
       ) insert into public.credit_entries (pass_id, change, reason) select id, 1, 'import' from pass`,
      [member.id],
    );
    expect(await kindsTo(member)).toEqual([]);
  });
});
