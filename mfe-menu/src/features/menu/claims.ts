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

/**
 * A section's headline figures. They are worked out from its items, so they stay true as the owner edits the menu.
 * One is claimed only if most of the items have some.
 */
export function claimsOf({ category, drinks }: Omit<MenuSection, 'anchor'>): Claim[] {
  function entered(nutrient: 'protein' | 'caffeine'): number[] | undefined {
    const amounts = drinks.map(({ nutrition }) => nutrition[nutrient]).filter((amount) => amount !== null);
    return amounts.filter(Boolean).length > drinks.length / 2 ? amounts : undefined;
  }
  if (category.kind === 'goods') return [];
  const [protein, caffeine] = [entered('protein'), entered('caffeine')];
  const claims: Claim[] = protein ? [{ kind: 'protein', figure: `${range(protein)} g` }] : [];
  if (!caffeine) return claims;
  if (protein || new Set(caffeine).size === 1)
    return [...claims, { kind: 'caffeine', figure: `${range(caffeine)} mg` }];
  return [{ kind: 'averageCaffeine', figure: `${average(caffeine)} mg` }];
}
