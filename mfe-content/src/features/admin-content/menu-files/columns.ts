import type { Row } from '@pulso/backend/database';
import { toCsv } from '@pulso/shared/format/csv';
import { drinkCodecs, nutritionCodecs } from '../drink-columns';
import { line, type Codec } from '../../../editing/codecs';
import { allergenCell, answerCell, listCell, priceCell, rounded } from './cells';
import type { ColumnName } from './format';
import { sizesCell } from './sizes';
import { STAMP_HEADING, writeStamp } from './stamp';

export type Drink = Row<'drinks'>;
export type Category = Row<'menu_categories'>;

export interface Menu {
  drinks: Drink[];
  categories: Category[];
}

/** In the order of the exported file. Stamps follow that order, so a new column goes last. */
export const cellCodecs: Record<ColumnName, Codec<unknown>> = {
  slug: line(80),
  category: drinkCodecs.name,
  name_en: drinkCodecs.name,
  name_es: drinkCodecs.name,
  price_cents: priceCell,
  description_en: drinkCodecs.description,
  description_es: drinkCodecs.description,
  long_description_en: drinkCodecs.long_description,
  long_description_es: drinkCodecs.long_description,
  ingredients_en: listCell,
  ingredients_es: listCell,
  allergens: allergenCell,
  calories: rounded(nutritionCodecs.calories),
  protein_g: rounded(nutritionCodecs.protein_g),
  carbs_g: rounded(nutritionCodecs.carbs_g),
  fat_g: rounded(nutritionCodecs.fat_g),
  sugar_g: rounded(nutritionCodecs.sugar_g),
  caffeine_mg: rounded(nutritionCodecs.caffeine_mg),
  notes_en: drinkCodecs.notes,
  notes_es: drinkCodecs.notes,
  is_featured: answerCell,
  is_hidden: answerCell,
  sizes: sizesCell,
  is_taxed: answerCell,
  is_on_site: answerCell,
  is_at_till: answerCell,
};

const headings: Partial<Record<ColumnName, string>> = {
  slug: 'id',
  price_cents: 'price',
  notes_en: 'nutrition_notes_en',
  notes_es: 'nutrition_notes_es',
  is_featured: 'featured',
  is_hidden: 'hidden',
  is_taxed: 'taxed',
  is_on_site: 'on_site',
  is_at_till: 'at_till',
};

export const cellOf = (drink: Drink, column: ColumnName): string => cellCodecs[column].write(drink[column]);

export const columns = Object.keys(cellCodecs) as ColumnName[];

export function menuCsv(drinks: Drink[]): string {
  const rows = drinks.map((drink) => columns.map((column) => cellOf(drink, column)));
  return toCsv([
    [...columns.map((column) => headings[column] ?? column), STAMP_HEADING],
    ...rows.map((cells) => [...cells, writeStamp(cells)]),
  ]);
}
