import { randomUUID } from 'node:crypto';
import { addFile, newFolder } from '../media/shelves';
import { crowd, ok, sql } from '../support';

const [page, picture, gallery, photo] = Array.from({ length: 4 }, () => randomUUID());
const sections = [
  { id: picture, type: 'picture', heading_en: 'The room' },
  { id: gallery, type: 'gallery', items: [{ id: photo }] },
];
let manager, one, other;

beforeAll(async () => {
  [manager] = await crowd(1, 'manager');
  [one, other] = [
    await addFile(manager, { folder_path: newFolder() }),
    await addFile(manager, { folder_path: newFolder() }),
  ];
});
afterEach(() => sql('delete from public.pages where id = $1', [page]));

const rpc = (name, args) => ok(manager.client.rpc(name, args));
const version = async () => (await sql('select version from public.pages where id = $1', [page]))[0]?.version ?? null;
const latest = async () => (await rpc('content_history')).saves[0].id;
const undo = (save) => rpc('undo_save', { save });

const draft = async (values) =>
  rpc('save_content', { kind: 'pages', edits: [{ key: page, version: await version(), values }] });
const add = () => draft({ name_en: 'Parties', address_en: 'undone-parties', sections });
const place = (part, file) => rpc('place_picture', { slot_name: `draft:${page}:${part}`, file_id: file.id });
const publish = async () => rpc('publish_page', { page_id: page, seen_version: await version() });
const discard = async () => rpc('discard_page_draft', { page_id: page, seen_version: await version() });
const unpublish = () => rpc('unpublish_page', { page_id: page });
const remove = async () => rpc('delete_content', { kind: 'pages', item: page, seen_version: await version() });

const state = async () => ({
  draft: await sql("select to_jsonb(p) - 'version' as item from public.pages p where id = $1", [page]),
  slots: await sql('select slot, media_file_id from public.picture_slots where page_id = $1 order by slot', [page]),
  addresses: await sql('select address from private.addresses where key = $1 and not is_former', [page]),
  live: await sql('select copy from public.live_pages where id = $1', [page]),
});

it("undoes and redoes each step of a page's life, and then all of them in turn", async () => {
  const steps = {
    add,
    placePicture: () => place(picture, one),
    placePhoto: () => place(photo, other),
    publish,
    replacePicture: () => place(picture, other),
    dropGallery: () => draft({ sections: [sections[0]] }),
    discard,
    move: () => draft({ address_en: 'undone-fiestas', address_es: 'undone-fiestas', sections: [sections[1]] }),
    publishAgain: publish,
    unpublish,
    putBackOnSite: publish,
    remove,
  };
  const taken = [];
  for (const [step, take] of Object.entries(steps)) {
    const before = { step, ...(await state()) };
    await take();
    const after = { step, ...(await state()) };
    await undo(await latest());
    expect({ step, ...(await state()) }).toEqual(before);
    await undo(await latest());
    expect({ step, ...(await state()) }).toEqual(after);
    taken.unshift([await latest(), before]);
  }
  for (const [save, before] of taken) {
    await undo(save);
    expect({ step: before.step, ...(await state()) }).toEqual(before);
  }
}, 60_000);

it('keeps a new page that has been published since', async () => {
  await add();
  const save = await latest();
  await publish();
  expect((await manager.client.rpc('undo_save', { save })).error.message).toBe('content_in_use');
});

it('takes back a publication and leaves the later draft', async () => {
  await add();
  await publish();
  const save = await latest();
  await draft({ name_en: 'Birthdays' });
  await undo(save);
  expect(await state()).toMatchObject({ draft: [{ item: { name_en: 'Birthdays' } }], live: [], addresses: [] });
});
