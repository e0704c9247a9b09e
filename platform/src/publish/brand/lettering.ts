import { createRequire } from 'node:module';
import { join } from 'node:path';
import { GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import { packagedFileOf, type Typeface } from '@pulso/shared/brand/typefaces';
import { projectRoot } from '../../project';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const LEADING = 1.08;
const smallWords = /^(the|and|of|el|la|los|las|de|del|y)$/i;

/** The first letter of the first word that counts. */
export function initialOf(name: string): string {
  const words: string[] = name.normalize().match(/[\p{L}\p{N}]+/gu) ?? [];
  const [initial = '•'] = words.find((word) => !smallWords.test(word)) ?? words[0] ?? '';
  return initial.toUpperCase();
}

function setType(context: SKRSContext2D, typeface: Typeface, size: number): void {
  // Under a name of its own, so that a copy installed on the machine is never taken for it.
  const family = `brand-${typeface.id}`;
  if (!GlobalFonts.has(family)) {
    const file = createRequire(join(projectRoot, 'shared/package.json')).resolve(packagedFileOf(typeface));
    GlobalFonts.registerFromPath(file, family);
  }
  context.font = `700 ${size}px "${family}", sans-serif`;
  context.fontVariationSettings = "'wght' 700";
}

function wrap(context: SKRSContext2D, text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.trim().split(/\s+/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && context.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Writes as large as the box allows, up to `largest`, with the letters' own outline centred from top to bottom. */
export function write(
  context: SKRSContext2D,
  text: string,
  typeface: Typeface,
  box: Box,
  largest: number,
  align: 'left' | 'center' = 'center',
): void {
  for (let size = Math.round(largest); size > 0; size -= 2) {
    setType(context, typeface, size);
    const lines = wrap(context, text, box.width);
    const measures = lines.map((line) => context.measureText(line));
    const ascent = measures[0]?.actualBoundingBoxAscent ?? 0;
    const height = ascent + (lines.length - 1) * size * LEADING + (measures.at(-1)?.actualBoundingBoxDescent ?? 0);
    if (height > box.height || measures.some(({ width }) => width > box.width)) continue;
    const [x, y] = [box.x + (align === 'center' ? box.width / 2 : 0), box.y + (box.height - height) / 2 + ascent];
    context.textAlign = align;
    lines.forEach((line, at) => context.fillText(line, x, y + at * size * LEADING));
    return;
  }
}
