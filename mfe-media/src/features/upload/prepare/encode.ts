import type { Pixels } from './decode';
import { fitCanvas, ladderFor } from './ladder';
import { refusal, type Dimensions } from './limits';

const COPY_QUALITY = { webp: 0.72, jpeg: 0.78 };
const ORIGINAL_QUALITY = 0.92;

export interface Encoded extends Dimensions {
  blob: Blob;
}

function draw(source: CanvasImageSource, { width, height }: Dimensions): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser has no memory left for a canvas.');
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, width, height);
  return context;
}

function hasTransparency(context: OffscreenCanvasRenderingContext2D): boolean {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  for (let alpha = 3; alpha < data.length; alpha += 4) if ((data[alpha] ?? 255) < 250) return true;
  return false;
}

const lossless = { type: 'image/png' };
const jpeg = (quality: number): ImageEncodeOptions => ({ type: 'image/jpeg', quality });

/** Safari answers a request for WebP with a PNG. */
async function writesWebp(): Promise<boolean> {
  const canvas = new OffscreenCanvas(1, 1);
  canvas.getContext('2d');
  return (await canvas.convertToBlob({ type: 'image/webp' })).type === 'image/webp';
}

async function encode({ canvas }: OffscreenCanvasRenderingContext2D, format: ImageEncodeOptions): Promise<Encoded> {
  const blob = await canvas.convertToBlob(format).catch(() => Promise.reject(refusal('damaged')));
  const { width, height } = canvas;
  // Safari keeps a canvas's memory for long after, and then refuses to make more.
  canvas.width = canvas.height = 0;
  return { blob, width, height };
}

/** The responsive sizes, narrowest first. */
export async function encodeCopies(pixels: Pixels): Promise<Encoded[]> {
  const steps: OffscreenCanvasRenderingContext2D[] = [];
  // Each is drawn from the next wider one: a single great reduction looks jagged in some browsers.
  for (const size of ladderFor(pixels).reverse()) steps.unshift(draw(steps[0]?.canvas ?? pixels.source, size));
  const fallback = steps[0] && hasTransparency(steps[0]) ? lossless : jpeg(COPY_QUALITY.jpeg);
  const format = (await writesWebp()) ? { type: 'image/webp', quality: COPY_QUALITY.webp } : fallback;
  return Promise.all(steps.map((step) => encode(step, format)));
}

/** The whole picture again, upright and with no metadata, in a format that every browser shows. */
export function redraw(pixels: Pixels, wasType: string): Promise<Encoded> {
  const context = draw(pixels.source, fitCanvas(pixels));
  const isSharpEdged = ['image/png', 'image/gif', 'image/svg+xml'].includes(wasType);
  const needsPng = isSharpEdged || (wasType !== 'image/jpeg' && hasTransparency(context));
  return encode(context, needsPng ? lossless : jpeg(ORIGINAL_QUALITY));
}
