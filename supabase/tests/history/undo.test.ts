import { randomUUID } from 'node:crypto';
import { addFile, newFolder } from '../media/shelves';
import { book, closeStudios, openStudio, studioOf } from '../studio/studio';
import { crowd, ok, serviceClient, sql } from '../support';

let manager;
const made = [];

beforeAll(async () => ([manager] = await crowd(1, 'manager')));
afterEach(async () => {
  for (const table of ['coaches', 'testimonials'])
    await sql(`delete from public.${table} where id = any($1::uuid[])`, [made]);
});

const rpc = (name, args) => manager.client.rpc(name, args);
const refusalOf = async (request) => (await request).error?.message;
const history = () => ok(rpc('content_history'));
const latest = async () => (await history()).saves[0];
const undo = ({ id }) => rpc('undo_save', { save: id });
const stored = async (kind, id) =>
  (await sql(`select to_jsonb(t) as item from public.${kind} t where id = $1`, [id]))[0]?.item;
const slotOf = async (id) =>
  (await sql('select slot, art, media_file_id from public.picture_slots where coach_id = $1', [id]))[0];

/** Each of these resolves to its entry in the history. */
const saving = (request) => ok(request).then(latest);
const change = async (kind, key, values) =>
  saving(rpc('save_content', { kind, edits: [{ key, version: (await stored(kind, key)).version, values }] }));
const remove = async (kind, item) =>
  saving(rpc('delete_content', { kind, item, seen_version: (await stored(kind, item)).version }));
const place = async (coach, file) =>
  saving(rpc('place_picture', { slot_name: (await slotOf(coach)).slot, file_id: file.id }));

async function add(kind, ...rows) {
  const edits = rows.map((values) => ({ key: randomUUID(), version: null, values }));
  made.push(...edits.map(({ key }) => key));
  await ok(rpc('save_content', { kind, edits }));
  return edits.map(({ key }) => key);
}
const addCoach = async (values) => (await add('coaches', { slug: randomUUID(), name: 'Ana Ruiz', ...values }))[0];
const quotes = (count) => Array.from({ length: count }, (_, at) => ({ author: `Author ${at}`, quote_en: 'Good.' }));
const newFile = () => addFile(manager, { folder_path: newFolder() });

it('records every published table', async () => {
  expect(
    await sql(`select tgrelid::regclass::text from pg_trigger where tgname = 'count_edit'
               except select tgrelid::regclass::text from pg_trigger where tgname = 'record_change'`),
  ).toEqual([]);
});

it('says who changed what, and leaves out whatever no person saved', async () => {
  const coach = await addCoach();
  const save = await change('coaches', coach, { title_en: 'Head coach' });
  expect(save).toMatchObject({
    savedBy: `Test ${manager.id.slice(0, 8)}`,
    kind: 'save',
    changes: [
      { name: { en: 'Ana Ruiz' }, fields: ['title_en'], before: { title_en: '' }, after: { title_en: 'Head coach' } },
    ],
  });
  await sql("update public.coaches set name = 'By a migration' where id = $1", [coach]);
  await ok(serviceClient().from('coaches').update({ name: 'By the server' }).eq('id', coach));
  expect((await latest()).id).toBe(save.id);
});

it('undoes one field and keeps a later change to another, then redoes it', async () => {
  const coach = await addCoach();
  const save = await change('coaches', coach, { title_en: 'Head coach' });
  await change('coaches', coach, { bio_en: 'Later' });
  const undoing = await saving(undo(save));
  expect([undoing.kind, await stored('coaches', coach)]).toMatchObject(['undo', { title_en: '', bio_en: 'Later' }]);
  expect((await saving(undo(undoing))).kind).toBe('redo');
  await ok(undo(save));
  expect(await stored('coaches', coach)).toMatchObject({ title_en: 'Head coach' });
});

it('brings back a deleted coach with their place, picture and appointment hours', async () => {
  const [coach, file] = [await addCoach(), await newFile()];
  await addCoach();
  await place(coach, file);
  await sql("insert into public.coach_availability values ($1, 1, '09:00', '12:00')", [coach]);
  await sql('update public.coaches set is_sample = true where id = $1', [coach]);
  const state = async () => [
    { ...(await stored('coaches', coach)), version: 0 },
    await slotOf(coach),
    await sql('select * from public.coach_availability where coach_id = $1', [coach]),
  ];
  const before = await state();
  const undoing = await saving(undo(await remove('coaches', coach)));
  expect(await state()).toEqual(before);
  await ok(undo(undoing));
  expect(await stored('coaches', coach)).toBeUndefined();
});

it('restores nothing while the picture is in the trash', async () => {
  const [coach, file] = [await addCoach(), await newFile()];
  await place(coach, file);
  const deletion = await remove('coaches', coach);
  await sql('update public.media_files set trashed_at = now() where id = $1', [file.id]);
  expect([await refusalOf(undo(deletion)), await stored('coaches', coach)]).toEqual(['file_gone', undefined]);
});

it("names a placed picture, and follows its slot to the coach's new address", async () => {
  const [coach, file] = [await addCoach(), await newFile()];
  const slot = await slotOf(coach);
  const placing = await place(coach, file);
  expect(placing.changes[0].links.media_file_id[file.id].en).toBe(file.file_name);
  const renaming = await change('coaches', coach, { slug: randomUUID() });
  await ok(undo(placing));
  await ok(undo(renaming));
  expect(await slotOf(coach)).toEqual(slot);
});

