import { randomUUID } from 'node:crypto';
import { backend, crowd, ok, sql, visitor } from '../support';
import { addFile, AREA, browse, change, folderAt, newFolder, storedKeys, trash } from './shelves';

const people = {};
let contract;
beforeAll(async () => {
  people.visitor = { client: visitor() };
  for (const role of ['customer', 'barista', 'coach', 'manager', 'admin']) [people[role]] = await crowd(1, role);
  contract = await addFile(people.admin, { bucket_id: 'documents', folder_path: newFolder(), file_name: randomUUID() });
});

describe.each(['visitor', 'customer', 'barista', 'coach', 'manager'])('Documents, to a %s,', (role) => {
  it('shows no row, name, count or link', async () => {
    const { client } = people[role];
    const replies = [
      await client.from('media_files').select('*').eq('bucket_id', 'documents'),
      await client.from('media_folders').select('*').eq('bucket_id', 'documents'),
      await client.rpc('browse_media', { area: 'documents', words: contract.file_name }),
      await client.rpc('media_file_details', { file_id: contract.id }),
      await client.rpc('media_area_totals'),
      await client.storage.from('documents').list(),
      await client.storage.from('documents').createSignedUrl(contract.file_path, 60),
    ];
    expect(JSON.stringify(replies.map(({ data }) => data))).not.toMatch(new RegExp(`documents|${contract.file_path}`));
    const { data: links } = await client.storage.from('documents').createSignedUrls([contract.file_path], 60);
    expect(links?.[0].signedUrl ?? null).toBeNull();
  });

  it('takes no change, and does not give away a name by refusing it differently', async () => {
    const { client } = people[role];
    const folder = await folderAt(contract.folder_path);
    const sameFile = { bucket_id: 'documents', file_name: 'a', file_path: contract.file_path };
    const sameFolder = { bucket_id: 'documents', folder_name: folder.folder_name };
    expect((await client.from('media_files').insert(sameFile)).error.code).toBe('42501');
    expect((await client.from('media_folders').insert(sameFolder)).error.code).toBe('42501');
    await trash(people[role], contract);
    await client.from('media_files').delete().eq('id', contract.id);
    await client.rpc('tag_media_files', { file_ids: [contract.id], added: ['seen'], removed: [] });
    await client.rpc('edit_media_folder', { folder_id: folder.id, name: 'Renamed', parent: '' });
    await client.rpc('delete_media_folder', { folder_id: folder.id });
    const { files } = await browse(people.admin, { area: 'documents', folder: contract.folder_path });
    expect(files).toMatchObject([{ id: contract.id, tags: null }]);
  });
});

it('opens a document to an admin through a signed link only', async () => {
  const { signedUrl } = await ok(people.admin.client.storage.from('documents').createSignedUrl(contract.file_path, 60));
  expect(await (await fetch(signedUrl)).text()).toBe(contract.file_path);
  expect((await fetch(`${backend.url}/storage/v1/object/public/documents/${contract.file_path}`)).ok).toBe(false);
});

describe.each(['barista', 'coach'])('a %s', (role) => {
  it('is recorded as the uploader, whatever the request says', async () => {
    for (const uploaded_by of [null, people.admin.id]) {
      expect((await addFile(people[role], { uploaded_by })).uploaded_by).toBe(people[role].id);
    }
  });

  it("edits, trashes and deletes their own upload, and nobody else's", async () => {
    const me = people[role];
    const [mine, theirs] = [await addFile(me), await addFile(people.manager)];
    await ok(trash(people.manager, theirs));
    const outcomes = [];
    for (const file of [mine, theirs]) {
      const edited = await ok(change(me, file, { file_name: 'New' }));
      await ok(trash(me, file));
      await ok(me.client.storage.from(AREA).remove(file.storage_keys));
      const deleted = await ok(me.client.from('media_files').delete().eq('id', file.id).select());
      outcomes.push({ edited: edited.length, deleted: deleted.length, keysLeft: await storedKeys(file) });
    }
    expect(outcomes).toEqual([
      { edited: 1, deleted: 1, keysLeft: 0 },
      { edited: 0, deleted: 0, keysLeft: 2 },
    ]);
  });
});

it("lets nobody replace a file's bytes, or point its row at others", async () => {
  const file = await addFile(people.admin);
  const bucket = people.admin.client.storage.from(AREA);
  await bucket.upload(file.file_path, Buffer.from('other'), { contentType: 'image/jpeg', upsert: true });
  await bucket.move(file.file_path, `${randomUUID()}.jpg`);
  expect(await (await ok(bucket.download(file.file_path))).text()).toBe(file.file_path);
  for (const columns of [{ file_path: 'a.jpg' }, { sizes: [] }, { bucket_id: 'team-photos' }, { uploaded_by: null }]) {
    expect((await change(people.admin, file, columns)).error.code).toBe('42501');
  }
});

it.each([
  ['logo.svg', 'image/svg+xml'],
  ['logo.svg', 'image/png'],
  ['logo.png', 'image/svg+xml'],
  ['page.html', 'text/html'],
])('stores nothing that a browser could run: %s as %s', async (name, contentType) => {
  const bucket = people.admin.client.storage.from(AREA);
  expect((await bucket.upload(`${randomUUID()}/${name}`, Buffer.from('<svg/>'), { contentType })).error).not.toBeNull();
});

it('locks out someone who was deactivated, even from their own uploads', async () => {
  const [former] = await crowd(1, 'barista');
  const file = await addFile(former);
  await sql('update public.profiles set deactivated_at = now() where id = $1', [former.id]);
  expect(await ok(trash(former, file))).toEqual([]);
  await expect(addFile(former)).rejects.toThrow();
});
