import { createCanvas, loadImage, type Canvas } from '@napi-rs/canvas';
import type { Palette } from '@pulso/shared';
import { wcagContrast } from 'culori';

export interface Logo {
  /** Without its empty margins. */
  picture: Canvas;
  ratio: number;
  /** What it is best seen on, and the colour of words beside it. */
  ground: string;
  text: string;
}

const SIDE = 1024;
const FAINT = 24;
/** Below this contrast with the page, a part of the logo is lost on it. */
const SEEN = 1.5;

/** A drawing has no size of its own, and is sharp only if it is given one before it is painted. */
async function painted(file: Buffer): Promise<Canvas> {
  const image = await loadImage(file);
  const scale = SIDE / Math.max(image.width, image.height);
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const sized =
    file.subarray(0, 5).toString() === '<svg ' && `<svg width="${width}" height="${height}" ${file.subarray(5)}`;
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(sized ? await loadImage(Buffer.from(sized)) : image, 0, 0, width, height);
  return canvas;
}

/** Nothing, for a file that is blank or cannot be read: that must not keep the site from being published. */
export async function readLogo(file: Buffer, palette: Palette): Promise<Logo | undefined> {
  const whole = await painted(file).catch(() => undefined);
  if (!whole) return undefined;
  const { data, width, height } = whole.getContext('2d').getImageData(0, 0, whole.width, whole.height);
  const byte = (at: number): number => data[at] ?? 0;
  const colorAt = (at: number): string => `#${Buffer.from(data.subarray(at, at + 3)).toString('hex')}`;
  // A logo with a background of its own gets more of the same around it, so that no box shows.
  const corners = [0, width - 1, width * (height - 1), width * height - 1].map((pixel) => pixel * 4);
  const isAsFirst = (at: number): boolean => [0, 1, 2].every((part) => Math.abs(byte(at + part) - byte(part)) < FAINT);
  const hasBackground = corners.every((at) => byte(at + 3) > 255 - FAINT && isAsFirst(at));

  let [left, top, right, bottom] = [width, height, -1, -1];
  const samples: string[] = [];
  for (let at = 0; at < data.length; at += 4) {
    if (byte(at + 3) < FAINT || (hasBackground && isAsFirst(at))) continue;
    const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
    if (x % 16 === 0 && y % 16 === 0) samples.push(colorAt(at));
  }
  if (right < 0) return undefined;

  const picture = createCanvas(right - left + 1, bottom - top + 1);
  picture.getContext('2d').drawImage(whole, -left, -top);
  const seenOn = (ground: string): number => samples.filter((each) => wcagContrast(each, ground) >= SEEN).length;
  const isLight = seenOn(palette.ground) < seenOn(palette.ink) / 2;
  const ground = hasBackground ? colorAt(0) : isLight ? palette.ink : palette.ground;
  const text = wcagContrast(ground, palette.ink) > wcagContrast(ground, palette.ground) ? palette.ink : palette.ground;
  return { picture, ratio: picture.width / picture.height, ground, text };
}
