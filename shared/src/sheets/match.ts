import { headingReader, type SheetFormat } from './format';
import { filledIn, HEADINGS_WITHIN_ROWS, isFilled, usualCount, type Sheet } from './sheet';

export const NO_HEADINGS = -1;

/** How a sheet is to be read. */
export interface Match<Column> {
  /** The index of the row of headings, or `NO_HEADINGS`. */
  headingRow: number;
  /** What each of the sheet's columns holds. Nothing, for one that is left out. */
  columns: (Column | undefined)[];
}

export interface Guess<Column> extends Match<Column> {
  /** The headings alone said enough, and no two claimed one column. */
  isSure: boolean;
}

const SAMPLED_ROWS = 50;
const MOST_HEADINGS_READ = 500;

/** The first row that names most columns, if any names two. */
export function namedHeadings<Column extends string>(
  rows: string[][],
  format: SheetFormat<Column>,
): { at: number; count: number } | undefined {
  const meaningOf = headingReader(format);
  const counts = rows
    .slice(0, HEADINGS_WITHIN_ROWS)
    .map((cells) => new Set(cells.slice(0, MOST_HEADINGS_READ).flatMap((cell) => meaningOf(cell)?.column ?? [])).size);
  const count = Math.max(...counts);
  return count > 1 ? { at: counts.indexOf(count), count } : undefined;
}

/** Unknown headings are the first row as full as those below, unless it holds figures or an e-mail address. */
function headingRowOf<Column extends string>({ rows }: Sheet, format: SheetFormat<Column>): number {
  const named = namedHeadings(rows, format);
  if (named) return named.at;
  const counts = rows.slice(0, HEADINGS_WITHIN_ROWS).map((cells) => filledIn(cells).length);
  const usual = usualCount(counts);
  const at = counts.findIndex((count) => count >= usual);
  return rows[at]?.some((cell) => /^[\s$]*\d[\d\s.,$/-]*$|\S@\S/.test(cell)) ? NO_HEADINGS : at;
}

/** Each column's first filled cells under the headings. Rows of one cell are titles, and no sample of anything. */
export function samplesOf({ rows }: Sheet, headingRow: number): string[][] {
  const below = rows.slice(headingRow + 1).filter((cells) => cells.some(isFilled));
  const full = below.filter((cells) => filledIn(cells).length > 1);
  const sampled = full.length > 0 ? full : below;
  const width = [rows[headingRow] ?? [], ...sampled].reduce(
    (most, cells) => Math.max(most, cells.findLastIndex(isFilled) + 1),
    0,
  );
  return Array.from({ length: width }, (_, at) =>
    filledIn(sampled.map((cells) => cells[at]?.trim() ?? '')).slice(0, SAMPLED_ROWS),
  );
}

export function guessMatch<Column extends string>(
  sheet: Sheet,
  format: SheetFormat<Column>,
  headingRow = headingRowOf(sheet, format),
): Guess<Column> {
  const meaningOf = headingReader(format);
  const samples = samplesOf(sheet, headingRow);
  const meanings = samples.map((_, at) => meaningOf(sheet.rows[headingRow]?.[at] ?? ''));
  const columns: Match<Column>['columns'] = samples.map(() => undefined);
  const kinds = Object.keys(format.columns) as Column[];
  let isContested = false;
  for (const column of kinds) {
    const claiming = (isSpare?: boolean): number[] =>
      meanings.flatMap((meaning, at) => (meaning?.column === column && meaning.isSpare === isSpare ? at : []));
    const [at = claiming(true)[0], rival] = claiming();
    if (at !== undefined) columns[at] = column;
    if (rival !== undefined) isContested = true;
  }

  const isIdentified = (): boolean => format.identifiedBy.some((column) => columns.includes(column));
  let isSure = !isContested && isIdentified() && columns.filter(Boolean).length > 1;
  for (const column of kinds) {
    if (columns.includes(column) || (format.identifiedBy.includes(column) && isIdentified())) continue;
    const at = samples.findIndex(
      (cells, index) => !meanings[index] && !columns[index] && cells[0] && format.columns[column].looksLike?.(cells),
    );
    if (at < 0) continue;
    columns[at] = column;
    isSure = false;
  }
  return { headingRow, columns, isSure };
}

/** The sheet of a workbook whose headings name most columns. */
export function likeliestSheet<Column extends string>(sheets: [Sheet, ...Sheet[]], format: SheetFormat<Column>): Sheet {
  const counts = sheets.map(({ rows }) => namedHeadings(rows, format)?.count ?? 0);
  return sheets[counts.indexOf(Math.max(...counts))] ?? sheets[0];
}
