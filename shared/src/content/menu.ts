export const drinkCategories = ['smoothie', 'coffee', 'tea'] as const;
export type DrinkCategory = (typeof drinkCategories)[number];

export const allergens = [
  'milk',
  'eggs',
  'fish',
  'shellfish',
  'tree-nuts',
  'peanuts',
  'wheat',
  'soy',
  'sesame',
] as const;
export type Allergen = (typeof allergens)[number];

export interface Drink {
  slug: string;
  category: DrinkCategory;
  name: string;
  description: string;
  longDescription: string;
  ingredients: string[];
  notes: string;
  priceCents: number;
  /** Null until the owner enters them; empty for none. */
  allergens: Allergen[] | null;
  /** Caffeine is in milligrams, and the rest but calories in grams. */
  nutrition: Record<'calories' | 'protein' | 'carbs' | 'fat' | 'sugar' | 'caffeine', number | null>;
  isFeatured: boolean;
  isSample: boolean;
}

export interface DrinkOption {
  slug: string;
  name: string;
  description: string;
  priceCents: number;
  categories: DrinkCategory[];
}

export interface MenuContent {
  drinks: Drink[];
  drinkOptions: DrinkOption[];
}
