import { childOf } from '../members/members';
import { book, closeStudios, dayIn, openStudio, refusal, startIn, statuses } from '../studio/studio';
import { crowd, ok, sql } from '../support';
import { creditsLeft, givePass, offer, requirePasses, unlimitedMonth, withdrawOffers } from './passes';

let studio, ana, ben;

beforeEach(async () => {
  studio = await openStudio();
  [ana, ben] = await crowd(2);
});
afterEach(withdrawOffers);
afterAll(closeStudios);

const cancel = (member, id) => ok(member.client.rpc('cancel_booking', { class_id: id }));
const bookChild = (guardian, child, id, more) =>
  guardian.client.rpc('book_class', { class_id: id, member_id: child.id, accepts_waiver: true, ...more });

it('takes one credit for a seat, says which, and takes no more when asked again', async () => {
  const [pack, id] = [await givePass(ana.id), await studio.addClass()];
  expect((await ok(book(ana, id))).pass).toMatchObject({ id: pack, left: 9, name: { es: 'Diez clases' } });
  expect((await ok(book(ana, id))).pass.left).toBe(9);
});

it('spends the last credit on one of two classes booked at once, and moves it when that one is given up', async () => {
  const pack = await givePass(ana.id, { credits: 1 });
  const ids = [await studio.addClass(), await studio.addClass({ start_time: '11:00' })];
  const places = await Promise.all(ids.map((id) => ok(book(ana, id))));
  expect(places.filter((place) => place.pass)).toHaveLength(1);
  expect(await creditsLeft(pack)).toBe(0);

  const paid = places.findIndex((place) => place.pass);
  await cancel(ana, ids[paid]);
  expect((await ok(book(ana, ids[1 - paid]))).pass).toMatchObject({ id: pack, left: 0 });
});

it('gives the credit back before the cut-off, spends it after, and gives it back when the studio cancels', async () => {
  const [pack, id] = [await givePass(ana.id), await studio.addClass()];
  await ok(book(ana, id));
  await cancel(ana, id);
  expect(await creditsLeft(pack)).toBe(10);

  await ok(book(ana, id));
  await startIn(id, 30);
  expect((await cancel(ana, id)).status).toBe('cancelled-late');
  expect(await creditsLeft(pack)).toBe(9);

  await ok(book(ana, id));
  expect(await creditsLeft(pack)).toBe(9);
  await ok(studio.manager.client.rpc('cancel_class', { class_id: id }));
  expect(await creditsLeft(pack)).toBe(10);
});

it('gives a late cancellation its credit back if the class is then canceled', async () => {
  const [pack, id] = [await givePass(ana.id), await studio.addClass()];
  await ok(book(ana, id));
  await startIn(id, 30);
  await cancel(ana, id);
  await ok(studio.manager.client.rpc('cancel_class', { class_id: id }));
  expect(await creditsLeft(pack)).toBe(10);
});

it('makes a pack last a week past a class that the studio cancels, once, and leaves other passes alone', async () => {
  const [cleo] = await crowd(1);
  const passes = [
    await givePass(ana.id, { valid_days: 4 }),
    await givePass(ben.id, { valid_days: 30 }),
    await givePass(cleo.id, { kind: 'intro', credits: null, valid_days: 4 }),
  ];
  const id = await studio.addClass({ capacity: 4 });
  for (const member of [ana, ben, cleo]) await ok(book(member, id));
  await ok(bookChild(ana, await childOf(ana), id));
  await ok(studio.manager.client.rpc('cancel_class', { class_id: id }));
  const ends = await sql(
    'select ends_on::text as day from public.passes where id = any($1::uuid[]) order by created_at',
    [passes],
  );
  expect(ends.map(({ day }) => day)).toEqual([await dayIn(10), await dayIn(29), await dayIn(3)]);
  expect(await creditsLeft(passes[0])).toBe(10);
});

it('keeps a seat paid when its class moves past the end of the pack, and pays for one that moves within it', async () => {
  const pack = await givePass(ana.id, { valid_days: 4 });
  const [paid, owed] = [await studio.addClass(), await studio.addClass({ day: await dayIn(5) })];
  for (const id of [paid, owed]) await ok(book(ana, id));
  await ok(studio.change(paid, { day: await dayIn(6) }));
  await ok(studio.change(owed, { day: await dayIn(2) }));
  for (const id of [paid, owed]) expect((await ok(book(ana, id))).pass).toMatchObject({ id: pack, left: 8 });
});

