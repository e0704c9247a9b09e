import { isDay } from '@pulso/shared/format/calendar';
import type { Words } from '../../words';

const LANGUAGE_ENDING = /_(en|es)$/;

/** `is_on_site` reads as "On site". */
export function plainName(name: string): string {
  const words = name
    .replace(LANGUAGE_ENDING, '')
    .replace(/^is_|_(id|cents)$/g, '')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[_.:-]+/g, ' ')
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A value that no editor describes, judged by its type and its column's name. */
export function plainValue(words: Words, column: string, value: unknown): string {
  const { t, format } = words;
  if (value == null) return '';
  if (typeof value === 'boolean') return t(value ? 'yes' : 'no');
  if (typeof value === 'number') return /cents$/i.test(column) ? format.money(value) : format.number(value);
  if (typeof value === 'string' && column.endsWith('_on')) return isDay(value) ? format.day(value) : value;
  if (typeof value === 'string') return /^([01]\d|2[0-3]):[0-5]\d:00$/.test(value) ? format.clock(value) : value;
  if (Array.isArray(value)) return value.map((each) => plainValue(words, column, each)).join(', ');
  const parts = Object.entries(value).filter(([name, part]) => part !== false && !['id', 'key', 'slug'].includes(name));
  // Names come before figures, and one that is the same in both languages is said once.
  const texts = parts
    .toSorted(([, one], [, other]) => Number(typeof other === 'string') - Number(typeof one === 'string'))
    .map(([name, part]) => (part === true ? plainName(name) : plainValue(words, name, part)))
    .filter(Boolean);
  return [...new Set(texts)].join(' · ');
}
