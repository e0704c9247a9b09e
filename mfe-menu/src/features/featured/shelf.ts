import { groupsFor, type Drink, type MenuContent } from '@pulso/shared';

export const SHELF_WIDTH = 3;

/** The featured items or, while there are none, the start of the menu. */
export function shelfOf(drinks: Drink[]): Drink[] {
  const chosen = drinks.filter(({ isFeatured }) => isFeatured);
  return chosen.length > 0 ? chosen : drinks.slice(0, SHELF_WIDTH);
}

/** What the shelf shows of the menu, which is no more for a longer menu. */
export function shelfUses({ drinks, menuCategories, choiceGroups }: MenuContent): Omit<MenuContent, 'drinkOptions'> {
  const shelf = shelfOf(drinks);
  const slugs = shelf.map(({ slug }) => slug);
  const categories = shelf.map(({ category }) => category);
  return {
    drinks: shelf,
    menuCategories: menuCategories.filter(({ slug }) => categories.includes(slug)),
    choiceGroups: choiceGroups
      .filter((group) => shelf.some((drink) => groupsFor(drink, [group]).length > 0))
      .map((group) => ({ ...group, items: group.items.filter((slug) => slugs.includes(slug)) })),
  };
}
