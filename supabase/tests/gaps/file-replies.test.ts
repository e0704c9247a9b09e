import { ok } from '../support';
import { storedFile } from './stored-file';

it.each([
  ['bytes=2-4', 206, '234', 'bytes 2-4/10'],
  ['bytes=7-', 206, '789', 'bytes 7-9/10'],
  ['bytes=-2', 206, '89', 'bytes 8-9/10'],
  ['bytes=8-99', 206, '89', 'bytes 8-9/10'],
  ['bytes=10-', 416, '', 'bytes */10'],
  ['bytes=0-1,4-5', 200, '0123456789', null],
])('answers the range %s, so that a video can seek', async (range, ...expected) => {
  const reply = await fetch((await storedFile('0123456789')).link, { headers: { range } });
  expect([reply.status, await reply.text(), reply.headers.get('content-range')]).toEqual(expected);
});

it('names a download as asked, whatever the name holds', async () => {
  const { link } = await storedFile('bytes');
  const dispositionOf = async (name) =>
    (await fetch(`${link}?download=${encodeURIComponent(name)}`)).headers.get('content-disposition');
  expect(await dispositionOf('Año 🎉.JPG')).toBe("attachment; filename*=UTF-8''A%C3%B1o%20%F0%9F%8E%89.JPG");
  expect(await dispositionOf('a"\r\nb\'.jpg')).toBe("attachment; filename*=UTF-8''a%22%0D%0Ab%27.jpg");
  expect(await dispositionOf('')).toBe('attachment');
});

it('keeps a file from running as a page of the site', async () => {
  const { headers } = await fetch((await storedFile('<script></script>', { type: 'image/png' })).link);
  expect(headers.get('x-content-type-options')).toBe('nosniff');
  expect(headers.get('content-security-policy')).toMatch(/script-src 'none'.*sandbox/);
});

it('lets caches keep a public file and never a private one', async () => {
  const { bucket, key } = await storedFile('bytes', { area: 'documents' });
  const { signedUrl } = await ok(bucket.createSignedUrl(key, 60));
  expect((await fetch(signedUrl)).headers.get('cache-control')).toBe('private, no-store');
  expect((await fetch((await storedFile('bytes')).link)).headers.get('cache-control')).toBe('max-age=3600');
});

it('answers a browser that already has the file with 304', async () => {
  const { link } = await storedFile('bytes');
  const etag = (await fetch(link)).headers.get('etag');
  expect((await fetch(link, { headers: { 'if-none-match': etag } })).status).toBe(304);
  expect((await fetch(link, { headers: { 'if-none-match': '"other"' } })).status).toBe(200);
});
