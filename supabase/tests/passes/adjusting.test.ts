import { randomUUID } from 'node:crypto';
import { book, closeStudios, dayIn, openStudio, refusal } from '../studio/studio';
import { crowd, ok, sql } from '../support';
import { creditsLeft, givePass, offer, unlimitedMonth, withdrawOffers } from './passes';

let studio, ana;
beforeAll(async () => void (studio = await openStudio()));
beforeEach(async () => void ([ana] = await crowd(1)));
afterEach(async () => {
  await sql('delete from public.classes where room_id = $1', [studio.roomId]);
  await withdrawOffers();
});
afterAll(closeStudios);

const asManager = (name, args) => studio.manager.client.rpc(name, args);
const change = (name, pass_id, args) => asManager(name, { entry_id: randomUUID(), pass_id, note: 'Flu', ...args });
const give = (pass_type_id) =>
  asManager('give_pass', { pass_id: randomUUID(), member_id: ana.id, pass_type_id, note: 'Raffle' });
const passesOfAna = async () => (await ok(asManager('member_passes', { member_id: ana.id }))).passes;
const payerOf = async (id) =>
  (await sql('select pass_id from public.class_bookings where class_id = $1', [id]))[0].pass_id;

it('shows each entry with its reason, its author and the balance after it', async () => {
  const pass = await givePass(ana.id);
  await ok(book(ana, await studio.addClass()));
  await ok(change('adjust_pass', pass, { change: -4, seen_left: 9 }));
  expect(await ok(asManager('member_credit_entries', { member_id: ana.id }))).toMatchObject({
    total: 3,
    entries: [
      { reason: 'adjustment', change: -4, balance: 5, note: 'Flu', madeBy: expect.any(String) },
      { reason: 'booking', change: -1, balance: 9, class: { name: { en: 'Sprint' } }, seated: null },
      { reason: 'gift', change: 10, balance: 10 },
    ],
  });
});

it.each([
  ['reason_required', { change: 1, note: ' ' }],
  ['bad_adjustment', { change: 0 }],
  ['bad_adjustment', { change: -2147483648 }],
  ['not_enough_credits', { change: -11 }],
])('refuses an adjustment with %s', async (code, args) => {
  const pass = await givePass(ana.id);
  expect(await refusal(change('adjust_pass', pass, { seen_left: 10, ...args }))).toBe(code);
  expect(await creditsLeft(pass)).toBe(10);
});

it('pays for a seat that was owed once a pass is extended to its day, and never shortens one', async () => {
  const pass = await givePass(ana.id, { valid_days: 2 });
  const id = await studio.addClass();
  await ok(book(ana, id));
  const extend = async (days) =>
    change('extend_pass', pass, { last_day: await dayIn(days), seen_last_day: await dayIn(1) });
  expect([await payerOf(id), await refusal(extend(0))]).toEqual([null, 'bad_extension']);
  await ok(extend(3));
  expect(await payerOf(id)).toBe(pass);
});

it('moves the months that wait behind an extended one', async () => {
  const month = await offer(unlimitedMonth);
  for (let count = 0; count < 3; count++) await ok(give(month.id));
  const before = await passesOfAna();
  const later = (day) => new Date(Date.parse(day) + 40 * 86_400_000).toISOString().slice(0, 10);
  const first = before[2];
  await ok(change('extend_pass', first.id, { last_day: later(first.endsOn), seen_last_day: first.endsOn }));
  expect(await passesOfAna()).toMatchObject(
    before.map(({ id, startsOn, endsOn }) => ({
      startsOn: id === first.id ? startsOn : later(startsOn),
      endsOn: later(endsOn),
    })),
  );
});

it('gives a hidden pass, which pays for a seat that was owed, and an intro offer only once', async () => {
  const id = await studio.addClass();
  await ok(book(ana, id));
  const intro = await offer({ kind: 'intro', credits: 2, is_hidden: true });
  await ok(give(intro.id));
  expect(await passesOfAna()).toMatchObject([{ id: await payerOf(id), left: 1, isSold: false }]);
  expect(await refusal(give(intro.id))).toBe('intro_used');
});

it('takes a gift back, and moves its seats to another pass', async () => {
  const [gift, own] = [await givePass(ana.id, { valid_days: 10 }), await givePass(ana.id)];
  const id = await studio.addClass();
  await ok(book(ana, id));
  await ok(change('take_back_pass', gift));
  expect([await creditsLeft(gift), await creditsLeft(own), await payerOf(id)]).toEqual([0, 9, own]);
});
