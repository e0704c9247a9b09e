import { chardet } from 'jschardet';

/** What spreadsheets in English and Spanish save: the detector's names, and the browser's. */
const labels: Record<string, string> = {
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp1252: 'windows-1252',
  'mac-roman': 'macintosh',
};

/** A file's text, or nothing for a file that is not text. */
export function decode(bytes: Uint8Array): string | undefined {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: Object.keys(labels),
    compatNames: false,
    maxBytes: bytes.length,
  });
  // Some Node versions read Windows-1252 as Latin-1 unless they are asked to stream.
  return encoding ? new TextDecoder(labels[encoding]).decode(bytes, { stream: true }) : undefined;
}
