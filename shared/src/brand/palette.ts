import { clampChroma, formatHex, oklch, wcagContrast, type Oklch } from 'culori';
import type { BrandColors, Palette } from '../content/brand';
import { presets, type Preset } from './presets';

/** A colour in OKLCH, where lightness can change and leave the hue as it looks. */
type Shade = Pick<Oklch, 'l' | 'c'> & { h: number };

/** WCAG 2.2 AA, for text and for the borders of controls. */
const TEXT = 4.5;
const BORDER = 3;
/** On white. Ink is also read on the programs' bright hues, and is the ground of quiet text. */
const INK = 10;
/** What keeps a button, and an underline, from melting into the page. Neither is the only sign of anything. */
const BUTTON = 1.3;
const MARK = 2.2;
const STEP = 0.005;
const GREY = 0.02;
const CREAM_HUE = 85;

function shadeOf(hex: string): Shade {
  const { l, c, h = 0 } = oklch(hex) as Oklch;
  return { l, c, h };
}

const hexOf = (shade: Shade): string => formatHex(clampChroma({ mode: 'oklch', ...shade }, 'oklch'));

const isWarm = ({ c, h }: Shade): boolean => c > GREY && h > 20 && h < 115;

const isYellow = ({ c, h }: Shade): boolean => c > GREY && h > 70 && h < 115;

const lighter = (shade: Shade, by: number): Shade => ({ ...shade, l: Math.min(1, shade.l + by) });

/** A pale colour that is only dimmed turns muddy, so it gains colour as it goes. Yellow would turn olive, so it leans to amber. */
function darker(shade: Shade, by: number): Shade {
  const { l, c, h } = shade;
  return {
    l: Math.max(0, l - by),
    c: c > GREY && l > 0.8 ? Math.max(c, Math.min(c * (1 + by * 6), 0.17)) : c,
    h: isYellow(shade) ? Math.max(62, h - by * 110) : h,
  };
}

/** The first colour on the way that has this contrast with each of the others. Contrast is that of the rounded colour. */
function nearest(shade: Shade, move: typeof lighter, contrast: number, others: string[]): string {
  const isEnough = (hex: string): boolean => others.every((other) => wcagContrast(hex, other) >= contrast);
  let by = 0;
  while (by < 1 && !isEnough(hexOf(move(shade, by)))) by += STEP;
  return hexOf(move(shade, by));
}

/** Cream beside a warm colour, and otherwise a breath of the main one. */
function groundsFor(main: Shade, action: Shade) {
  const tint = [main, action].some(isWarm) ? { c: 0.018, h: CREAM_HUE } : { c: Math.min(main.c / 6, 0.009), h: main.h };
  const ground = (l: number, strength: number): string => hexOf({ l, c: tint.c * strength, h: tint.h });
  return { ground: ground(0.973, 1), paper: ground(0.994, 0.35), shade: ground(0.936, 1.7), line: ground(0.882, 2) };
}

function workOut(colors: BrandColors, picked: Partial<Palette>): Palette {
  const grounds = groundsFor(shadeOf(colors.main), shadeOf(colors.action));
  const ink = nearest(shadeOf(colors.main), darker, INK, ['#ffffff']);
  const dark = shadeOf(ink);
  const ofInk = (l: number, most: number): Shade => ({ l, c: Math.min(dark.c, most), h: dark.h });

  const seen = nearest(shadeOf(colors.action), darker, BUTTON, [grounds.ground]);
  // A colour darker than the ink could have its contrast on the wrong side, so the way starts no lower than the ink.
  const action = nearest({ ...shadeOf(seen), l: Math.max(shadeOf(seen).l, dark.l) }, lighter, TEXT, [ink]);
  const bright = shadeOf(action);
  const highlight = picked.highlight ?? hexOf({ l: 0.915, c: Math.min(bright.c * 0.7, 0.12), h: bright.h });
  const inkRaised = hexOf({ ...dark, l: Math.max(dark.l + 0.055, 0.27) });
  return {
    ...grounds,
    edge: nearest(ofInk(0.62, 0.025), darker, BORDER, [grounds.shade]),
    ink,
    inkDeep: hexOf({ ...dark, l: dark.l * 0.8, c: dark.c * 0.8 }),
    inkRaised,
    inkSoft: nearest(ofInk(0.46, 0.045), darker, TEXT, [grounds.shade, highlight]),
    mist: nearest(ofInk(0.86, 0.035), lighter, TEXT, [inkRaised]),
    action,
    actionHover: nearest(lighter(bright, 0.045), lighter, TEXT, [ink]),
    actionMark: nearest(bright, darker, MARK, [grounds.ground]),
    // With room to spare, since it also stands on the programs' tints.
    actionDeep: nearest(bright, darker, TEXT + 0.5, [grounds.shade]),
    highlight,
    ...picked,
  };
}

export const isPreset = (preset: Preset, { main, action }: BrandColors): boolean =>
  preset.main === main && preset.action === action;

/** A whole palette from any two colours. Its `ink` and `action` are those two, moved no further than reading needs. */
export function paletteOf(colors: BrandColors): Palette {
  const preset = Object.values<Preset>(presets).find((each) => isPreset(each, colors));
  return workOut(colors, preset?.picked ?? {});
}
