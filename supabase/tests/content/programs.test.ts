import { readdirSync, readFileSync } from 'node:fs';
import { ok, sql, visitor } from '../support';
import { closeAsking, edits, openAsking } from '../studio/asking';
import { book, noticesOf, refusal, startIn } from '../studio/studio';

let studio, member, manage, attempt, agree, booked, weekly;

beforeEach(async () => {
  ({ studio, member, manage, attempt, agree, booked, weekly } = await openAsking());
});
afterEach(async () => {
  await closeAsking();
  await sql("delete from public.programs where slug in ('kids', 'yoga')");
});

const save = async (key, values) => manage('save_content', await edits('programs', key, values));
const addKids = () =>
  ok(save('kids', { name_en: 'Kids Dance', address_en: 'kids-dance', address_es: 'baile-infantil' }));
const published = async (language) => (await ok(visitor().rpc('published_content')))[language];
const kidsIn = async (language) => (await published(language)).programs.find(({ slug }) => slug === 'kids');

it('publishes a new program in each language, with no picture', async () => {
  await addKids();
  const benefits = [{ title_en: 'Rhythm', title_es: 'Ritmo', body_en: 'On the beat', body_es: '' }];
  await ok(save('kids', { audience_es: 'De 6 a 12 años', hue: 'violet', benefits }));
  expect(await kidsIn('es')).toMatchObject({
    name: 'Kids Dance',
    audience: 'De 6 a 12 años',
    hue: 'violet',
    path: '/baile-infantil',
    otherPaths: ['/kids-dance'],
    benefits: [{ title: 'Ritmo', body: 'On the beat' }],
  });
  expect((await published('en')).slots.map(({ slot }) => slot)).not.toContain('program:kids');
  expect(await ok(manage('list_picture_slots'))).toContainEqual(
    expect.objectContaining({ slot: 'program:kids', name: { en: 'Kids Dance', es: 'Kids Dance' } }),
  );
});

it('is flagged in the launch list while one of its benefits lacks a language', async () => {
  const isFlaggedWith = async (body_es) => {
    const benefits = [{ title_en: 'Rhythm', title_es: 'Ritmo', body_en: 'On the beat', body_es }];
    await ok(save('kids', { name_en: 'Kids Dance', name_es: 'Baile infantil', benefits }));
    return (await ok(manage('launch_status'))).rows.find(({ key }) => key === 'kids').lacksTranslation;
  };
  expect([await isFlaggedWith(''), await isFlaggedWith('Al compás')]).toEqual([true, false]);
});

it('refuses lists of the wrong shape, and a hue that does not exist', async () => {
  const figure = { value_en: '1', value_es: '', label_en: '', label_es: '' };
  const wrong = [
    {},
    [null],
    ['x'],
    [{}],
    [{ ...figure, value_en: 1 }],
    [{ ...figure, more: '' }],
    Array(5).fill(figure),
  ];
  for (const values of [{ hue: '#fff' }, ...wrong.map((figures) => ({ figures }))])
    expect((await save('kids', { name_en: 'Kids', ...values })).error.code).toBe('23514');
});

describe('an address', () => {
  it('leads on after a change, can be gone back to, and is free for another page', async () => {
    await addKids();
    await ok(save('kids', { address_en: 'juniors' }));
    expect(await kidsIn('en')).toMatchObject({ path: '/juniors', otherPaths: ['/baile-infantil', '/kids-dance'] });
    await ok(save('kids', { address_en: 'kids-dance' }));
    expect(await kidsIn('en')).toMatchObject({ path: '/kids-dance', otherPaths: ['/baile-infantil', '/juniors'] });
    await ok(save('yoga', { name_en: 'Yoga', address_es: 'juniors' }));
    expect((await kidsIn('en')).otherPaths).toEqual(['/baile-infantil']);
  });

  it.each([
    ['address_in_use', 'baile-infantil'],
    ['address_reserved', 'menu'],
    ['address_invalid', '../Yoga'],
  ])('is refused by name: %s', async (message, address) => {
    await addKids();
    const { error } = await save('yoga', { name_en: 'Yoga', address_en: address });
    expect([error.message, JSON.parse(error.details)]).toEqual([message, { address }]);
  });

  it('is reserved if a remote or the server answers there', async () => {
    const read = (file) => readFileSync(file, 'utf8');
    const sourcesIn = (folder) =>
      readdirSync(folder, { recursive: true })
        .filter((name) => /(?<!\.test)\.ts$/.test(name))
        .map((name) => read(`${folder}/${name}`));
    const prefixes = readdirSync('.')
      .filter((name) => name.startsWith('mfe-'))
      .flatMap((app) => JSON.parse(read(`${app}/package.json`)).prefixes);
    const served = ['platform/src', 'shell/src/render']
      .flatMap(sourcesIn)
      .flatMap((code) =>
        [...code.matchAll(/(?:\.(?:get|post|all|use|route)\(|addressIn\(language, )'(\/[^']*)'/g)].map(
          ([, path]) => path,
        ),
      );
    const segments = [...prefixes, ...served, '/es', '/index', '/auth', '/rest', '/storage', '/functions'].flatMap(
      (path) => /^\/([a-z0-9-]+)(\/|$)/.exec(path)?.[1] ?? [],
    );
    expect(segments).toEqual(expect.arrayContaining(['menu', 'staff', 'remotes', 'healthz', '404']));
    expect(
      await sql('select free from unnest($1::text[]) free where not private.is_reserved_address(free)', [segments]),
    ).toEqual([]);
  });
});

it('takes a hidden program off the site, and leaves its classes to be booked', async () => {
  await addKids();
  const id = await studio.addClass({ program: 'kids' });
  await ok(save('kids', { is_hidden: true }));
  expect(await kidsIn('en')).toBeUndefined();
  await ok(book(member, id));
});

it("asks before a deletion cancels bookings, tells the members, and keeps the program's past classes", async () => {
  await addKids();
  await sql("update public.coaches set programs = '{kids,hiit}' where id = $1", [studio.coachId]);
  const past = await booked({ program: 'kids', start_time: '11:00' });
  await startIn(past, -3000);
  const [first] = await weekly({ program: 'kids' });
  await ok(book(member, first.id));
  const deletion = { kind: 'programs', item: 'kids', seen_version: 1 };

  await attempt('delete_content', deletion);
  expect(await kidsIn('en')).toBeDefined();
  expect(await agree('delete_content', deletion)).toMatchObject([{ effect: 'cancelled', places: 1 }]);

  expect(await noticesOf(member)).toEqual(['class-cancelled']);
  expect((await studio.threeWeeks()).filter(({ isCancelled }) => !isCancelled)).toEqual([]);
  expect(
    await sql(
      'select program, name_en, status from public.classes join public.class_bookings on class_id = id where id = $1',
      [past],
    ),
  ).toEqual([{ program: null, name_en: 'Sprint', status: 'booked' }]);
  expect(await sql('select programs from public.coaches where id = $1', [studio.coachId])).toEqual([
    { programs: ['hiit'] },
  ]);
  expect(await refusal(studio.add({ program: 'kids' }))).toBe('program_removed');
  await ok(save('yoga', { name_en: 'Yoga', address_en: 'kids-dance' }));
});
