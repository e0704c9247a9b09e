import { randomUUID } from 'node:crypto';
import { crowd, ok, sql } from '../support';

const slug = `sample-${randomUUID()}`;
let manager;
beforeAll(async () => ([manager] = await crowd(1, 'manager')));
afterEach(async () => {
  for (const kind of ['drinks', 'coaches', 'programs']) await sql(`delete from public.${kind} where slug = $1`, [slug]);
});

/** Saves an edit, and gives the made-up facts that the launch list then reports, or false if it calls the row done. */
async function factsAfter(kind, key, values) {
  const column = kind === 'business' ? 'only_row' : 'id';
  const [{ version }] = await sql(`select version from public.${kind} where ${column}::text = $1`, [key]);
  await ok(manager.client.rpc('save_content', { kind, edits: [{ key, version, values }] }));
  const row = (await ok(manager.client.rpc('launch_status'))).rows.find(
    (each) => each.kind === kind && each.key === key,
  );
  return row.isSample && row.sampleFacts;
}

async function sampleDrink() {
  const [{ id }] = await sql(
    `insert into public.drinks (slug, category, name_en, price_cents, calories, protein_g, is_sample)
     values ($1, 'tea', 'Chai', 500, 90, 4, true) returning id`,
    [slug],
  );
  return (values) => factsAfter('drinks', id, values);
}

it("lists a drink's made-up price and nutrition until each is replaced", async () => {
  const after = await sampleDrink();
  expect(await after({ allergens: ['milk'] })).toEqual(['price', 'nutrition']);
  expect(await after({ price_cents: 550, calories: 120 })).toEqual(['nutrition']);
  expect(await after({ price_cents: 500 })).toEqual(['price', 'nutrition']);
  expect(await after({ price_cents: 525, protein_g: null })).toBe(false);
});

it('keeps a program sample when it is hidden, and not when it is rewritten', async () => {
  await sql("insert into public.programs (slug, name_en, is_sample) values ($1, 'Step', true)", [slug]);
  async function isSampleAfter(version, values) {
    await ok(manager.client.rpc('save_content', { kind: 'programs', edits: [{ key: slug, version, values }] }));
    return (await sql('select is_sample from public.programs where slug = $1', [slug]))[0].is_sample;
  }
  expect(await isSampleAfter(1, { is_hidden: true })).toBe(true);
  expect(await isSampleAfter(2, { name_en: 'Yoga' })).toBe(false);
});

it('takes a confirmation for whatever is left', async () => {
  const after = await sampleDrink();
  await after({ price_cents: 550 });
  expect(await after({ is_sample: false })).toBe(false);
  expect(await after({ price_cents: 500 })).toBe(false);
});

it("lists a renamed coach's biography until both languages are replaced", async () => {
  const [{ id }] = await sql(
    `insert into public.coaches (slug, name, bio_en, bio_es, is_published, is_sample)
     values ($1, 'Made Up', 'Invented', 'Inventada', true, true) returning id`,
    [slug],
  );
  expect(await factsAfter('coaches', id, { name: 'Ana Ruiz' })).toEqual(['biography']);
  expect(await factsAfter('coaches', id, { bio_en: 'True' })).toEqual(['biography']);
  expect(await factsAfter('coaches', id, { bio_es: '' })).toBe(false);
});

it("lists the sample's name after only the phone changed", async () => {
  const [{ phone }] = await sql('select phone from public.business');
  try {
    expect(await factsAfter('business', 'true', { phone: '+15124440100' })).toEqual(['name', 'contact']);
  } finally {
    await sql('update public.business set phone = $1 where only_row', [phone]);
  }
});
