import { trailOf } from '../../library/areas';

const DEEPEST = 5;
const LONGEST_PART = 40;

function plain(name: string): string {
  const letters = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return (letters.match(/[a-z0-9]+/g)?.join('-') ?? 'folder').slice(0, LONGEST_PART);
}

/** A key less its ending. Hosted storage takes only ASCII, and caches and published pages rely on no key coming back. */
export function newKeyStem(folder: string): string {
  const folders = trailOf(folder)
    .slice(0, DEEPEST)
    .map(({ name }) => plain(name));
  return [...folders, `${Date.now()}-${hex(crypto.getRandomValues(new Uint8Array(8)))}`].join('/');
}

export const hex = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
