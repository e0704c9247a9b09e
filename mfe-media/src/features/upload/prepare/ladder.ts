import type { Dimensions } from './limits';

const WIDTHS = [320, 480, 768, 1200, 1920];
/** Safari on phones draws no larger canvas, and WebP holds no longer side. */
const MOST_CANVAS_PIXELS = 4096 * 4096;
const LONGEST_CANVAS_SIDE = 16_383;
/** A step this close to the widest copy would save too little to be worth storing. */
const NEAR = 0.9;

const scaled = ({ width, height }: Dimensions, scale: number, round: (side: number) => number): Dimensions => ({
  width: Math.max(1, round(width * scale)),
  height: Math.max(1, round(height * scale)),
});

export function fitCanvas(size: Dimensions): Dimensions {
  const { width, height } = size;
  const scale = Math.min(
    1,
    Math.sqrt(MOST_CANVAS_PIXELS / (width * height)),
    LONGEST_CANVAS_SIDE / Math.max(width, height),
  );
  return scaled(size, scale, Math.floor);
}

/** The sizes of a picture's copies, narrowest first. None is wider than the picture. */
export function ladderFor(picture: Dimensions): Dimensions[] {
  const size = fitCanvas(picture);
  const widest = Math.min(size.width, Math.max(...WIDTHS));
  return [...WIDTHS.filter((width) => width < widest * NEAR), widest].map((width) =>
    scaled(size, width / size.width, Math.round),
  );
}
