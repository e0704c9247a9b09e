import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { assetFile } from '../src/publish/assets';
import { contentSource } from '../src/publish/content-source';
import { dayIn, ok, runBackend, saveContent, scheduleOf } from './support/edited-trial';

const kinds = [
  'drinks',
  'drink_options',
  'choice_groups',
  'menu_categories',
  'pass_types',
  'programs',
  'coaches',
  'testimonials',
  'impact_figures',
];
const dataDir = mkdtempSync(join(tmpdir(), 'pulso-sample-'));
let backend, owner, member, args, before, asked;

async function published() {
  const { SUPABASE_URL: supabaseUrl, SUPABASE_PUBLISHABLE_KEY: supabaseKey } = backend.settings;
  return (await contentSource(dataDir, { supabaseUrl, supabaseKey }).read()).en;
}
const slugsOf = (rows) => rows.map(({ slug }) => slug);

beforeAll(async () => {
  backend = await runBackend(
    dataDir,
    "update public.class_series set is_sample = false, coach_id = null where name_en = 'Zumba'",
  );
  owner = await backend.signIn('admin');
  await saveContent(owner, 'drinks', randomUUID(), {
    slug: 'chai',
    category: 'tea',
    name_en: 'Chai',
    price_cents: 450,
  });
  await saveContent(owner, 'coaches', randomUUID(), {
    slug: 'ines',
    name: 'Inés Roca',
    trainer_id: 7,
    is_published: true,
  });
  member = await backend.signIn('customer');
  const { id: class_id } = (await scheduleOf(member)).classes.find(({ program }) => program === 'hiit');
  await ok(member.rpc('book_class', { class_id, accepts_waiver: true }));
  const items = [];
  for (const kind of kinds) {
    for (const { id, slug } of await ok(owner.from(kind).select())) items.push({ kind, key: id ?? slug });
  }
  before = await published();
  args = { items, with_timetable: true, with_art: true };
  asked = await ok(owner.rpc('write_if_agreed', { write: 'remove_sample', args }));
  await ok(owner.rpc('write_if_agreed', { write: 'remove_sample', args, agreement: asked?.agreement }));
}, 180_000);

afterAll(async () => {
  await backend?.stop();
  rmSync(dataDir, { recursive: true });
});

it("asks first about a member's seat", () => {
  expect(asked.effects).toContainEqual(expect.objectContaining({ effect: 'cancelled' }));
});

it("leaves only the owner's own rows, and what they rest on", async () => {
  const content = await published();
  expect([content.drinks, content.menuCategories, content.programs, content.coaches].map(slugsOf)).toEqual([
    ['chai'],
    ['tea'],
    ['dance-fitness'],
    ['ines'],
  ]);
  expect([...content.drinkOptions, ...content.choiceGroups, ...content.testimonials, ...content.impactFigures]).toEqual(
    [],
  );
  expect([before.passes.length, content.passes, content.rules.sellsPasses]).toEqual([4, [], false]);
});

it('leaves on the schedule, past days included, only the class that was kept, and a canceled one for whoever booked it', async () => {
  const seenBy = (client) => ok(client.rpc('class_schedule', { from_day: dayIn(-7), to_day: dayIn(21) }));
  const isOther = ({ name }) => name.en !== 'Zumba';
  const { classes } = await seenBy(backend.visitor());
  expect(classes.filter(isOther)).toEqual([]);
  expect((await seenBy(member)).classes.filter(isOther)).toMatchObject([{ isCancelled: true }]);
  expect(classes.length).toBeGreaterThan(3);
});

it("puts patterns and initials in the brand's colours in place of the drawings", async () => {
  const { pictures, brand } = await published();
  const drawings = Object.values(before.pictures).map(({ src }) => src);
  expect(Object.values(pictures).filter(({ src }) => drawings.includes(src))).toEqual([]);
  expect(Object.keys(pictures).filter((slot) => /:|logo|video/.test(slot))).toEqual(['coach:ines']);
  expect(readFileSync(assetFile(dataDir, pictures['home-hero'].src), 'utf8')).toContain(brand.palette.action);
  expect(brand.files.favicon).not.toBe(before.brand.files.favicon);
});

it('is undone from the history as one save, but for the classes', async () => {
  const classesOf = ({ timetable }) => timetable.classes.map(({ id }) => id);
  const left = classesOf(await published());
  const { saves } = await ok(owner.rpc('content_history'));
  await ok(owner.rpc('undo_save', { save: saves[0].id }));
  const after = await published();
  expect({ ...after, revision: 0, timetable: classesOf(after) }).toEqual({ ...before, revision: 0, timetable: left });
});
