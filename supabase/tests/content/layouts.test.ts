import { crowd, ok, sql, visitor } from '../support';

const page = '/layout-test';
const message = 'test:left-out';
let manager;

beforeAll(async () => {
  [{ client: manager }] = await crowd(1, 'manager');
});
afterEach(async () => {
  await sql('delete from public.page_layouts where page = $1', [page]);
  await sql('delete from public.page_wording where message = $1', [message]);
});

const save = (version, values, key = page, kind = 'page_layouts') =>
  manager.rpc('save_content', { kind, edits: [{ key, version, values }] });
const published = async () => (await ok(visitor().rpc('published_content'))).es;

it('publishes an arrangement, takes its repeat, and refuses one from a stale screen', async () => {
  const values = { section_order: ['team', 'story'], hidden_sections: ['story'] };
  await ok(save(null, values));
  await ok(save(null, values));
  expect((await save(null, { section_order: ['story', 'team'] })).error.message).toBe('edit_conflict');
  expect((await published()).layouts[page]).toEqual({ order: ['team', 'story'], hidden: ['story'] });
});

it.each([[['<b>']], [[null]], [[['a'], ['b']]], [Array(51).fill('a')]])('refuses the sections %j', async (names) => {
  expect((await save(null, { section_order: names })).error.code).toBe('23514');
});

it('publishes which words are left out', async () => {
  await ok(save(null, { is_left_out: true }, message, 'page_wording'));
  expect((await published()).leftOut).toContain(message);
  await ok(save(1, { is_left_out: false }, message, 'page_wording'));
  expect((await published()).leftOut).not.toContain(message);
});
