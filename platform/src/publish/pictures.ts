import { existsSync, readFileSync } from 'node:fs';
import { basename, extname, join, parse } from 'node:path';
import type { Content, PublishedPicture, Reply } from '@pulso/shared';
import { projectRoot } from '../project';
import { keepAsset, placedName, shortHash } from './assets';

type Slot = Reply<'published_content'>['en']['slots'][number];
type PlacedFile = NonNullable<Slot['file']>;

export type Download = (bucket: string, path: string) => Promise<Uint8Array>;

const artFolder = join(projectRoot, 'supabase/art');
const SOCIAL_WIDTH = 1200;
/** Only these are ever served from the site's own origin, whatever a row calls its file. */
const pictureTypes = /^\.(jpe?g|png|webp|avif|gif|svg|mp4|m4v|mov|webm)$/;

async function publishArt(dataDir: string, file: string): Promise<string | undefined> {
  if (!existsSync(file)) return undefined;
  const bytes = readFileSync(file);
  const { name, ext } = parse(file);
  return keepAsset(dataDir, `${name}.${shortHash(bytes)}${ext}`, async () => bytes);
}

async function fromArt(dataDir: string, { art, alt }: Slot): Promise<PublishedPicture | undefined> {
  if (!art) return undefined;
  const src = await publishArt(dataDir, join(artFolder, basename(art)));
  const social = await publishArt(dataDir, join(artFolder, 'social', `${parse(art).name}.jpg`));
  return src ? { src, social, alt, isArt: true } : undefined;
}

export const copyAddress = (bucket: string, path: string): string =>
  `/assets/${placedName(bucket, path, extname(path).toLowerCase())}`;

/** A placed file is copied into the site, so pages outlive the backend and an export is whole. */
async function fromFile(dataDir: string, download: Download, alt: string, file: PlacedFile): Promise<PublishedPicture> {
  function copy(path: string): Promise<string> {
    const ending = extname(path).toLowerCase();
    if (!pictureTypes.test(ending)) throw new Error(`${path} is not a picture or a video`);
    return keepAsset(dataDir, placedName(file.bucket, path, ending), () => download(file.bucket, path));
  }
  const widest = file.sizes.find(({ width }) => width >= SOCIAL_WIDTH) ?? file.sizes.at(-1);
  // The smaller copies are stills, so whatever moves is shown from its original.
  const moves = file.isAnimated || file.type?.startsWith('video/');
  const sizes = moves
    ? []
    : await Promise.all(file.sizes.map(async ({ width, path }) => ({ width, url: await copy(path) })));
  const still = widest && (await copy(widest.path));
  const src = (!moves && still) || (await copy(file.path));
  return {
    src,
    srcSet: sizes.length > 1 ? sizes.map(({ url, width }) => `${url} ${width}w`).join(', ') : undefined,
    still: moves ? still : undefined,
    social: /\.(jpe?g|png|webp)$/.test(still ?? src) ? (still ?? src) : undefined,
    ratio: file.width && file.height ? Number((file.width / file.height).toFixed(3)) : undefined,
    focus: `${file.focalX}% ${file.focalY}%`,
    alt,
    isArt: false,
  };
}

export async function publishPictures(
  dataDir: string,
  slots: Slot[],
  download: Download,
): Promise<Content['pictures']> {
  const pictures: Content['pictures'] = {};
  for (const slot of slots) {
    pictures[slot.slot] = await (slot.file ? fromFile(dataDir, download, slot.alt, slot.file) : fromArt(dataDir, slot));
  }
  return pictures;
}
