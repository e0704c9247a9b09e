import Papa from 'papaparse';

export type Cell = string | number | null | undefined;

/** What a spreadsheet would run as a formula. A plain negative number is not. */
const formula = /^(?!-\d+(\.\d+)?$)[=+\-@\t\r]/;

/** Writes CSV that Excel opens with accents intact, and in which people's text stays text. */
export function toCsv(rows: Cell[][]): string {
  return `\ufeff${Papa.unparse(rows, { escapeFormulae: formula })}\r\n`;
}
