import { createHash } from 'node:crypto';
import type { Palette } from '@pulso/shared';

const [COLUMNS, ROWS] = [4, 3];

/** Each fills a tile of 100 by 100, in its first colour and perhaps its second. */
const shapes: ((first: string, second: string) => string)[] = [
  (first) => `<path d="M0 0h100A100 100 0 0 1 0 100z" fill="${first}"/>`,
  (first, second) =>
    `<circle cx="50" cy="50" r="50" fill="${first}"/><circle cx="50" cy="50" r="20" fill="${second}"/>`,
  (first) => `<path d="M0 0a100 100 0 0 1 100 100A100 100 0 0 1 0 0z" fill="${first}"/>`,
  (first, second) =>
    `<path d="M0 0a50 50 0 0 0 100 0z" fill="${first}"/><path d="M0 50a50 50 0 0 0 100 0z" fill="${second}"/>`,
  (first) =>
    `<path d="M93 0A93 93 0 0 1 0 93M63 0A63 63 0 0 1 0 63M33 0A33 33 0 0 1 0 33" fill="none" stroke="${first}" stroke-width="14"/>`,
  (first, second) =>
    `<path d="M0 100V50a50 50 0 0 1 100 0v50z" fill="${first}"/><circle cx="50" cy="50" r="16" fill="${second}"/>`,
];

/** Tiles in the brand's colours, which crop well to any shape. One seed always gives one pattern. */
export function patternOf(seed: string, { ink, inkRaised, action, highlight, shade, mist }: Palette): string {
  // A ground and two colours that show on it.
  const schemes = [
    [inkRaised, action, highlight],
    [action, ink, shade],
    [shade, inkRaised, action],
    [inkRaised, mist, action],
    [highlight, inkRaised, action],
  ] as const;
  const dice = createHash('sha256').update(seed).digest();
  const tiles = Array.from({ length: COLUMNS * ROWS }, (_, at) => {
    const [x, y] = [at % COLUMNS, Math.floor(at / COLUMNS)];
    // Stepping through the lists keeps neighbours from being alike.
    const [ground, first, second] = schemes[(dice.readUInt8(0) + x + y * 3) % schemes.length] ?? schemes[0];
    const shape = shapes[(dice.readUInt8(1) + x * 5 + y * 2) % shapes.length];
    const turn = (dice.readUInt8(at + 2) % 4) * 90;
    return `<g transform="translate(${x * 100} ${y * 100}) rotate(${turn} 50 50)"><rect width="100" height="100" fill="${ground}" shape-rendering="crispEdges"/>${shape?.(first, second)}</g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${COLUMNS * 100} ${ROWS * 100}">${tiles.join('')}</svg>`;
}
