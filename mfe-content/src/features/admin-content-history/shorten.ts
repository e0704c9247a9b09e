const LONGEST = 160;
const LEAD_IN = 40;

/** Cuts two long texts alike, around the first place where they differ. */
export function shorten(before: string, after: string): [string, string] {
  const [was, is] = [[...before], [...after]];
  const differsAt = was.findIndex((character, at) => character !== is[at]);
  const isLong = Math.max(was.length, is.length) > LONGEST;
  const from = isLong ? Math.max((differsAt < 0 ? was.length : differsAt) - LEAD_IN, 0) : 0;
  const cut = (text: string[]): string =>
    (from > 0 ? '…' : '') + text.slice(from, from + LONGEST).join('') + (text.length > from + LONGEST ? '…' : '');
  return [cut(was), cut(is)];
}
