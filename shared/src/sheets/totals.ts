import { parseCents } from '../format/money';
import { filledIn } from './sheet';

const totalAlone =
  /^(?:(?:grand|gran|sub)[\s-]?)?(?:total(?:s|es| general)?|sum|suma|average|promedio)[\s:.]*(?:\(.*\))?$/i;
const totalWithin = /\b(?:sub)?total/i;

function sumsUp(cells: string[], rows: string[][]): boolean {
  const sumAt = (at: number): number => rows.reduce((sum, row) => sum + (parseCents(row[at] ?? '') ?? 0), 0);
  return rows.length > 1 && cells.some((cell, at) => (parseCents(cell) || NaN) === sumAt(at));
}

/**
 * "Total" alone says so. "Total Recovery" may be a shake, and a row of bare figures may lack its name, so those must
 * also add up: either all the rows above, or those since the last section or total.
 */
export function isTotal(cells: string[], above: string[][], sinceBreak: string[][]): boolean {
  const label = filledIn(cells)
    .find((cell) => /\p{L}/u.test(cell))
    ?.trim();
  if (label && totalAlone.test(label)) return true;
  return (!label || totalWithin.test(label)) && (sumsUp(cells, above) || sumsUp(cells, sinceBreak));
}
