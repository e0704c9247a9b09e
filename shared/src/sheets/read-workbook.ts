import { strFromU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { SheetFault } from './fault';
import type { Sheet } from './sheet';

const MOST_UNPACKED_BYTES = 30_000_000;
const MOST_CELLS = 4_000_000;
/** Deflate grows a thousandfold at most, so one step cannot pass the limit by much. */
const STEP_BYTES = 4096;

/** Counts the bytes as they come out, since the sizes that an archive declares may be false. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  const parts: Record<string, Uint8Array> = {};
  let unpacked = 0;
  const archive = new Unzip((part) => {
    if (/^Index(\/|\.zip$)/.test(part.name)) throw new SheetFault('numbers');
    if (!/\.(xml|rels)$/.test(part.name)) return;
    const chunks: Uint8Array[] = [];
    part.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      unpacked += chunk.length;
      if (unpacked > MOST_UNPACKED_BYTES) throw new SheetFault('tooMuchInside');
      chunks.push(chunk);
      if (isLast) parts[part.name] = joined(chunks);
    };
    part.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES)
    archive.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  return parts;
}

function joined(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

/** The library fills every gap, so one value in a far corner of a tiny file would take all memory. */
function cellsSpanned(part: Uint8Array): number {
  let [lastRow, height, width] = [0, 0, 0];
  const places = /<(?:\w+:)?(?:c|row)\s(?:[^<>]{0,200}\s)?r=["']([A-Z]*)(\d+)["'][^<>/]*(\/?)>/g;
  for (const [, letters = '', digits, isEmpty] of strFromU8(part).matchAll(places)) {
    lastRow = Math.max(lastRow, Number(digits));
    if (isEmpty || !letters) continue;
    const column = [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
    [height, width] = [Math.max(height, Number(digits)), Math.max(width, column)];
  }
  return Math.max(lastRow, height * width);
}

function textOf(value: unknown): string {
  if (value instanceof Date) return value.toISOString().replace(/T00:00:00\.000Z$|\.\d+Z$/, '');
  // A spreadsheet shows 15 digits, and keeps 7.95 as 7.9500000000000002.
  return String(typeof value === 'number' ? Number(value.toPrecision(15)) : (value ?? ''));
}

export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = unpack(bytes);
    if ('content.xml' in parts) throw new SheetFault('openDocument');
    if (!('xl/workbook.xml' in parts)) throw new SheetFault('notSpreadsheet');
    if (Object.values(parts).reduce((sum, part) => sum + cellsSpanned(part), 0) > MOST_CELLS)
      throw new SheetFault('tooMuchInside');
    // Packed again without compression, so that the library reads just what was measured, and starts no worker.
    const sheets = await readXlsxFile(zipSync(parts, { level: 0 }).buffer);
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(textOf)) }));
  } catch (error) {
    throw error instanceof SheetFault ? error : new SheetFault('damaged');
  }
}
