import { randomUUID } from 'node:crypto';
import { sell } from '../cafe/till';
import { creditsLeft, givePass, offer, withdrawOffers } from '../passes/passes';
import { book, closeStudios, openStudio, startIn, statuses } from '../studio/studio';
import { crowd, newEmail, ok, sql } from '../support';
import { bornYearsAgo, childOf, memberRow, seat, walkIn } from './members';

let studio, ana, twin;

beforeEach(async () => {
  studio = await openStudio();
  [[ana], twin] = [await crowd(1), await walkIn({ phone: '+13125550142' })];
});
afterEach(withdrawOffers);
afterAll(closeStudios);

const merge = (kept, dropped) => sql('select private.merge_members($1, $2)', [kept.id, dropped.id]);
const add = async (id, details) => (await sql("select private.add_member($1, $2, 'desk') as id", [id, details]))[0].id;

it('carries every column that refers to a member', async () => {
  const links = await sql(`
    select conrelid::regclass::text as name, attname as link from pg_constraint
    join pg_attribute on attrelid = conrelid and attnum = any (conkey) where confrelid = 'public.members'::regclass`);
  const [{ source }] = await sql(
    "select string_agg(prosrc, ';') as source from pg_proc where proname in ('carry_member_rows', 'merge_bookings')",
  );
  const forgotten = links.filter(
    ({ name, link }) => !new RegExp(`\\b${name}\\b[^;]*\\b${link} = dropped`).test(source),
  );
  // Each pair is stored both ways round, so one column brings the other.
  expect(forgotten).toEqual([{ name: 'private.distinct_members', link: 'other_id' }]);
});

it('keeps the account, whichever is named first, and gives it all that the other record held', async () => {
  const [child, id, pack] = [await childOf(twin), await studio.addClass(), await offer()];
  await seat(id, twin);
  const cart = { memberId: twin.id, lines: [{ passTypeId: pack.id }], totalCents: 10000 };
  const sale = await ok(sell(studio.manager, cart));
  await sql('select private.sign_waiver($1), private.add_points($2, 7)', [twin.id, ana.id]);

  await merge(twin, ana);

  expect(await memberRow(twin)).toBeUndefined();
  expect(await memberRow(child)).toMatchObject({ guardian_id: ana.id });
  expect(await statuses(id)).toEqual([{ user_id: ana.id, status: 'booked' }]);
  const { profile, cafe, studio: classes } = await ok(ana.client.rpc('export_my_data'));
  expect(profile).toMatchObject({ first_name: 'Test', phone: '+13125550142' });
  expect(cafe).toMatchObject({ points: 7 + sale.pointsEarned, purchases: [{ id: sale.id }] });
  expect(classes.waiverAcceptedAt).not.toBeNull();
  expect((await ok(book(ana, id))).pass).toMatchObject({ memberId: ana.id, left: 9 });
});

it('leaves a sale as final as it was', async () => {
  const cart = { memberId: twin.id, lines: [{ passTypeId: (await offer()).id }], totalCents: 10000 };
  const { id } = await ok(sell(studio.manager, cart));
  await expect(sql('update public.sales set member_id = $1 where id = $2', [ana.id, id])).rejects.toThrow(
    'record_is_final',
  );
});

it('keeps one of two seats in a class, returns the other credit and promotes whoever waits', async () => {
  const [[ben], id] = [await crowd(1), await studio.addClass()];
  const packs = [await givePass(ana.id), await givePass(twin.id)];
  await ok(book(ana, id));
  await seat(id, twin);
  await ok(book(ben, id));
  await merge(ana, twin);
  expect(await statuses(id)).toEqual([ana, ben].map((each) => ({ user_id: each.id, status: 'booked' })));
  expect([await creditsLeft(packs[0]), await creditsLeft(packs[1])]).toEqual([9, 10]);
});

it('keeps a seat over a place on the waitlist, and an attendance over a seat that paid', async () => {
  const [full, past] = [await studio.addClass({ capacity: 1 }), await studio.addClass({ start_time: '11:00' })];
  await seat(full, twin);
  await ok(book(ana, full));
  const pack = await givePass(ana.id);
  await ok(book(ana, past));
  await seat(past, twin);
  await startIn(past, -3 * 24 * 60);
  await sql("update public.class_bookings set attendance = 'present' where class_id = $1 and user_id = $2", [
    past,
    twin.id,
  ]);
  await merge(ana, twin);
  expect(
    await sql('select status, attendance, pass_id from public.class_bookings where user_id = $1 order by turn', [
      ana.id,
    ]),
  ).toEqual([
    { status: 'booked', attendance: null, pass_id: pack },
    { status: 'booked', attendance: 'present', pass_id: pack },
  ]);
  expect(await creditsLeft(pack)).toBe(8);
});

it('keeps the seat that a closed day owes', async () => {
  const id = await studio.addClass();
  await seat(id, twin);
  const [{ day }] = await sql('update public.classes set day = day + 400 where id = $1 returning day::text', [id]);
  await sql('insert into public.holiday_hours (day) values ($1)', [day]);
  await merge(ana, twin);
  await ok(studio.manager.client.rpc('reopen_day', { closed_day: day }));
  expect(await statuses(id)).toEqual([{ user_id: ana.id, status: 'booked' }]);
});

it('refuses two accounts, a guardian with their child, and a young child with an account', async () => {
  const [[ben], child] = [await crowd(1), await childOf(twin, { birthday: await bornYearsAgo(8) })];
  await expect(merge(ana, ben)).rejects.toThrow('merge_two_accounts');
  await expect(merge(twin, child)).rejects.toThrow('merge_guardian_and_child');
  await expect(merge(ana, child)).rejects.toThrow('merge_too_young');
  await expect(merge(await childOf(ben), twin)).rejects.toThrow('merge_child_and_parent');
});

it('sends a repeated request to the record that was kept, through any number of merges', async () => {
  const [id, details] = [randomUUID(), { first_name: ' Luz ', email: newEmail().toUpperCase() }];
  expect([await add(id, details), await add(id, details)]).toEqual([id, id]);
  await expect(add(id, { ...details, last_name: 'Mora' })).rejects.toThrow('already_saved');
  await merge(twin, { id });
  expect(await memberRow(twin)).toMatchObject({ first_name: 'Walk', email: details.email.toLowerCase() });
  await merge(ana, twin);
  await merge(twin, { id });
  expect(await add(id, details)).toBe(ana.id);
});

it('finds lookalikes by address, phone or name, the likeliest first', async () => {
  const [last_name, email] = [randomUUID(), newEmail()];
  const byEmail = await walkIn({ email });
  const byBoth = await walkIn({ first_name: 'José', last_name, email });
  const found = await sql("select id from private.lookalikes('jose ', $1, $2, null)", [last_name, email.toUpperCase()]);
  expect(found).toEqual([{ id: byBoth.id }, { id: byEmail.id }]);
  expect(await sql("select id from private.lookalikes('', '', '', null)")).toEqual([]);
});
