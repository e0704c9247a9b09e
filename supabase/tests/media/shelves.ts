import { randomUUID } from 'node:crypto';
import { ok, sql } from '../support';

export const AREA = 'marketing-materials';

/** The path of a folder that no other test uses. */
export const newFolder = () => `${randomUUID()}/`;

/** Stores a file with one smaller copy, as the given person, and returns its row. */
export async function addFile({ client }, columns = {}) {
  const { bucket_id = AREA, file_type = 'image/jpeg' } = columns;
  const [file_path, path] = [`${randomUUID()}.jpg`, `${randomUUID()}.jpg`];
  for (const key of [file_path, path]) {
    await ok(client.storage.from(bucket_id).upload(key, Buffer.from(key), { contentType: file_type }));
  }
  const row = { file_name: 'photo.jpg', bucket_id, file_type, file_path, sizes: [{ width: 320, height: 240, path }] };
  return ok(
    client
      .from('media_files')
      .insert({ ...row, ...columns })
      .select()
      .single(),
  );
}

export const change = ({ client }, { id }, columns) => client.from('media_files').update(columns).eq('id', id).select();
export const trash = (who, file) => change(who, file, { trashed_at: new Date().toISOString() });
export const browse = ({ client }, wanted) => ok(client.rpc('browse_media', { area: AREA, ...wanted }));
export const namesIn = ({ files }) => files.map(({ file_name }) => file_name);
export const refusalOf = async (request) => (await request).error?.message;

export async function folderAt(path) {
  return (await sql('select * from public.media_folders where folder_path = $1', [path]))[0];
}

export async function storedKeys({ storage_keys }) {
  return (await sql('select name from storage.objects where name = any($1::text[])', [storage_keys])).length;
}
