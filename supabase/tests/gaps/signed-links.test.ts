import { SignJWT } from 'jose';
import { backend, ok } from '../support';
import { storedFile } from './stored-file';

const privateFile = (contents) => storedFile(contents, { area: 'documents' });

it('signs one link or many in the form that supabase-js reads', async () => {
  const [{ bucket, key }, other] = [await privateFile('one'), await privateFile('two')];
  expect(await (await fetch((await ok(bucket.createSignedUrl(key, 60))).signedUrl)).text()).toBe('one');
  const [found, missing] = await ok(bucket.createSignedUrls([other.key, 'missing.pdf'], 60));
  expect(await (await fetch(found.signedUrl)).text()).toBe('two');
  expect(missing).toMatchObject({ path: 'missing.pdf', signedUrl: null });
});

it('signs a link to upload to', async () => {
  const { bucket, key } = await privateFile('one');
  const { signedUrl, path } = await ok(bucket.createSignedUploadUrl(`${key}.mp4`));
  await fetch(signedUrl, { method: 'PUT', body: new Blob(['sent'], { type: 'video/mp4' }) });
  expect(await (await ok(bucket.download(path))).text()).toBe('sent');
});

it("refuses a link that has expired, was cut off or is another file's", async () => {
  const [{ bucket, key }, other] = [await privateFile('one'), await privateFile('two')];
  const { signedUrl } = await ok(bucket.createSignedUrl(key, 60));
  const expired = await new SignJWT({ sub: key, bucket: 'documents', intent: 'download' })
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime('1 minute ago')
    .sign(new TextEncoder().encode(backend.jwtSecret));
  expect((await fetch(signedUrl.replace(/token=.*/, `token=${expired}`))).status).toBe(400);
  expect((await fetch(signedUrl.slice(0, -10))).status).toBe(400);
  expect((await fetch(signedUrl.replace(key, other.key))).ok).toBe(false);
});