it('does not take away an addition that has been worked on since', async () => {
  const coach = await addCoach();
  const addition = await latest();
  const placing = await place(coach, await newFile());
  expect(await refusalOf(undo(addition))).toBe('undo_overtaken');
  await ok(undo(placing));
  await ok(undo(addition));
  expect(await stored('coaches', coach)).toBeUndefined();
});

it('says when the item is gone, or already as it was', async () => {
  const coach = await addCoach();
  const save = await change('coaches', coach, { title_en: 'Head coach' });
  await change('coaches', coach, { title_en: '' });
  expect(await refusalOf(undo(save))).toBe('nothing_to_undo');
  await remove('coaches', coach);
  expect(await refusalOf(undo(save))).toBe('undo_gone');
});

it("meets a save's rules: an address that is taken, and an account that no longer coaches", async () => {
  const [[person], slug] = [await crowd(1, 'coach'), randomUUID()];
  const coach = await addCoach({ slug, user_id: person.id });
  const [renaming, unlinking] = [
    await change('coaches', coach, { slug: randomUUID() }),
    await change('coaches', coach, { user_id: null }),
  ];
  await addCoach({ slug });
  await sql("delete from public.user_roles where user_id = $1 and role = 'coach'", [person.id]);
  expect([await refusalOf(undo(renaming)), await refusalOf(undo(unlinking))]).toEqual([
    'address_taken',
    'account_not_staff',
  ]);
});

it('undoes a move', async () => {
  const keys = await add('testimonials', ...quotes(3));
  const move = await saving(
    rpc('move_content', { kind: 'testimonials', item: keys[0], neighbour: keys[2], goes_after: true }),
  );
  expect(move.isMove).toBe(true);
  await ok(undo(move));
  const order = await sql('select id from public.testimonials where id = any($1::uuid[]) order by position', [keys]);
  expect(order.map(({ id }) => id)).toEqual(keys);
});

it('undoes an import of 500 rows whole or not at all', async () => {
  const keys = await add('testimonials', ...quotes(500));
  const left = async () => (await sql('select id from public.testimonials where id = any($1::uuid[])', [keys])).length;
  const importing = await latest();
  expect([importing.total, importing.changes.length]).toEqual([500, 3]);
  expect((await ok(rpc('changes_of_save', { save: importing.id, page: 25 }))).changes.at(-1).name.en).toBe(
    'Author 499',
  );
  const later = await change('testimonials', keys[250], { quote_en: 'Better.' });
  expect([await refusalOf(undo(importing)), await left()]).toEqual(['undo_overtaken', 500]);
  await ok(undo(later));
  await ok(undo(importing));
  expect(await left()).toBe(0);
});

it('blanks a first rewording, so that the policy still shows the day of its last change', async () => {
  const edits = [{ key: 'test:undone', version: null, values: { text_en: 'Ours' } }];
  await ok(undo(await saving(rpc('save_content', { kind: 'page_wording', edits }))));
  expect(await sql("delete from public.page_wording where message = 'test:undone' returning text_en")).toEqual([
    { text_en: '' },
  ]);
});

it('restores a row that was saved with other columns than it has today', async () => {
  const coach = await addCoach({ title_en: 'Head coach' });
  const deletion = await remove('coaches', coach);
  await sql(`update private.saved_changes set before = before - 'bio_en' || '{"dropped": 1}' where save_id = $1`, [
    deletion.id,
  ]);
  await ok(undo(deletion));
  expect(await stored('coaches', coach)).toMatchObject({ title_en: 'Head coach', bio_en: '' });
});

it('asks before an undo closes a day on which someone has booked', async () => {
  const [studio, [member]] = [await openStudio(), await crowd(1)];
  try {
    await sql("insert into public.holiday_hours (day, label_en) values ($1, 'Undone')", [studio.day]);
    const reopening = await saving(rpc('reopen_day', { closed_day: studio.day }));
    await ok(book(member, await studio.addClass({ start_time: '17:00' })));
    const attempt = (agreement) =>
      ok(rpc('write_if_agreed', { write: 'undo_save', args: { save: reopening.id }, agreement }));
    const asked = await attempt();
    expect(asked.effects).toContainEqual(expect.objectContaining({ effect: 'cancelled', places: 1 }));
    expect([(await latest()).id, (await studioOf(member)).classes.length]).toEqual([reopening.id, 1]);
    expect([await attempt(asked.agreement), (await latest()).kind]).toEqual([null, 'undo']);
  } finally {
    await sql("delete from public.holiday_hours where label_en = 'Undone'");
    await closeStudios();
  }
});

it("keeps a purged person's name out", async () => {
  const [leaver] = await crowd(1, 'manager');
  await remove('coaches', await addCoach({ name: 'Zoe Purged', user_id: leaver.id }));
  const [key] = await add('testimonials', ...quotes(1));
  await ok(leaver.client.rpc('delete_content', { kind: 'testimonials', item: key, seen_version: 1 }));
  await sql('delete from auth.users where id = $1', [leaver.id]);
  expect(await latest()).toMatchObject({ savedBy: null, tables: ['testimonials'] });
  expect(await sql("select from private.saved_changes where concat(before, after) like '%Zoe Purged%'")).toEqual([]);
});

it.each([
  ['a year', "update private.content_saves set saved_at = now() - interval '1 year' where true"],
  ['20 MB', 'update private.content_saves set bytes = 20000000 where true'],
  ['1,000 saves', 'insert into private.content_saves (depth) select 0 from generate_series(1, 999)'],
])('forgets what lies beyond %s', async (_, statement) => {
  const coach = await addCoach();
  const old = await latest();
  await sql(statement);
  await change('coaches', coach, { title_en: 'Head coach' });
  expect([(await history()).total, await refusalOf(undo(old))]).toEqual([1, 'save_gone']);
});
