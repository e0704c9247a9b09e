import { randomUUID } from 'node:crypto';
import { ok, serviceClient } from '../support';

/** Stores some bytes under a new key, and returns the bucket's client with the key and its public link. */
export async function storedFile(contents, { area = 'team-photos', type = 'video/mp4', name = 'clip.mp4' } = {}) {
  const bucket = serviceClient().storage.from(area);
  const key = `${randomUUID()}/${name}`;
  await ok(bucket.upload(key, Buffer.from(contents), { contentType: type }));
  return { bucket, key, link: bucket.getPublicUrl(key).data.publicUrl };
}
