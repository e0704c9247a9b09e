import { randomUUID } from 'node:crypto';
import { crowd, ok, sql, visitor } from '../support';
import { addFile, AREA, change, folderAt, newFolder, refusalOf, storedKeys, trash } from './shelves';

const SLOT = 'about-story';
let barista, manager, admin;
beforeAll(async () => {
  [[barista], [manager], [admin]] = [await crowd(1, 'barista'), await crowd(1, 'manager'), await crowd(1, 'admin')];
});
afterEach(() => sql("update public.picture_slots set media_file_id = null where slot in ($1, 'home-video')", [SLOT]));

const place = ({ client }, file, slot_name = SLOT) => client.rpc('place_picture', { slot_name, file_id: file?.id });
const revision = async () => Number(await ok(visitor().rpc('content_revision')));
const published = async (language = 'en') =>
  (await ok(visitor().rpc('published_content')))[language].slots.find(({ slot }) => slot === SLOT);

it('publishes a placed file with its sizes, focal point and alt text, and goes back to the art', async () => {
  const file = await addFile(barista, { alt_text: 'A class', alt_text_es: 'Una clase', focal_x: 20 });
  const before = await revision();
  expect(Number(await ok(place(manager, file)))).toBeGreaterThan(before);
  expect(await published('es')).toMatchObject({ alt: 'Una clase', file: { sizes: file.sizes, focalX: 20 } });
  await ok(place(manager, undefined));
  expect((await published()).file).toBeNull();
});

it("tells all staff where a file is used, by the drink's name too, and lists every slot for a manager", async () => {
  const slug = randomUUID();
  await sql(
    "insert into public.drinks (slug, category, name_en, name_es, price_cents, is_hidden) values ($1, 'tea', 'Lime', 'Limón', 1, true)",
    [slug],
  );
  const file = await addFile(barista);
  for (const slot of [SLOT, `drink:${slug}`]) await ok(place(manager, file, slot));
  expect((await ok(barista.client.rpc('media_file_details', { file_id: file.id }))).used_in).toEqual([
    { slot: SLOT, kind: 'picture', hasArt: true, name: null },
    { slot: `drink:${slug}`, kind: 'picture', hasArt: true, name: { en: 'Lime', es: 'Limón' } },
  ]);
  const slots = await ok(manager.client.rpc('list_picture_slots'));
  expect(slots).toHaveLength((await sql('select from public.picture_slots')).length);
  expect(slots.find(({ slot }) => slot === SLOT).file.id).toBe(file.id);
  await sql('delete from public.drinks where slug = $1', [slug]);
});

it('says which slots have art, as an item changes category and the brand puts the art away', async () => {
  const slug = randomUUID();
  const haveArt = async () =>
    (await ok(manager.client.rpc('list_picture_slots')))
      .filter(({ slot, hasArt }) => hasArt && [SLOT, `drink:${slug}`].includes(slot))
      .map(({ slot }) => slot);
  await sql("insert into public.menu_categories (slug, name_en, kind) values ($1, 'Merch', 'goods')", [slug]);
  await sql("insert into public.drinks (slug, category, name_en, price_cents) values ($1, 'tea', 'T-shirt', 1)", [
    slug,
  ]);
  try {
    expect(await haveArt()).toEqual([`drink:${slug}`, SLOT]);
    await sql('update public.drinks set category = slug where slug = $1', [slug]);
    expect(await haveArt()).toEqual([SLOT]);
    await sql('update public.brand set uses_art = false where uses_art');
    expect(await haveArt()).toEqual([]);
  } finally {
    await sql('update public.brand set uses_art = true where not uses_art');
    await sql('delete from public.drinks where slug = $1', [slug]);
    await sql('delete from public.menu_categories where slug = $1', [slug]);
  }
});

it('lets not even an admin take a file, its folder or its bytes from under a page', async () => {
  const folder = newFolder();
  const file = await addFile(admin, { folder_path: `${folder}inner/` });
  await ok(place(admin, file));
  expect([
    await refusalOf(trash(admin, file)),
    await refusalOf(admin.client.from('media_files').delete().eq('id', file.id)),
    await refusalOf(admin.client.rpc('delete_media_folder', { folder_id: (await folderAt(folder)).id })),
  ]).toEqual(Array(3).fill('file_in_use'));
  await admin.client.storage.from(AREA).remove(file.storage_keys);
  expect(await storedKeys(file)).toBe(2);
  await ok(place(admin, undefined));
  expect(await ok(trash(admin, file))).toHaveLength(1);
});

it('places no private, trashed, incomplete or ill-fitting file', async () => {
  const [trashed, incomplete] = [await addFile(admin), await addFile(admin, { file_path: `${randomUUID()}.jpg` })];
  const video = await addFile(admin, { file_type: 'video/mp4' });
  await ok(trash(admin, trashed));
  expect([
    await refusalOf(place(admin, await addFile(admin, { bucket_id: 'documents' }))),
    await refusalOf(place(admin, trashed)),
    await refusalOf(place(admin, incomplete)),
    await refusalOf(place(admin, video)),
    await refusalOf(place(admin, await addFile(admin), 'home-video')),
    await refusalOf(place(admin, video, 'nowhere')),
    await refusalOf(place(admin, video, 'home-video')),
  ]).toEqual([
    'file_is_private',
    'file_gone',
    'bytes_gone',
    'slot_needs_picture',
    'slot_needs_video',
    'slot_gone',
    undefined,
  ]);
  expect((await published()).file).toBeNull();
});

it("republishes when a placed file's alt text or focal point changes, and for no other edit", async () => {
  const [placed, unplaced] = [await addFile(barista), await addFile(barista)];
  await ok(place(manager, placed));
  async function republishes(file, columns) {
    const before = await revision();
    await ok(change(manager, file, columns));
    return (await revision()) > before;
  }
  expect([
    await republishes(placed, { alt_text_es: 'Nuevo' }),
    await republishes(placed, { focal_y: 10 }),
    await republishes(placed, { file_name: 'Renamed', tags: ['a'] }),
    await republishes(unplaced, { alt_text: 'New' }),
  ]).toEqual([true, true, false, false]);
});

it("leaves the site's words to managers, even on a barista's own upload", async () => {
  const file = await addFile(barista);
  await ok(place(manager, file));
  expect(await refusalOf(change(barista, file, { alt_text: 'Mine' }))).toBe('placed_file_needs_manager');
  expect(await ok(change(barista, file, { tags: ['mine'] }))).toHaveLength(1);
});