it('uses the pack that ends first, and an unlimited month before any', async () => {
  await givePass(ana.id, { valid_days: null });
  await givePass(ana.id, { valid_days: 90 });
  const soonest = await givePass(ana.id, { valid_days: 30 });
  expect((await ok(book(ana, await studio.addClass()))).pass.id).toBe(soonest);
  const month = await givePass(ana.id, unlimitedMonth);
  expect((await ok(book(ana, await studio.addClass({ start_time: '11:00' })))).pass).toMatchObject({
    id: month,
    left: null,
  });
});

it('covers a class on the last day of a pack, and none after it or of another program', async () => {
  const pack = await givePass(ana.id, { valid_days: 4, programs: ['hiit'] });
  expect((await ok(book(ana, await studio.addClass({ day: await dayIn(5) })))).pass).toBeUndefined();
  expect((await ok(book(ana, await studio.addClass({ program: 'step-class' })))).pass).toBeUndefined();
  expect((await ok(book(ana, await studio.addClass({ start_time: '11:00' })))).pass.id).toBe(pack);
});

it('counts months from the day of the first, so the 31st comes back after February', async () => {
  const month = await offer(unlimitedMonth);
  for (const day of ['2027-01-31', '2027-02-28', '2027-03-15', '2027-06-10']) await givePass(ana.id, month, day);
  const terms = await sql(
    "select starts_on || ' ' || ends_on as term from public.passes where member_id = $1 order by starts_on",
    [ana.id],
  );
  expect(terms.map(({ term }) => term)).toEqual([
    '2027-01-31 2027-02-27',
    '2027-02-28 2027-03-30',
    '2027-03-31 2027-04-29',
    '2027-06-10 2027-07-09',
  ]);
});

it('takes no credit on the waitlist until the promotion', async () => {
  const [pack, id] = [await givePass(ben.id), await studio.addClass({ capacity: 1 })];
  await ok(book(ana, id));
  await ok(book(ben, id));
  expect(await creditsLeft(pack)).toBe(10);
  await cancel(ana, id);
  expect(await creditsLeft(pack)).toBe(9);
});

it('takes two seats, two credits and two waivers for a parent’s two children', async () => {
  const [pack, id] = [await givePass(ana.id), await studio.addClass()];
  const children = [await childOf(ana), await childOf(ana)];
  await ok(bookChild(ana, children[0], id));
  expect(await refusal(bookChild(ana, children[1], id, { accepts_waiver: false }))).toBe('waiver_required');
  await ok(bookChild(ana, children[1], id));
  expect(await statuses(id)).toEqual(children.map((child) => ({ user_id: child.id, status: 'booked' })));
  expect(await creditsLeft(pack)).toBe(8);
  expect(await refusal(bookChild(ben, children[0], id))).toBe('not_allowed');
});

it('keeps a parent’s unlimited month to the parent', async () => {
  await givePass(ana.id, unlimitedMonth);
  expect((await ok(bookChild(ana, await childOf(ana), await studio.addClass()))).pass).toBeUndefined();
});

it('never lets an entry change, go alone or overdraw its pass', async () => {
  const pack = await givePass(ana.id);
  await expect(sql('update public.credit_entries set change = 99 where pass_id = $1', [pack])).rejects.toThrow('final');
  await expect(sql('delete from public.credit_entries where pass_id = $1', [pack])).rejects.toThrow('final');
  await expect(
    sql("insert into public.credit_entries (pass_id, change, reason) values ($1, -11, 'adjustment')", [pack]),
  ).rejects.toThrow('not_enough_credits');
});

describe('where passes are required', () => {
  beforeEach(async () => {
    await offer();
    await requirePasses(true);
  });

  it('refuses a member who has none', async () => {
    expect(await refusal(book(ana, await studio.addClass()))).toBe('pass_required');
  });

  it('passes over someone waiting whose credit has gone, and seats them when they buy more', async () => {
    const [barista] = await crowd(1, 'barista');
    const dropIn = await offer({ kind: 'drop-in', credits: 1, price_cents: 1200 });
    await givePass(ana.id, dropIn);
    await givePass(ben.id, dropIn);
    const id = await studio.addClass({ capacity: 1 });
    await ok(book(ana, id));
    await ok(book(ben, id));
    await ok(book(ben, await studio.addClass({ start_time: '11:00' })));
    await cancel(ana, id);
    expect(await statuses(id)).toContainEqual({ user_id: ben.id, status: 'waiting' });

    const cart = { lines: [{ passTypeId: dropIn.id }], memberId: ben.id, tender: 'card', totalCents: 1200 };
    await ok(barista.client.rpc('complete_sale', { sale_id: crypto.randomUUID(), cart }));
    expect(await ok(book(ben, id))).toMatchObject({ status: 'booked', pass: { kind: 'drop-in', left: 0 } });
  });
});
