import { drinkCategories, type Drink, type DrinkCategory } from '@pulso/shared';

export interface MenuSection {
  category: DrinkCategory;
  /** No slug has an underscore, so this is never a drink's address. */
  anchor: string;
  drinks: Drink[];
}

/** The menu's sections in order, without those that have nothing on sale. */
export function sectionsOf(drinks: Drink[]): MenuSection[] {
  return drinkCategories
    .map((category) => ({
      category,
      anchor: `all_${category}s`,
      drinks: drinks.filter((drink) => drink.category === category),
    }))
    .filter((section) => section.drinks.length > 0);
}
