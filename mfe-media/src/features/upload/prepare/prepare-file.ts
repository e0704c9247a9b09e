import type { Bytes } from './bytes';
import { decodeDrawing, decodePicture, decodeStill, type Pixels } from './decode';
import { encodeCopies, redraw, type Encoded } from './encode';
import { endings, examine, type Examined } from './examine';
import { refusal, sizeRefusal, type Dimensions } from './limits';

export interface Part extends Partial<Dimensions> {
  blob: Blob;
  ending: string;
}

export interface Prepared {
  original: Part;
  copies: (Part & Dimensions)[];
}

const withEnding = <Given extends { blob: Blob }>(part: Given) => ({ ...part, ending: endings[part.blob.type] ?? '' });

function decode(bytes: Bytes, { kind, type, storable }: Examined): Promise<Pixels | undefined> | undefined {
  if (kind === 'picture') return decodePicture(bytes, type);
  // Storage would serve an SVG with its scripts alive, so only a picture of it is kept.
  if (kind === 'drawing') return decodeDrawing(bytes);
  return kind === 'video' && storable ? decodeStill(storable) : undefined;
}

/** Turns a chosen file into what is stored: a safe original and, for pictures and videos, its smaller copies. */
export async function prepareFile(bytes: Bytes): Promise<Prepared> {
  const examined = await examine(bytes);
  const { storable, type } = examined;
  const pixels = await decode(bytes, examined);
  if (!pixels) {
    if (!storable) throw refusal('damaged');
    return { original: withEnding({ blob: storable }), copies: [] };
  }
  try {
    const { width, height } = pixels;
    const original: Encoded = storable ? { blob: storable, width, height } : await redraw(pixels, type);
    const wrongSize = sizeRefusal(original.blob.size);
    if (wrongSize) throw wrongSize;
    return { original: withEnding(original), copies: (await encodeCopies(pixels)).map(withEnding) };
  } finally {
    pixels.release();
  }
}
