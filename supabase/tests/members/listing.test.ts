import { randomUUID } from 'node:crypto';
import { givePass, unlimitedMonth, withdrawOffers } from '../passes/passes';
import { closeStudios, dayIn, openStudio, refusal } from '../studio/studio';
import { crowd, newEmail, ok, sql } from '../support';
import { childOf, seat, walkIn } from './members';

let studio, surname;

beforeEach(async () => {
  studio = await openStudio();
  surname = `Q${randomUUID().slice(0, 8)}`;
});
afterEach(withdrawOffers);
afterAll(closeStudios);

const ask = (name, args) => ok(studio.manager.client.rpc(name, args));
const named = (first_name, details) => walkIn({ first_name, last_name: surname, ...details });
const listed = async (only_those, words = surname) =>
  (await ask('list_members', { words, only_those })).members.map(({ firstName }) => firstName);

async function classOn(days, ...members) {
  const id = await studio.addClass({ capacity: 9 });
  for (const member of members) await seat(id, member);
  await sql('update public.classes set day = private.today() + $2::int where id = $1', [id, days]);
  return id;
}

it('finds by name in any order and without accents, by part of an address and by phone, and takes % literally', async () => {
  const email = newEmail();
  await named('Ángela', { email, phone: '+13125559481' });
  await named('Beto');
  expect(await listed('all')).toEqual(['Ángela', 'Beto']);
  for (const words of [`${surname} angela`, email.slice(0, 13), email.slice(20), '(312) 555-9481'])
    expect(await listed('all', words)).toEqual(['Ángela']);
  expect(await listed('all', `${surname}%`)).toEqual([]);
  expect(await refusal(studio.manager.client.rpc('list_members', { only_those: 'tall' }))).toBe('no_such_filter');
});

it('pages the list, and gives an export all of it, past the limit on rows', async () => {
  await sql(
    "insert into public.members (source, first_name, last_name) select 'import', to_char(n, 'FM0000'), $1 from generate_series(1, 1003) n",
    [surname],
  );
  const last = await ask('list_members', { words: surname, page: 41 });
  const ids = await ask('list_member_ids', { words: surname });
  expect([last.total, ids.length]).toEqual([1003, 1003]);
  expect(last.members.map(({ firstName }) => firstName)).toEqual(['1001', '1002', '1003']);
  expect(await ask('describe_members', { ids: ids.slice(1000) })).toEqual(last.members);
  expect(await refusal(studio.manager.client.rpc('describe_members', { ids }))).toBe('too_many_members');
  await sql('delete from public.members where last_name = $1', [surname]);
});

it('calls new whoever joined within 30 days, unless they were imported', async () => {
  await named('Fresh');
  await named('Imported', { source: 'import' });
  await named('Settled', { created_at: await dayIn(-32) });
  expect(await listed('new')).toEqual(['Fresh']);
});

it('calls lapsed whoever came before, but not within 30 days, and has nothing booked', async () => {
  const [gone, regular, returning, parent] = await Promise.all(
    ['Gone', 'Regular', 'Returning', 'Parent'].map((name) => named(name)),
  );
  await named('Never');
  await classOn(-40, gone, regular, returning, parent);
  await classOn(-20, regular, await childOf(parent));
  await classOn(5, returning);
  expect(await listed('lapsed')).toEqual(['Gone']);
  expect(await ask('member_record', { member: returning.id })).toMatchObject({
    visits: 1,
    lastVisitOn: await dayIn(-40),
  });
  await givePass(gone.id);
  expect(await listed('lapsed')).toEqual([]);
});

it('calls running out whoever will have two classes or fewer a week from now', async () => {
  const holders = {
    Ending: [{ valid_days: 5 }],
    Few: [{ credits: 2 }],
    Month: [unlimitedMonth],
    Once: [{ kind: 'drop-in', credits: 1 }],
    Plenty: [{ credits: 3 }],
    Renewed: [{ credits: 1 }, {}],
  };
  for (const [name, passes] of Object.entries(holders)) {
    const { id } = await named(name);
    for (const terms of passes) await givePass(id, terms);
  }
  await givePass((await named('Last week')).id, unlimitedMonth, await dayIn(-25));
  const spent = await named('Spent');
  await givePass(spent.id, { credits: 1 });
  await classOn(2, spent);
  expect(await listed('running-out')).toEqual(['Ending', 'Few', 'Last week', 'Spent']);
});

it('shows two people who share an address for a decision, and no more once it is made', async () => {
  const email = newEmail();
  const [ana, luis] = [await named('Ana', { email }), await named('Luis', { email })];
  expect(await listed('duplicates')).toEqual(['Ana', 'Luis']);
  expect((await ask('member_record', { member: ana.id })).duplicates).toMatchObject([
    { id: luis.id, shared: ['email'] },
  ]);
  await ask('keep_members_apart', { one: luis.id, other: ana.id });
  expect(await listed('duplicates')).toEqual([]);

  const again = await named('Ana');
  await ask('merge_members', { kept: again.id, dropped: ana.id });
  expect(await listed('duplicates')).toEqual([]);
});

it('takes neither a household, two accounts, namesakes who differ nor a stand-in address for duplicates', async () => {
  const email = newEmail();
  const parent = await named('Parent', { email });
  for (const first_name of ['Eva', 'Leo']) await childOf(parent, { first_name, last_name: surname, email });
  for (const birthday of ['1980-01-01', '1999-01-01']) await named('Namesake', { birthday });
  const ids = (await crowd(2)).map(({ id }) => id);
  await sql('update public.profiles set last_name = $1 where id = any($2::uuid[])', [surname, ids]);
  await sql(
    "insert into public.members (source, first_name, last_name, email) select 'import', n::text, $1, $2 from generate_series(1, 21) n",
    [surname, newEmail()],
  );
  expect(await listed('duplicates')).toEqual([]);
});
