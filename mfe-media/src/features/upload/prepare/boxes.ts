import { textAt, viewOf, type Bytes, type PictureFacts } from './bytes';

/** MP4, QuickTime, HEIC and AVIF files are all trees of these. */
interface Box {
  type: string;
  start: number;
  /** Where its contents begin. */
  body: number;
  end: number;
}

function boxesIn(bytes: Bytes, from = 0, to = bytes.length): Box[] {
  const view = viewOf(bytes);
  const limit = Math.min(to, bytes.length);
  const boxes: Box[] = [];
  for (let start = from; start + 8 <= limit;) {
    const stated = view.getUint32(start);
    const isLong = stated === 1;
    const size = isLong ? Number(view.getBigUint64(start + 8)) : stated || limit - start;
    if (size < 8) break;
    boxes.push({ type: textAt(bytes, start + 4, 4), start, body: start + (isLong ? 16 : 8), end: start + size });
    start += size;
  }
  return boxes;
}

const childrenOf = (bytes: Bytes, boxes: Box[], type: string, skip = 0): Box[] =>
  boxes.filter((box) => box.type === type).flatMap(({ body, end }) => boxesIn(bytes, body + skip, end));

function isWhole(bytes: Bytes, boxes: Box[], index: string): boolean {
  const essential = boxes.filter(({ type }) => [index, 'mdat', 'moof'].includes(type));
  const has = (wanted: string): boolean => essential.some(({ type }) => type === wanted);
  return has(index) && has('mdat') && essential.every(({ end }) => end <= bytes.length);
}

export function readHeif(bytes: Bytes): PictureFacts {
  const view = viewOf(bytes);
  const top = boxesIn(bytes);
  const properties = childrenOf(bytes, childrenOf(bytes, childrenOf(bytes, top, 'meta', 4), 'iprp'), 'ipco');
  // Tiles and thumbnails state their sizes too.
  const sizes = properties.filter(({ type }) => type === 'ispe');
  const largest = (offset: number): number =>
    sizes.reduce((most, { body }) => Math.max(most, view.getUint32(body + offset)), 0);
  return { width: largest(4), height: largest(8), isWhole: isWhole(bytes, top, 'meta') };
}

export const isWholeMovie = (bytes: Bytes): boolean => isWhole(bytes, boxesIn(bytes), 'moov');

/** Phones note where a video was shot in these. They become empty space of the same size, so no offset moves. */
const notes = ['udta', 'meta', 'uuid', 'sefd', 'XMP_'];

export function withoutMovieNotes(original: Bytes): Bytes {
  const bytes = new Uint8Array(original);
  const top = boxesIn(bytes);
  const movie = childrenOf(bytes, top, 'moov');
  for (const { type, start, body, end } of [...top, ...movie, ...childrenOf(bytes, movie, 'trak')]) {
    if (!notes.includes(type)) continue;
    bytes.set(new TextEncoder().encode('free'), start + 4);
    bytes.fill(0, body, end);
  }
  return bytes;
}
