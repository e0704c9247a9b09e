import { randomUUID } from 'node:crypto';
import { crowd, ok, sql } from '../support';

const SLUG = 'undone';
const [group, drink, coach] = [randomUUID(), randomUUID(), randomUUID()];
let manager;

beforeAll(async () => ([{ client: manager }] = await crowd(1, 'manager')));
afterEach(async () => {
  await sql('delete from public.drinks where id = $1', [drink]);
  await sql('delete from public.choice_groups where id = $1', [group]);
  await sql('delete from public.coaches where id = $1', [coach]);
  await sql('delete from public.menu_categories where slug = $1', [SLUG]);
  await sql('delete from public.programs where slug = $1', [SLUG]);
});

const refusalOf = async (request) => (await request).error?.message;
const undo = ({ id }) => manager.rpc('undo_save', { save: id });
const rows = (from, ...parameters) => sql(`select to_jsonb(t) - 'version' as item from public.${from}`, parameters);

async function entryOf(request) {
  await ok(request);
  return (await ok(manager.rpc('content_history'))).saves[0];
}
const save = (kind, key, values, version = null) =>
  entryOf(manager.rpc('save_content', { kind, edits: [{ key, version, values }] }));
const remove = (kind, item, seen_version = 1) => entryOf(manager.rpc('delete_content', { kind, item, seen_version }));

describe('the menu', () => {
  const addChoice = (name_en) =>
    save('drink_options', `${SLUG}-${name_en}`, { name_en, price_cents: 75, group_id: group });

  it('brings back a group with its choices, and takes them away again', async () => {
    await save('choice_groups', group, { name_en: 'Milk', is_required: true, max_choices: 1 });
    for (const name of ['oat', 'almond']) await addChoice(name);
    const choices = () => rows('drink_options t where group_id = $1 order by position', group);
    const before = await choices();
    const deletion = await remove('choice_groups', group);
    expect(deletion.changes.find(({ table }) => table === 'drink_options').links.group_id[group].en).toBe('Milk');
    const undoing = await entryOf(undo(deletion));
    expect(await choices()).toEqual(before);
    await ok(undo(undoing));
    expect(await choices()).toEqual([]);
  });

  it('keeps a new group that has been given choices since', async () => {
    const addition = await save('choice_groups', group, { name_en: 'Milk' });
    await addChoice('oat');
    expect(await refusalOf(undo(addition))).toBe('content_in_use');
  });

  it('needs an item to go before its category, and the category to come back first', async () => {
    const addition = await save('menu_categories', SLUG, { name_en: 'Waffles', kind: 'food' });
    await save('drinks', drink, { slug: SLUG, category: SLUG, name_en: 'Waffle', price_cents: 600 });
    expect(await refusalOf(undo(addition))).toBe('content_in_use');
    const [ofItem, ofCategory] = [await remove('drinks', drink), await remove('menu_categories', SLUG)];
    expect(await refusalOf(undo(ofItem))).toBe('category_gone');
    await ok(undo(ofCategory));
    await ok(undo(ofItem));
    expect(await rows('picture_slots t where drink_id = $1', drink)).toHaveLength(1);
  });
});

describe('a program', () => {
  const addProgram = () => save('programs', SLUG, { name_en: 'Yoga' });
  const addCoach = () => save('coaches', coach, { slug: SLUG, name: 'Ana Ruiz', programs: [SLUG] });

  it('goes back to its address, and the newer one leads there', async () => {
    await addProgram();
    await ok(undo(await save('programs', SLUG, { address_en: 'undone-yoga' }, 1)));
    const { programs } = (await ok(manager.rpc('published_content'))).en;
    expect(programs.find(({ slug }) => slug === SLUG)).toMatchObject({ path: '/undone', otherPaths: ['/undone-yoga'] });
  });

  it("comes back to its coaches' lists", async () => {
    await addProgram();
    await addCoach();
    await ok(undo(await remove('programs', SLUG)));
    expect(await rows('coaches t where id = $1', coach)).toMatchObject([{ item: { programs: [SLUG] } }]);
  });

  it('is needed by a coach who comes back', async () => {
    await addProgram();
    await addCoach();
    const deletion = await remove('coaches', coach);
    await remove('programs', SLUG);
    expect(await refusalOf(undo(deletion))).toBe('undo_needs_missing');
  });

  it('stays once it has classes', async () => {
    const addition = await addProgram();
    const [series] = await sql('select id, program from public.class_series limit 1');
    const link = (program) => sql('update public.class_series set program = $1 where id = $2', [program, series.id]);
    await link(SLUG);
    const refusal = await refusalOf(undo(addition));
    await link(series.program);
    expect(refusal).toBe('content_in_use');
  });
});
