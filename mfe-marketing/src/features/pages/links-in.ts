export interface Run {
  text: string;
  href?: string;
}

const MAIL = /[\p{L}\d][\p{L}\d._%+-]*@(?:[\p{L}\d-]+\.)+\p{L}{2,}/u;
const WEB = /(?:https?:\/\/|www\.)[\p{L}\d][^\s<>"“”«»]*/u;
// With any ending, a full stop that lacks its space would make a link: "gracias.es gratis".
const BARE = /(?:[a-z\d-]+\.)+(?:(?:com|org|net)(?:\.[a-z]{2})?(?![\p{L}\d-])|[a-z]{2,}(?=\/))(?:\/[^\s<>"“”«»]*)?/u;
const ADDRESS = new RegExp(`(?:^|[^\\p{L}\\d@./-])(${MAIL.source}|${WEB.source}|${BARE.source})`, 'giu');

/** The sentence's own punctuation is no part of the address, but a bracket that the address opened is. */
function withoutPunctuation(address: string): string {
  const closesItsOwn = address.split('(').length >= address.split(')').length;
  return /[.,;:!?'’…\]]$/.test(address) || (address.endsWith(')') && !closesItsOwn)
    ? withoutPunctuation(address.slice(0, -1))
    : address;
}

function hrefOf(address: string): string {
  if (/^https?:/i.test(address)) return address;
  return MAIL.exec(address)?.[0] === address ? `mailto:${address}` : `https://${address}`;
}

/** Divides plain text at its web and mail addresses. No other kind of address ever becomes a link. */
export function linksIn(text: string): Run[] {
  const runs: Run[] = [];
  let done = 0;
  for (const { 0: whole, 1: found = '', index } of text.matchAll(ADDRESS)) {
    const start = index + whole.length - found.length;
    const address = withoutPunctuation(found);
    runs.push({ text: text.slice(done, start) }, { text: address, href: hrefOf(address) });
    done = start + address.length;
  }
  return [...runs, { text: text.slice(done) }].filter((run) => run.text);
}
