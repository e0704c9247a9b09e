import type { Drink } from '@pulso/shared';

/** The shell's own elements have these ids. */
const takenIds = ['boot', 'brand', 'main', 'root'];

/** The id of a drink's dialog, and so the hash that opens it. No slug has an underscore. */
export const dialogIdOf = ({ slug }: Drink): string => (takenIds.includes(slug) ? `${slug}_drink` : slug);

/** The id of the mark before a drink's link, which is where closing leads while there are no scripts. */
export const markIdOf = (slug: string): string => `${slug}_card`;

export const linkOf = (slug: string) =>
  document.getElementById(markIdOf(slug))?.nextElementSibling as HTMLElement | undefined;

export const drinkAt = (hash: string, drinks: Drink[]): Drink | undefined =>
  drinks.find((drink) => [drink.slug, dialogIdOf(drink)].includes(hash.slice(1)));

/** A drink's dialog, if the page holds it already. It never does while the page is being published. */
export const dialogInPage = (drink: Drink): HTMLElement | null =>
  typeof document === 'undefined' ? null : document.getElementById(dialogIdOf(drink));
