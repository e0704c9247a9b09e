import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { backend, ok } from '../support';
import { storedFile } from './stored-file';

const onDisk = () => readdirSync(join(backend.dataDir, 'files'), { recursive: true }).filter((path) => path.length > 2);
const read = async (bucket, key) => Buffer.from(await (await ok(bucket.download(key))).arrayBuffer());

it('gives back the very bytes, with their type', async () => {
  const bytes = randomBytes(300_000);
  const { bucket, key, link } = await storedFile(bytes);
  expect((await read(bucket, key)).equals(bytes)).toBe(true);
  expect((await fetch(link, { method: 'HEAD' })).headers.get('content-type')).toBe('video/mp4');
});

it('copies and moves, and leaves nothing on disk after a removal', async () => {
  await storedFile('so that the folder exists');
  const before = onDisk();
  const { bucket, key } = await storedFile('bytes');
  await ok(bucket.copy(key, `${key}.copy.mp4`));
  await ok(bucket.move(key, `${key}.moved.mp4`));
  expect(String(await read(bucket, `${key}.moved.mp4`))).toBe('bytes');
  expect(String(await read(bucket, `${key}.copy.mp4`))).toBe('bytes');
  await ok(bucket.remove([`${key}.copy.mp4`, `${key}.moved.mp4`]));
  expect(onDisk()).toEqual(before);
});

it('keeps apart keys that a disk would confuse', async () => {
  const { bucket, key } = await storedFile('lower');
  const others = [key.toUpperCase(), `${key}/inside.mp4`, `${key}.json`];
  for (const other of others) await ok(bucket.upload(other, Buffer.from(other), { contentType: 'video/mp4' }));
  for (const other of others) expect(String(await read(bucket, other))).toBe(other);
  expect(String(await read(bucket, key))).toBe('lower');
});

it('finds a key with a space or a sign in it by every route', async () => {
  const { bucket, key, link } = await storedFile('bytes', { name: 'my clip (1) & more.mp4' });
  expect(await (await fetch(link)).text()).toBe('bytes');
  expect(await (await fetch((await ok(bucket.createSignedUrl(key, 60))).signedUrl)).text()).toBe('bytes');
  expect(await ok(bucket.remove([key]))).toHaveLength(1);
});
