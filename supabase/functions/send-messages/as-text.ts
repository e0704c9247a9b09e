import { partsOf, type Letter, type Link, type Part, type Stationery } from './letter.ts';

const lines = (...given: (string | undefined)[]): string => given.filter(Boolean).join('\n');

const link = ({ label, url }: Link): string => `${label}: ${url}`;

const aside = (detail?: string): string => (detail ? ` (${detail})` : '');

function write(part: Part): string {
  if ('paragraph' in part) return part.paragraph;
  if ('quote' in part) return lines(`${part.by}:`, part.quote.replace(/^/gm, '  '));
  if ('card' in part)
    return lines(part.card, ...part.rows.map(({ label, value, detail }) => `${label}: ${value}${aside(detail)}`));
  if ('button' in part) return link(part.button);
  return lines(...part.amounts.map(({ label, detail, value }) => `${label}${aside(detail)}: ${value}`));
}

export function asText(letter: Letter, { greeting, name, address, phone, footnote }: Stationery): string {
  const paragraphs = [
    letter.heading,
    greeting,
    letter.opening,
    ...partsOf(letter).map(write),
    lines('-- ', name, address, phone?.label),
    lines(footnote, letter.optOut && link(letter.optOut)),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
