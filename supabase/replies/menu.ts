import * as v from 'valibot';
import { drinkCategory, flag, listOf, text, whole } from './parts';

const amount = v.nullable(whole);

const drinks = listOf({
  slug: text,
  category: drinkCategory,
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

/** The menu's part of `published_content`. */
export const menu = {
  drinks,
  drinkOptions: listOf({
    slug: text,
    name: text,
    description: text,
    priceCents: whole,
    categories: v.array(drinkCategory),
  }),
};
