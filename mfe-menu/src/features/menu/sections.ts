import type { Drink, MenuCategory, MenuContent } from '@pulso/shared';

export interface MenuSection {
  category: MenuCategory;
  /** No slug has an underscore, so this is never an item's address. */
  anchor: string;
  drinks: Drink[];
}

/** A menu may hold both `tea` and `teas`, so a plural has a prefix of its own. */
const anchorOf = (slug: string): string => (slug.endsWith('s') ? `our_${slug}` : `all_${slug}s`);

/** The menu's sections in order, without those that have nothing on sale. */
export function sectionsOf({ menuCategories, drinks }: MenuContent): MenuSection[] {
  return menuCategories
    .map((category) => ({
      category,
      anchor: anchorOf(category.slug),
      drinks: drinks.filter((drink) => drink.category === category.slug),
    }))
    .filter((section) => section.drinks.length > 0);
}
