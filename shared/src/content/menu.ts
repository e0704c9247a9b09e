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
  category: string;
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

/** A choice in no group. It is also in `choiceGroups`, under `extras`. */
export interface DrinkOption {
  slug: string;
  name: string;
  description: string;
  priceCents: number;
  categories: string[];
}

export interface MenuCategory {
  slug: string;
  kind: 'drinks' | 'food' | 'goods';
  name: string;
  shortName: string;
  singular: string;
  /** In place of the singular on the home page. */
  homeLabel: string;
  description: string;
}

/** `Words` is one language on the site, and both at the till. */
export interface Choice<Words = string> {
  slug: string;
  name: Words;
  description: Words;
  /** Added to the item's price. */
  priceCents: number;
  isDefault: boolean;
  /** If there are any, it is offered only in these. */
  categories: string[];
}

export interface ChoiceGroup<Words = string> {
  id: string;
  name: Words;
  isRequired: boolean;
  /** Null for any number. */
  max: number | null;
  /** It is offered for all of these categories, and for the items with these slugs. */
  categories: string[];
  items: string[];
  choices: Choice<Words>[];
}

export interface MenuContent {
  drinks: Drink[];
  drinkOptions: DrinkOption[];
  menuCategories: MenuCategory[];
  choiceGroups: ChoiceGroup[];
}

/** An item's groups in order, each with only the choices that the item can take, and none that is left empty. */
export const groupsFor = <Words>(
  { slug, category }: Pick<Drink, 'slug' | 'category'>,
  groups: ChoiceGroup<Words>[],
): ChoiceGroup<Words>[] =>
  groups
    .filter(({ categories, items }) => categories.includes(category) || items.includes(slug))
    .map((group) => ({
      ...group,
      choices: group.choices.filter(({ categories }) => categories.length === 0 || categories.includes(category)),
    }))
    .filter(({ choices }) => choices.length > 0);
