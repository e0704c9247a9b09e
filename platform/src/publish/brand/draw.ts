import { createCanvas, type Canvas, type SKRSContext2D } from '@napi-rs/canvas';
import type { Palette, TypePairing } from '@pulso/shared';
import { pairings } from '@pulso/shared/brand/typefaces';
import { initialOf, write, type Box } from './lettering';
import { readLogo, type Logo } from './logo';

export interface Identity {
  name: string;
  palette: Palette;
  type: TypePairing;
}

type Subject = Identity & { logo?: Logo };

/** As in the site's header, a logo this wide spells the name itself. */
const WORDMARK_RATIO = 2.5;

const isWordmark = (logo?: Logo): boolean => (logo?.ratio ?? 0) >= WORDMARK_RATIO;

function sheet(width: number, height: number, ground: string, radius = 0): SKRSContext2D {
  const context = createCanvas(width, height).getContext('2d');
  context.fillStyle = ground;
  context.roundRect(0, 0, width, height, radius);
  context.fill();
  context.imageSmoothingQuality = 'high';
  return context;
}

function place(context: SKRSContext2D, { picture, ratio }: Logo, box: Box): void {
  const width = Math.min(box.width, box.height * ratio);
  const height = width / ratio;
  context.drawImage(picture, box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height);
}

const centred = (side: number, width: number, height = width): Box => ({
  x: (side - width) / 2,
  y: (side - height) / 2,
  width,
  height,
});

function monogram(context: SKRSContext2D, { name, type }: Subject, box: Box, paint: string): void {
  context.fillStyle = paint;
  write(context, initialOf(name), pairings[type].display, box, box.height * 1.4);
}

/** A phone may cut away all but a circle of four fifths of the side, so even the corners of the mark stay inside that. */
function installIcon(subject: Subject, side: number): Canvas {
  const { logo, palette } = subject;
  const context = sheet(side, side, logo?.ground ?? palette.ink);
  const height = (side * 0.78) / Math.hypot(logo?.ratio ?? 1, 1);
  if (logo) place(context, logo, centred(side, height * logo.ratio, height));
  else monogram(context, subject, centred(side, height, height * 0.85), palette.action);
  return context.canvas;
}

/** On a tile, since a tab may be light or dark. A wordmark would be a smudge at this size, so it gives way to the monogram. */
function favicon(subject: Subject): Canvas {
  const side = 96;
  const logo = isWordmark(subject.logo) ? undefined : subject.logo;
  const context = sheet(side, side, logo?.ground ?? subject.palette.ink, side / 5);
  if (logo) place(context, logo, centred(side, side * 0.84));
  else monogram(context, subject, centred(side, side * 0.76, side * 0.62), subject.palette.action);
  return context.canvas;
}

/** The logo keeps to the middle, since some apps crop a card to a square. */
function card(subject: Subject): Canvas {
  const { logo, palette, name, type } = subject;
  const context = sheet(1200, 630, logo?.ground ?? palette.ink);
  context.fillStyle = palette.action;
  context.fillRect(0, 602, 1200, 28);
  const mark = { x: 290, y: 90, width: 620, height: 230 };
  if (logo) place(context, logo, mark);
  else {
    context.beginPath();
    context.arc(600, 205, 110, 0, 2 * Math.PI);
    context.fill();
    monogram(context, subject, { x: 530, y: 150, width: 140, height: 110 }, palette.ink);
  }
  context.fillStyle = logo?.text ?? palette.ground;
  const words = { x: 120, y: 380, width: 960, height: 120 };
  write(context, name, pairings[type].display, words, isWordmark(logo) ? 52 : 84);
  return context.canvas;
}

/** Twice the size at which the mail templates show it. */
function mailHeader({ logo, palette, name, type }: Subject): Canvas {
  const context = sheet(960, 192, logo?.ground ?? palette.ink, 28);
  const logoWidth = logo ? Math.min(112 * logo.ratio, 880) : 0;
  if (logo) place(context, logo, { x: 40, y: 40, width: logoWidth, height: 112 });
  const x = logo ? logoWidth + 68 : 48;
  context.fillStyle = logo?.text ?? palette.ground;
  if (!isWordmark(logo))
    write(context, name, pairings[type].display, { x, y: 36, width: 920 - x, height: 120 }, 56, 'left');
  return context.canvas;
}

const drawings = {
  favicon,
  touchIcon: (subject: Subject) => installIcon(subject, 180),
  icon192: (subject: Subject) => installIcon(subject, 192),
  icon512: (subject: Subject) => installIcon(subject, 512),
  card,
  mailHeader,
};

export type Drawing = keyof typeof drawings;

/** Reads the logo once, for any number of drawings. The card is a JPEG, and the rest are PNGs. */
export async function easelFor(identity: Identity, file?: Buffer): Promise<(drawing: Drawing) => Promise<Buffer>> {
  const subject = { ...identity, logo: file && (await readLogo(file, identity.palette)) };
  return (drawing) => {
    const canvas = drawings[drawing](subject);
    return drawing === 'card' ? canvas.encode('jpeg', 92) : canvas.encode('png');
  };
}
