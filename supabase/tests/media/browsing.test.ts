import { randomUUID } from 'node:crypto';
import { crowd, ok, sql } from '../support';
import { AREA, browse, change, namesIn, newFolder, trash } from './shelves';

let barista;
beforeAll(async () => ([barista] = await crowd(1, 'barista')));

const shelve = (folder_path, rows) =>
  ok(
    barista.client
      .from('media_files')
      .insert(rows.map((row) => ({ bucket_id: AREA, file_path: randomUUID(), folder_path, ...row })))
      .select(),
  );
const named = (...names) => names.map((file_name) => ({ file_name }));

it('counts 1,001 files in one folder, pages through them all, and finds the oldest by search', async () => {
  const folder = newFolder();
  await sql(
    `insert into public.media_files (bucket_id, folder_path, file_path, file_name, created_at)
     select $1, $2, gen_random_uuid(), 'crowded-' || n || '.jpg', now() - n * interval '1 minute' from generate_series(1, 1001) n`,
    [AREA, folder],
  );
  const first = await browse(barista, { folder });
  expect([first.fileCount, first.files.length, namesIn(first)[0]]).toEqual([1001, 48, 'crowded-1.jpg']);
  expect(namesIn(await browse(barista, { folder, skip: 999 }))).toEqual(['crowded-1000.jpg', 'crowded-1001.jpg']);
  expect(namesIn(await browse(barista, { words: 'crowded-1001' }))).toEqual(['crowded-1001.jpg']);
  await sql('delete from public.media_files where folder_path = $1', [folder]);
});

it('finds Piña.jpg by "pina" from anywhere in the area, however the accent was typed', async () => {
  await shelve(`${newFolder()}deep/`, named('Piña.jpg', 'PIN\u0303A colada.jpg', 'Pino.jpg'));
  for (const words of ['pina', 'PIÑA', 'pin\u0303a']) {
    expect(namesIn(await browse(barista, { words, sort: 'name' })).sort()).toEqual(['PIÑA colada.jpg', 'Piña.jpg']);
  }
  expect((await browse(barista, { area: 'team-photos', words: 'pina' })).fileCount).toBe(0);
});

it('searches descriptions, tags and alt text, with words in any order, and follows an edit', async () => {
  const [file] = await shelve(newFolder(), [
    { file_name: 'a.jpg', description: 'Zapote season', tags: ['guanábana'], alt_text_es: 'Un vaso de tejuino' },
  ]);
  for (const words of ['zapote', 'GUANABANA', 'tejuino', ' season  zapote ']) {
    expect(namesIn(await browse(barista, { words }))).toEqual(['a.jpg']);
  }
  await ok(change(barista, file, { tags: null }));
  expect(namesIn(await browse(barista, { words: 'guanabana' }))).toEqual([]);
});

it.each(['%', '_', '\\', "'", '"', ',', '(x)', '.*', '$1', '%s', '🎉', '％'])('takes %s literally', async (marks) => {
  const word = randomUUID().slice(0, 8);
  await shelve('', named(`${word}${marks}z`, `${word}az`, `${word}z`));
  expect(namesIn(await browse(barista, { words: `${word}${marks}z` }))).toEqual([`${word}${marks}z`]);
});

it('sorts by date, by size and by name with numbers in their order, and filters by category and kind', async () => {
  const folder = newFolder();
  await shelve(folder, [
    { file_name: 'IMG 10', file_size: 5, created_at: '2020-01-01', category: 'menu', file_type: 'video/mp4' },
    { file_name: 'img 2', file_size: null, created_at: '2022-01-01', category: 'team', file_type: 'image/png' },
    { file_name: 'Ábaco', file_size: 9, created_at: '2021-01-01', category: null, file_type: null },
  ]);
  const names = async (wanted) => namesIn(await browse(barista, { folder, ...wanted }));
  expect(await names({ sort: 'newest' })).toEqual(['img 2', 'Ábaco', 'IMG 10']);
  expect(await names({ sort: 'oldest' })).toEqual(['IMG 10', 'Ábaco', 'img 2']);
  expect(await names({ sort: 'name' })).toEqual(['Ábaco', 'img 2', 'IMG 10']);
  expect(await names({ sort: 'largest' })).toEqual(['Ábaco', 'IMG 10', 'img 2']);
  expect(await names({ in_category: 'menu' })).toEqual(['IMG 10']);
  expect(await names({ of_kind: 'image' })).toEqual(['img 2']);
});

it('pages through folders and then files, with none missed or repeated', async () => {
  const folder = newFolder();
  await shelve(folder, named('1', '2', '3'));
  for (const name of 'abc') await shelve(`${folder}${name}/`, named('inner'));
  const pages = [];
  for (const skip of [0, 2, 4]) {
    const page = await browse(barista, { folder, sort: 'name', skip, take: 2 });
    pages.push([...page.folders.map(({ folder_name }) => folder_name), ...namesIn(page)].join(''));
  }
  expect(pages).toEqual(['ab', 'c1', '23']);
});

it('keeps a trashed file out of its folder and out of searches, and lists it in the trash', async () => {
  const [folder, words] = [newFolder(), randomUUID()];
  const [file] = await shelve(folder, named(words));
  await ok(trash(barista, file));
  expect(await browse(barista, { folder })).toMatchObject({ fileCount: 0, isGone: false });
  expect(namesIn(await browse(barista, { words }))).toEqual([]);
  expect(namesIn(await browse(barista, { words, in_trash: true }))).toEqual([words]);
});

it('says when the folder in a link no longer exists', async () => {
  expect((await browse(barista, { folder: newFolder() })).isGone).toBe(true);
});
