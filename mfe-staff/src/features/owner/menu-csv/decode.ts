import { Fault } from '../editing/fault';

const startsWith = (bytes: Uint8Array, ...marks: number[]): boolean => marks.every((mark, at) => bytes[at] === mark);
const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Some Node versions read Windows-1252 as Latin-1 unless they are asked to stream. */
const decodeAs = (encoding: string, bytes: Uint8Array): string =>
  new TextDecoder(encoding).decode(bytes, { stream: true });

/** Excel's plain "CSV" is Windows-1252 on Windows and Mac Roman on a Mac, and says so on neither. */
function decodeLegacy(bytes: Uint8Array): string {
  const [windows, mac] = [decodeAs('windows-1252', bytes), decodeAs('macintosh', bytes)];
  const isMac = /\p{L}[‡Žœ]|\p{Ll}[–—]\p{Ll}/u.test(windows) && count(mac, /[áéíóúñ]/g) > count(windows, /[áéíóúñ’]/g);
  return isMac ? mac : windows;
}

/** A saved file's text, whichever encoding the spreadsheet chose. */
export function decode(bytes: Uint8Array): string {
  const isZip = startsWith(bytes, 0x50, 0x4b, 0x03, 0x04);
  if (isZip || startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0)) throw new Fault('workbook');
  if (startsWith(bytes, 0xff, 0xfe) || bytes[1] === 0) return decodeAs('utf-16le', bytes);
  if (startsWith(bytes, 0xfe, 0xff) || bytes[0] === 0) return decodeAs('utf-16be', bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return decodeLegacy(bytes);
  }
}
