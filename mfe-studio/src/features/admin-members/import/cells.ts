import type { Language } from '@pulso/shared';
import { parsePhone } from '@pulso/shared/format/phone';
import { bare } from '@pulso/shared/sheets';

export const MOST_CREDITS = 1000;
/** Some systems count an unlimited pass down from 9,999 or 99,999. */
const STANDS_FOR_UNLIMITED = 9000;

export interface Name {
  firstName: string;
  lastName: string;
}

const NOTHING = /^(?:[-–—?.]*|0000-00-00|#?n\/?[ad]|none|null|unknown|ningun[oa]|no tiene|desconocido)$/i;
const TITLE = /^(?:mrs?|ms|dra?|sra|srta)\.? (?=\S+ \S)/i;
const SUFFIX = /^(?:jr|sr|ii|iii|iv|hijo|md|phd)\.?$/i;

/** A cell on one line. What people type for "nothing" is blank. */
export function tidied(cell = ''): string {
  const line = cell
    .normalize('NFC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return NOTHING.test(line) ? '' : line;
}

/** "Ana López", "Dr. Ana López", "López, Ana" or "Luis López, Jr.". */
export function splitName(whole: string): Name {
  const parts = whole
    .replace(TITLE, '')
    .split(',')
    .map((part) => part.trim());
  const suffixes = parts.filter((part, at) => at > 0 && SUFFIX.test(part));
  const [head = '', ...rest] = parts.filter((part) => part && !suffixes.includes(part));
  const [firstWord = '', ...otherWords] = head.split(' ');
  return rest.length > 0
    ? { firstName: rest.join(' '), lastName: [head, ...suffixes].join(' ') }
    : { firstName: firstWord, lastName: [...otherWords, ...suffixes].join(' ') };
}

export const fullName = ({ firstName, lastName }: Name): string => `${firstName} ${lastName}`.trim();

/** The same for every way to write one name: its words in any order, case and accents. */
export const nameKey = (name: Name): string =>
  fullName(name)
    .split(/[\s-]+/)
    .map(bare)
    .filter(Boolean)
    .sort()
    .join(' ');

/** Without what people add in brackets, as in "Ana López (mom)" or "312 555 0142 (cell)". */
export const withoutRemark = (cell: string): string => cell.replace(/ ?\([\p{L} ]+\)$/u, '');

/** What a guardian's column holds where it names nobody. */
export const namesNobody = (cell: string): boolean =>
  /^(?:self|same|yes|no|true|false|si|(?:el|ella|yo)?mism[oa]|mom|dad|mother|father|mama|papa|madre|padre)$/.test(
    bare(cell),
  );

export function readEmail(cell: string): string | undefined {
  const address = (/<(.+)>$/.exec(cell)?.[1] ?? cell).replace(/^mailto:|[.,;]$/gi, '').toLowerCase();
  return address.length <= 254 && /^[^@\s,;<>]+@(?:[^@\s,;<>.]+\.)+[^@\s,;<>.]+$/.test(address) ? address : undefined;
}

/** A spreadsheet that takes a phone for a number drops its plus sign, and may add a decimal. */
export function readPhone(cell: string): string | undefined {
  const number = withoutRemark(cell).replace(/^'|^tel:|(?<=^\d+)[.,]0+$/gi, '');
  return parsePhone(number) ?? (/^\d{11,15}$/.test(number) ? parsePhone(`+${number}`) : undefined);
}

export function readLanguage(cell: string): Language | undefined {
  const word = bare(cell.split(/[-_\s(]/)[0] ?? '');
  if (['en', 'eng', 'english', 'ingles'].includes(word)) return 'en';
  return ['es', 'esp', 'spa', 'spanish', 'espanol', 'castellano'].includes(word) ? 'es' : undefined;
}

export const saysUnlimited = (cell: string): boolean => /unlimited|ilimitad[oa]|sin l[ií]mite|∞/i.test(cell);

export const saysNever = (cell: string): boolean =>
  /^(?:never|no exp|does ?n.?t expire|does not expire|nunca|no (?:vence|caduca|expira)|sin (?:venc|cad|fecha))/i.test(
    cell,
  );

/** `Infinity` for any number of classes. */
export function readCredits(cell: string): number | undefined {
  if (saysUnlimited(cell)) return Infinity;
  const figures = cell.replace(/^(\d\d?),(\d{3})$/, '$1$2');
  const counted =
    /^(\d+)(?:[.,]00?)?(?: ?(?:class|clase|cr[eé]dit|visit|sess?i[oó]n|left|remain|restante)[\p{L} ]*)?$/iu;
  const count = Number(counted.exec(figures)?.[1]);
  if (count >= STANDS_FOR_UNLIMITED && /^9+\d{0,3}$/.test(String(count))) return Infinity;
  return count <= MOST_CREDITS ? count : undefined;
}
