import { createHash, randomUUID } from 'node:crypto';
import { openAsBlob } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { App } from '@supabase/lite';

type Adapter = NonNullable<App['_storageAdapter']>;
type Metadata = Awaited<ReturnType<Adapter['headObject']>>;
type Upload = Parameters<Adapter['uploadObject']>[3];

/** The file that a reply's body reads, so that a part of it can be sent without reading the rest. */
export const filesBehind = new WeakMap<object, Blob>();

/** Upstream exports no file adapter. Files are named by a hash of their key, so no key can reach outside the folder. */
export class FileStore implements Adapter {
  constructor(readonly driver: string) {}

  private fileOf(bucket: string, key: string): string {
    const name = createHash('sha256').update(`${bucket}/${key}`).digest('hex');
    return join(this.driver, name.slice(0, 2), name);
  }

  async uploadObject(
    bucket: string,
    key: string,
    _version: unknown,
    body: Upload,
    mimetype: string,
    cacheControl: string,
  ) {
    const bytes = body instanceof Uint8Array ? body : await buffer(body as ReadableStream);
    const eTag = `"${createHash('md5').update(bytes).digest('hex')}"`;
    const size = bytes.length;
    const metadata: Metadata = { cacheControl, mimetype, eTag, size, contentLength: size, lastModified: new Date() };
    const file = this.fileOf(bucket, key);
    const draft = `${file}.${randomUUID()}`;
    await mkdir(dirname(file), { recursive: true });
    await writeFile(draft, bytes);
    await writeFile(`${file}.json`, JSON.stringify(metadata));
    await rename(draft, file);
    return metadata;
  }

  async headObject(bucket: string, key: string): Promise<Metadata> {
    const stored = JSON.parse(await readFile(`${this.fileOf(bucket, key)}.json`, 'utf8')) as Metadata;
    return { ...stored, lastModified: new Date(String(stored.lastModified)) };
  }

  async getObject(bucket: string, key: string): ReturnType<Adapter['getObject']> {
    const metadata = await this.headObject(bucket, key);
    const file = await openAsBlob(this.fileOf(bucket, key));
    const body = file.stream();
    filesBehind.set(body, file);
    return { metadata, httpStatusCode: 200, body };
  }

  async deleteObject(bucket: string, key: string): Promise<void> {
    const file = this.fileOf(bucket, key);
    await Promise.all([rm(file, { force: true }), rm(`${file}.json`, { force: true })]);
  }

  async deleteObjects(bucket: string, keys: string[]): Promise<void> {
    for (const key of keys) await this.deleteObject(bucket, key);
  }

  async copyObject(bucket: string, key: string, version: unknown, toBucket: string, toKey: string): Promise<Metadata> {
    const { mimetype, cacheControl } = await this.headObject(bucket, key);
    return this.uploadObject(
      toBucket,
      toKey,
      version,
      await readFile(this.fileOf(bucket, key)),
      mimetype,
      cacheControl,
    );
  }

  async privateAssetUrl(bucket: string, key: string): Promise<string> {
    return this.fileOf(bucket, key);
  }
}
