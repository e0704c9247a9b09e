export interface ColumnKind {
  /** What files call it. A pattern is tried on the heading as it is written. */
  headings: (string | RegExp)[];
  /** Headings that stand for it only in a file with none of the others. */
  spareHeadings?: string[];
  /** Tells it by its filled cells when no heading does. The person is asked to confirm. */
  looksLike?(cells: string[]): boolean;
  /** Its decimal comma may have split it in two. */
  isMoney?: boolean;
}

/** What one import wants of a spreadsheet. */
export interface SheetFormat<Column extends string> {
  columns: Record<Column, ColumnKind>;
  /** A file needs one of these, to say whom or what each row is about. */
  identifiedBy: Column[];
  mostRows: number;
  /** 5, unless that many rows need more. */
  mostMegabytes?: number;
}

const LONGEST_HEADING = 120;

/** A word without its case, accents, spaces or punctuation. */
export const bare = (word: string): string =>
  word
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

export interface Meaning<Column> {
  column: Column;
  isSpare?: boolean;
}

export function headingReader<Column extends string>({
  columns,
}: SheetFormat<Column>): (heading: string) => Meaning<Column> | undefined {
  const words = new Map<string, Meaning<Column>>();
  const patterns: [RegExp, Meaning<Column>][] = [];
  for (const column of Object.keys(columns) as Column[]) {
    for (const heading of columns[column].spareHeadings ?? []) words.set(bare(heading), { column, isSpare: true });
    for (const heading of columns[column].headings) {
      if (typeof heading === 'string') words.set(bare(heading), { column });
      else patterns.push([heading, { column }]);
    }
  }
  return (heading) =>
    heading && heading.length <= LONGEST_HEADING
      ? (words.get(bare(heading)) ?? patterns.find(([pattern]) => pattern.test(heading.trim()))?.[1])
      : undefined;
}
