import Papa from 'papaparse';
import { decode } from './decode';
import { SheetFault } from './fault';
import type { SheetFormat } from './format';
import { namedHeadings } from './match';
import { HEADINGS_WITHIN_ROWS, isFilled, usualCount, type Sheet } from './sheet';

const separators = [';', '\t', ',', '|'];

/** The one under which a row names most columns or, with no such row, under which most rows are as wide. */
function separatorOf<Column extends string>(text: string, format: SheetFormat<Column>): string {
  const trials = separators.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: HEADINGS_WITHIN_ROWS });
    const widths = data.map(({ length }) => length);
    const usual = usualCount(widths);
    const even = usual > 1 ? widths.filter((width) => width === usual).length : 0;
    return { delimiter, named: namedHeadings(data, format)?.count ?? 0, even };
  });
  return trials.sort((a, b) => b.named - a.named || b.even - a.even)[0]?.delimiter ?? ',';
}

/** Papa Parse takes a quote after a separator and a space, as people type it, for part of the text. */
const withQuotesClosedUp = (text: string, separator: string): string =>
  text.replace(
    new RegExp(`(?<=^|[${separator}\\n]) {0,20}("[^"]*(?:""[^"]*)*") {0,20}(?=$|[${separator}\\n])`, 'g'),
    '$1',
  );

export function readCsv<Column extends string>(bytes: Uint8Array, format: SheetFormat<Column>): Sheet {
  const text = decode(bytes)
    ?.replace(/\r\n?/g, '\n')
    .replace(/(?![\n\t\v])[\p{Cc}\ufeff]/gu, '');
  if (text === undefined || /^\s*(<[!?a-z]|\{\\rtf)/i.test(text)) throw new SheetFault('notSpreadsheet');
  const separator = separatorOf(text, format);
  const rows: string[][] = [];
  const brokenRows: number[] = [];
  let filled = 0;
  Papa.parse<string[]>(withQuotesClosedUp(text, separator), {
    delimiter: separator,
    newline: '\n',
    step({ data, errors }) {
      if (errors.length > 0) brokenRows.push(rows.length);
      if (data.some(isFilled) && ++filled > format.mostRows + HEADINGS_WITHIN_ROWS)
        throw new SheetFault('tooManyRows', { most: format.mostRows });
      rows.push(data);
    },
  });
  return { name: '', rows, separator, brokenRows };
}
