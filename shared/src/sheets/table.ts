import { SheetFault } from './fault';
import type { SheetFormat } from './format';
import { NO_HEADINGS, type Match } from './match';
import { filledIn, isFilled, usualCount, type Sheet } from './sheet';
import { isTotal } from './totals';

export interface SheetRow<Column extends string> {
  /** As the spreadsheet numbers it. */
  number: number;
  /** Every matched column, blank or not. */
  cells: Partial<Record<Column, string>>;
  /** Its first filled cell. */
  label: string;
  /** A `lone` cell may head a section or be a note. Only the import knows whether it names something instead. */
  shape: 'record' | 'lone' | 'total';
  /** Its cells do not line up with the headings. */
  isMisaligned: boolean;
}

export interface SheetTable<Column extends string> {
  rows: SheetRow<Column>[];
  /** Each matched column's heading, as the file spells it. */
  headings: Partial<Record<Column, string>>;
  ignoredHeadings: string[];
}

/** Undoes what keeps a cell from being run or reformatted: our export's apostrophe, and the `="text"` of other tools. */
export const unescaped = (cell: string): string => cell.replace(/^'(?=[=+\-@\t\r\n])|^="([^"]*)"$/, '$1');

const isLone = (cells?: string[]): boolean => filledIn(cells).length === 1;

/** A sheet's rows as named cells. Throws a `SheetFault`. */
export function tableOf<Column extends string>(
  sheet: Sheet,
  { headingRow, columns }: Match<Column>,
  format: SheetFormat<Column>,
): SheetTable<Column> {
  const broken = sheet.brokenRows?.find((at) => at >= headingRow);
  if (broken !== undefined) throw new SheetFault('openQuote', { row: broken + 1 });
  const titles = sheet.rows[headingRow]?.map((title) => title.trim()) ?? [];
  const width = titles.length || usualCount(sheet.rows.map(({ length }) => length));
  const named = (cells: string[]) =>
    Object.fromEntries(
      columns.flatMap((column, at) => (column ? [[column, unescaped(cells[at] ?? '')]] : [])),
    ) as SheetRow<Column>['cells'];
  const moneyAt = columns.flatMap((column, at) => (column && format.columns[column].isMoney ? at : []));
  // An unquoted `7,95` in a comma-separated file is two cells, and shifts the rest even when the last one is blank.
  const isSplit = (cells: string[], at: number): boolean =>
    sheet.separator === ',' &&
    /^\s*\$?\d+,\d\d?\s*$/.test(cells.slice(at, at + 2).join()) &&
    (cells.length > width || (titles[at + 1] === '' && !columns[at + 1]));
  const isMisaligned = (cells: string[]): boolean =>
    cells.some((cell, at) => at >= width && isFilled(cell)) || moneyAt.some((at) => isSplit(cells, at));
  const repeatsHeadings = (cells: string[]): boolean =>
    headingRow !== NO_HEADINGS && titles.every((title, at) => title === (cells[at] ?? '').trim());

  const filled = [...sheet.rows.entries()].filter(([, cells]) => cells.some(isFilled));
  const below = filled.filter(([at]) => at > headingRow);
  // Where each section has its title over its own headings, the first section's stands above the first headings.
  const hasTitledBlocks = below.some(([, cells], at) => repeatsHeadings(cells) && isLone(below[at - 1]?.[1]));
  const firstTitle = filled.findLast(([at]) => at < headingRow);
  const body = [...(hasTitledBlocks && firstTitle && isLone(firstTitle[1]) ? [firstTitle] : []), ...below].filter(
    ([, cells]) => !repeatsHeadings(cells),
  );
  if (body.length === 0) throw new SheetFault('noRows');
  if (body.length > format.mostRows) throw new SheetFault('tooManyRows', { most: format.mostRows });

  const records: string[][] = [];
  let sinceBreak: string[][] = [];
  const rows = body.map(([at, cells]): SheetRow<Column> => {
    const shape = isTotal(cells, records, sinceBreak) ? 'total' : isLone(cells) ? 'lone' : 'record';
    if (shape === 'record') {
      records.push(cells);
      sinceBreak.push(cells);
    } else sinceBreak = [];
    return {
      number: at + 1,
      cells: named(cells),
      label: unescaped(cells.find(isFilled) ?? '').trim(),
      shape,
      isMisaligned: isMisaligned(cells),
    };
  });
  return { rows, headings: named(titles), ignoredHeadings: titles.filter((title, at) => title && !columns[at]) };
}
