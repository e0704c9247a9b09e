import { SheetFault } from './fault';
import type { SheetFormat } from './format';
import { isFilled, type Sheet } from './sheet';

const MOST_COLUMNS = 500;

const zip = [0x50, 0x4b, 0x03, 0x04];
/** Excel before 2007, and any later workbook that has a password. */
const compoundFile = [0xd0, 0xcf, 0x11, 0xe0];

async function sheetsIn<Column extends string>(bytes: Uint8Array, format: SheetFormat<Column>): Promise<Sheet[]> {
  const startsWith = (marks: number[]): boolean => marks.every((mark, at) => bytes[at] === mark);
  if (bytes.length === 0) return [];
  if (startsWith(compoundFile)) throw new SheetFault('oldExcel');
  if (startsWith(zip)) return (await import('./read-workbook')).readWorkbook(bytes);
  return [(await import('./read-csv')).readCsv(bytes, format)];
}

/** The sheets that hold anything, by what the file is and not by its name. Throws a `SheetFault`. */
export async function readSheets<Column extends string>(
  file: Pick<Blob, 'size' | 'arrayBuffer'>,
  format: SheetFormat<Column>,
): Promise<[Sheet, ...Sheet[]]> {
  const { mostMegabytes = 5 } = format;
  if (file.size > mostMegabytes * 1e6) throw new SheetFault('tooLarge', { most: mostMegabytes });
  const sheets = await sheetsIn(new Uint8Array(await file.arrayBuffer()), format);
  if (sheets.some(({ rows }) => rows.some((cells) => cells.slice(MOST_COLUMNS).some(isFilled))))
    throw new SheetFault('tooManyColumns', { most: MOST_COLUMNS });
  const [first, ...rest] = sheets.filter(({ rows }) => rows.some((cells) => cells.some(isFilled)));
  if (!first) throw new SheetFault('empty');
  return [first, ...rest];
}
