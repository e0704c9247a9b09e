import { randomUUID } from 'node:crypto';
import { ok, serviceClient, sql } from '../support';
import { storedFile } from './stored-file';

const LIMIT = 50 * 1024 * 1024;
const bucket = () => serviceClient().storage.from('team-photos');
const isStored = async (key) => (await sql('select from storage.objects where name = $1', [key])).length > 0;
const video = (size) => new Blob([new Uint8Array(size)], { type: 'video/mp4' });

it('takes a file of exactly 50 MB', async () => {
  const key = `${randomUUID()}.mp4`;
  await ok(bucket().upload(key, video(LIMIT)));
  expect(await ok(bucket().remove([key]))).toMatchObject([{ metadata: { size: LIMIT } }]);
});

it.each([
  ['one byte more, in a form', () => video(LIMIT + 1)],
  ['one byte more, in chunks of no stated length', () => video(LIMIT + 1).stream()],
  ['far more', () => video(LIMIT + 5_000_000)],
  ['far more, in chunks', () => video(LIMIT + 5_000_000).stream()],
])('refuses %s, and says why', async (_, body) => {
  const key = `${randomUUID()}.mp4`;
  const { error } = await bucket().upload(key, body(), { contentType: 'video/mp4', duplex: 'half' });
  expect([error?.statusCode, await isStored(key)]).toEqual(['413', false]);
});

it('refuses a key that hosted storage would, by any route', async () => {
  const { key } = await storedFile('bytes');
  const replies = [
    await bucket().upload('año.jpg', Buffer.from('bytes'), { contentType: 'image/jpeg' }),
    await bucket().createSignedUploadUrl('🎉.jpg'),
    await bucket().copy(key, 'año.mp4'),
    await bucket().move(key, 'año.mp4'),
  ];
  expect(replies.map(({ error }) => error?.message)).toEqual(Array(4).fill(expect.stringContaining('Invalid key')));
});
