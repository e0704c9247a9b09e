import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

export const assetsFolder = (dataDir: string): string => join(dataDir, 'assets');

export const assetFile = (dataDir: string, address: string): string => join(assetsFolder(dataDir), basename(address));

export const shortHash = (bytes: string | Uint8Array): string =>
  createHash('sha256').update(bytes).digest('hex').slice(0, 12);

/** The copy of a file from the media library. A storage key is never reused, so it stands for the bytes. */
export const placedName = (bucket: string, key: string, ending: string): string =>
  shortHash(`${bucket}/${key}`) + ending;

/** Every other asset has a name before its hash. */
export const isPlaced = (name: string): boolean => /^[0-9a-f]{12}\.\w+$/.test(name);

export const isVideo = (name: string): boolean => /\.(mp4|m4v|mov|webm)$/.test(name);

/** How long a cache may keep such a copy, since its owner may delete it for good. Storage says the same. */
export const PLACED_SECONDS = 3600;

/** Keeps a file under a name that changes whenever its bytes do, and returns its address. */
export async function keepAsset(
  dataDir: string,
  name: string,
  read: () => Promise<string | Uint8Array>,
): Promise<string> {
  const file = join(assetsFolder(dataDir), name);
  if (existsSync(file)) {
    // Pruning spares what was touched lately, which covers a publish that has not gone live yet.
    utimesSync(file, new Date(), new Date());
  } else {
    const bytes = await read();
    mkdirSync(assetsFolder(dataDir), { recursive: true });
    const draft = `${file}.${process.pid}`;
    try {
      writeFileSync(draft, bytes);
      renameSync(draft, file);
    } finally {
      rmSync(draft, { force: true });
    }
  }
  return `/assets/${name}`;
}
