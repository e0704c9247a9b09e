import { addressLine, PLACEHOLDER, type Business, type Language } from '@pulso/shared';
import { paragraphs, type Codec } from '../../../editing/codecs';
import { Fault } from '../../../editing/fault';

const TOKEN = /\[[^\]\n]*\]?|\]/;
const numbers = { en: 'number', es: 'número' };

const placeholdersIn = (text: string): string[] => [...text.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** What stands in a box for each of an original's placeholders: the business's own fact, or else a word in brackets. */
function standInsOf(original: string, business: Business, language: Language): Map<string, string> {
  const { name, city, street, email } = business;
  const facts = new Map(Object.entries({ name, business: name, city, street, email, address: addressLine(business) }));
  const tokenOf = (placeholder: string) => `[${placeholder === 'count' ? numbers[language] : placeholder}]`;
  return new Map(placeholdersIn(original).map((each) => [each, facts.get(each) || tokenOf(each)]));
}

export const tokensOf = (original: string, business: Business, language: Language): string[] =>
  [...standInsOf(original, business, language).values()].filter((standIn) => /^\[.*\]$/.test(standIn));

/** Shows no codes, and stores them again wherever their stand-ins were kept, so that the text follows a rename. */
export function withoutCodes(original: string, longest: number, business: Business, language: Language): Codec<string> {
  const standIns = standInsOf(original, business, language);
  const write = (text: string) => text.replace(PLACEHOLDER, (whole, name: string) => standIns.get(name) ?? whole);
  const codes = new Map([...standIns].map(([name, standIn]) => [standIn, `{{${name}}}`]));
  // The longest first, since a name may hold the city.
  const any = [...codes.keys()].toSorted((one, other) => other.length - one.length).map(literally);
  const standIn = new RegExp(`(?<![\\p{L}\\p{N}{])(?:${any.join('|')})(?![\\p{L}\\p{N}}])`, 'gu');
  return {
    write,
    read(typed) {
      const tidied = paragraphs(Infinity).read(typed);
      if (tidied === write(original)) return original;
      const text = any.length > 0 ? tidied.replace(standIn, (found) => codes.get(found) ?? found) : tidied;
      const code = placeholdersIn(text).find((name) => !standIns.has(name));
      const mistyped = tokensOf(original, business, language).length > 0 && TOKEN.exec(text)?.[0];
      if (code || mistyped) throw new Fault('unknownPlaceholder', { placeholder: mistyped || `{{${code}}}` });
      return paragraphs(longest).read(text);
    },
  };
}
