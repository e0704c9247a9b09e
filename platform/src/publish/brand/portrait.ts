import { createCanvas } from '@napi-rs/canvas';
import { pairings } from '@pulso/shared/brand/typefaces';
import type { Identity } from './draw';
import { initialOf, write } from './lettering';

const SIDE = 800;

/** A person's initial on a disc, which holds in an arch and in a small circle. */
export function portrait({ name, palette, type }: Identity): Promise<Buffer> {
  const context = createCanvas(SIDE, SIDE).getContext('2d');
  context.fillStyle = palette.inkRaised;
  context.fillRect(0, 0, SIDE, SIDE);
  context.fillStyle = palette.action;
  context.arc(SIDE / 2, SIDE / 2, 250, 0, 2 * Math.PI);
  context.fill();
  context.fillStyle = palette.ink;
  write(context, initialOf(name), pairings[type].display, { x: 250, y: 280, width: 300, height: 240 }, 340);
  return context.canvas.encode('webp', 90);
}
