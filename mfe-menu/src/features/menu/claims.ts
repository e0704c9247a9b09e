import type { MenuSection } from './sections';

export interface Claim {
  kind: 'protein' | 'caffeine' | 'averageCaffeine';
  figure: string;
}

function range(amounts: number[]): string {
  const [least, most] = [Math.min(...amounts), Math.max(...amounts)];
  return least === most ? `${most}` : `${least}–${most}`;
}

const average = (amounts: number[]): number => Math.round(amounts.reduce((sum, each) => sum + each) / amounts.length);

/** A section's headline figures. They are worked out from its drinks, so they stay true as the owner edits the menu. */
export function claimsOf({ category, drinks }: Omit<MenuSection, 'anchor'>): Claim[] {
  const entered = (nutrient: 'protein' | 'caffeine'): number[] =>
    drinks.map(({ nutrition }) => nutrition[nutrient]).filter((amount) => amount !== null);
  const [protein, caffeine] = [entered('protein'), entered('caffeine')];
  const claims: Claim[] = [];
  if (category !== 'tea' && protein.some(Boolean)) claims.push({ kind: 'protein', figure: `${range(protein)} g` });
  if (!caffeine.some(Boolean)) return claims;
  if (category === 'coffee') claims.push({ kind: 'caffeine', figure: `${range(caffeine)} mg` });
  if (category === 'tea') claims.push({ kind: 'averageCaffeine', figure: `${average(caffeine)} mg` });
  return claims;
}
