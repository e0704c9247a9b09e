import type { Bytes } from './bytes';
import { refusal, type Dimensions } from './limits';

const DRAWING_SIDE = 2400;
const STILL_PATIENCE_MS = 8000;

export interface Pixels extends Dimensions {
  source: CanvasImageSource;
  release(): void;
}

/** Browsers turn a photo upright as they decode it. */
export async function decodePicture(bytes: Bytes, type: string): Promise<Pixels> {
  const blob = new Blob([bytes], { type });
  let bitmap = await createImageBitmap(blob).catch(() => undefined);
  if (!bitmap && type === 'image/heic') {
    // Only Safari reads HEIC. The decoder is 3 MB, so others fetch it when they first need it.
    const { heicTo } = await import('heic-to/csp');
    bitmap = await heicTo({ blob, type: 'bitmap' }).catch(() => undefined);
  }
  if (!bitmap) throw refusal('damaged');
  return { source: bitmap, width: bitmap.width, height: bitmap.height, release: () => bitmap.close() };
}

/** A drawing shown as an image runs no script and fetches nothing. */
export async function decodeDrawing(bytes: Bytes): Promise<Pixels> {
  const drawing = new DOMParser().parseFromString(new TextDecoder().decode(bytes), 'image/svg+xml');
  const root = drawing.documentElement;
  if (drawing.querySelector('parsererror') || !(root instanceof SVGSVGElement)) throw refusal('damaged');
  const stated = (name: string, fallback: number): number =>
    Number.parseFloat(root.getAttribute(name) ?? '') || fallback;
  if (!root.hasAttribute('viewBox'))
    root.setAttribute('viewBox', `0 0 ${stated('width', 300)} ${stated('height', 150)}`);
  const box = root.viewBox.baseVal;
  if (!(box?.width > 0 && box.height > 0)) throw refusal('damaged');
  const scale = DRAWING_SIDE / Math.max(box.width, box.height);
  const size = { width: Math.ceil(box.width * scale), height: Math.ceil(box.height * scale) };
  root.setAttribute('width', String(size.width));
  root.setAttribute('height', String(size.height));
  const image = new Image();
  image.src = URL.createObjectURL(
    new Blob([new XMLSerializer().serializeToString(drawing)], { type: 'image/svg+xml' }),
  );
  const release = (): void => URL.revokeObjectURL(image.src);
  await image.decode().catch(() => {
    release();
    throw refusal('damaged');
  });
  return { ...size, source: image, release };
}

/** A frame near the start, or nothing when this browser cannot play the video. */
export async function decodeStill(movie: Blob): Promise<Pixels | undefined> {
  const video = Object.assign(document.createElement('video'), { muted: true, playsInline: true, preload: 'auto' });
  const link = URL.createObjectURL(movie);
  function release(): void {
    video.removeAttribute('src');
    video.load();
    URL.revokeObjectURL(link);
  }
  const hasFrame = await new Promise<boolean>((resolve) => {
    // The very first frame is often black.
    video.onloadedmetadata = () => (video.currentTime = Math.min(1, video.duration / 3 || 0));
    video.onseeked = () => resolve(video.videoWidth > 0);
    video.onerror = () => resolve(false);
    setTimeout(resolve, STILL_PATIENCE_MS, false);
    video.src = link;
  });
  if (hasFrame) return { source: video, width: video.videoWidth, height: video.videoHeight, release };
  release();
  return undefined;
}
