/** One sheet of a workbook, or a whole CSV file. */
export interface Sheet {
  name: string;
  rows: string[][];
  /** What divides a CSV file's cells. */
  separator?: string;
  /** The indexes of rows with a quotation mark left open. */
  brokenRows?: number[];
}

/** How far down titles and notes may push the headings. */
export const HEADINGS_WITHIN_ROWS = 200;

export const isFilled = (cell = ''): boolean => /[^\s\u200b]/.test(cell);

export const filledIn = (cells: string[] = []): string[] => cells.filter(isFilled);

/** The commonest count above one, or the largest of several as common. */
export function usualCount(counts: number[]): number {
  const often = new Map<number, number>();
  for (const count of counts) if (count > 1) often.set(count, (often.get(count) ?? 0) + 1);
  return [...often].sort(([a, timesA], [b, timesB]) => timesB - timesA || b - a)[0]?.[0] ?? 1;
}
