import { groupsFor, type Choice, type ChoiceGroup, type Drink } from '@pulso/shared';
import type { MenuSection } from './sections';

export interface Upgrade extends Choice {
  /** The names of the categories that it is offered with, or of the items where it is not for all of one. */
  fits: string[];
}

/** What can be added to something on the menu at a price. A required choice, such as a size, is no upgrade. */
export function upgradesOf(sections: MenuSection[], groups: ChoiceGroup[]): Upgrade[] {
  return groups
    .filter(({ isRequired }) => !isRequired)
    .flatMap((group) =>
      group.choices.map((choice) => {
        const takesIt = (drink: Drink): boolean => groupsFor(drink, [{ ...group, choices: [choice] }]).length > 0;
        const fits = sections.flatMap(({ category, drinks }) =>
          drinks.every(takesIt) ? category.shortName : drinks.filter(takesIt).map(({ name }) => name),
        );
        return { ...choice, fits };
      }),
    )
    .filter(({ fits, priceCents }) => fits.length > 0 && priceCents > 0);
}
