import type { Name } from '../../order/menu';

const folded = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();

/** The items whose name, in either language, holds every word typed. */
export function findItems<Item extends { name: Name }>(items: Item[], search: string): Item[] {
  if (search === '') return items;
  const words = folded(search).split(/\s+/);
  return items.filter(({ name }) => words.every((word) => folded(`${name.en} ${name.es}`).includes(word)));
}
