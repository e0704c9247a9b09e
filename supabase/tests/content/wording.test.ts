import { crowd, ok, sql, visitor } from '../support';

const message = 'marketing:about.story.heading';
let manager;

beforeAll(async () => {
  [{ client: manager }] = await crowd(1, 'manager');
});
afterEach(() => sql('delete from public.page_wording where message = $1', [message]));

const save = (version, values, key = message) =>
  manager.rpc('save_content', { kind: 'page_wording', edits: [{ key, version, values }] });
async function published() {
  const { en, es } = await ok(visitor().rpc('published_content'));
  return [en.wording[message], es.wording[message]];
}

it("publishes the owner's words, dated by the business's day, and flags a language that falls back", async () => {
  await ok(save(null, { text_en: 'Since 2009', changed_at: '2001-01-01' }));
  const [{ today }] = await sql('select private.today()::text as today');
  const own = { text: 'Since 2009', changedOn: today };
  expect(await published()).toEqual([own, own]);
  expect((await ok(manager.rpc('launch_status'))).rows).toContainEqual(
    expect.objectContaining({ kind: 'page_wording', key: message, lacksTranslation: true }),
  );
  await ok(save(1, { text_es: 'Desde 2009' }));
  expect(await published()).toMatchObject([{ text: 'Since 2009' }, { text: 'Desde 2009' }]);
  await ok(save(2, { text_en: '', text_es: '' }));
  expect(await published()).toMatchObject([{ text: '' }, { text: '' }]);
});

it('takes a repeat of a first edit, and refuses a different one as a conflict', async () => {
  await ok(save(null, { text_en: 'Mine' }));
  await ok(save(null, { text_en: 'Mine' }));
  expect((await save(null, { text_en: 'Theirs' })).error.message).toBe('edit_conflict');
  expect(await published()).toMatchObject([{ text: 'Mine' }, { text: 'Mine' }]);
});

it('refuses what is no message, and text past the limit', async () => {
  expect((await save(null, { text_en: 'x' }, '__proto__')).error.code).toBe('23514');
  expect((await save(null, { text_en: 'x'.repeat(20_001) })).error.code).toBe('23514');
});
