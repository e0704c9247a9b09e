import * as v from 'valibot';
import type { Enum } from '../database';
import { everyOf, flag, listOf, text, whole } from './parts';

const amount = v.nullable(whole);

const drinks = listOf({
  slug: text,
  category: text,
  name: text,
  description: text,
  longDescription: text,
  ingredients: v.array(text),
  notes: text,
  priceCents: whole,
  allergens: v.nullable(
    v.array(v.picklist(['milk', 'eggs', 'fish', 'shellfish', 'tree-nuts', 'peanuts', 'wheat', 'soy', 'sesame'])),
  ),
  nutrition: v.strictObject({
    calories: amount,
    protein: amount,
    carbs: amount,
    fat: amount,
    sugar: amount,
    caffeine: amount,
  }),
  isFeatured: flag,
  isSample: flag,
});

/** `words` is one language on the site, and both at the till. */
export const categoriesIn = <Words extends v.GenericSchema>(words: Words) =>
  listOf({
    slug: text,
    kind: everyOf<Enum<'menu_kind'>>()(['drinks', 'food', 'goods']),
    name: words,
    shortName: words,
    singular: words,
    homeLabel: words,
    description: words,
  });

export const groupsIn = <Words extends v.GenericSchema>(words: Words) =>
  listOf({
    id: text,
    name: words,
    isRequired: flag,
    max: v.nullable(whole),
    categories: v.array(text),
    items: v.array(text),
    choices: listOf({
      slug: text,
      name: words,
      description: words,
      priceCents: whole,
      isDefault: flag,
      categories: v.array(text),
    }),
  });

/** The menu's part of `published_content`. */
export const menu = {
  drinks,
  menuCategories: categoriesIn(text),
  choiceGroups: groupsIn(text),
  drinkOptions: listOf({
    slug: text,
    name: text,
    description: text,
    priceCents: whole,
    categories: v.array(text),
  }),
};
