import { parseCents } from '@pulso/shared/format/money';
import { bare, type ColumnKind, type SheetFormat } from '@pulso/shared/sheets';
import { STAMP_HEADING } from './stamp';

const listed = (words: string): string[] => words.split(', ').filter(Boolean);
const named = (words: string, spare = ''): ColumnKind => ({ headings: listed(words), spareHeadings: listed(spare) });
const inGrams = (words: string): ColumnKind => ({ headings: listed(words).flatMap((word) => [word, `${word} g`]) });

/** A heading that names no language is taken to be in the language that it is written in. */
function bilingual<Stem extends string>(stem: Stem, english: string, spanish: string) {
  const tagged = (tags: string): string[] =>
    listed(`${english}, ${spanish}`).flatMap((word) => listed(tags).flatMap((tag) => [word + tag, tag + word]));
  return {
    [`${stem}_en`]: { headings: [...listed(english), ...tagged('en, english, in english, ingles, en ingles')] },
    [`${stem}_es`]: { headings: [...listed(spanish), ...tagged('es, spanish, in spanish, espanol, en espanol')] },
  } as Record<`${Stem}_${'en' | 'es'}`, ColumnKind>;
}

const arePrices = (cells: string[]): boolean =>
  cells.some((cell) => /\$|[.,]\d/.test(cell)) && cells.every((cell) => parseCents(cell) !== undefined);

/** Names are words that seldom repeat, which categories do, and are seldom numbered, which codes are. */
const areNames = (cells: string[]): boolean =>
  new Set(cells.filter((cell) => /\p{L}{2}/u.test(cell) && !/^\S*\d\S*$/.test(cell)).map(bare)).size >
  cells.length * 0.7;

const names = bilingual(
  'name',
  'name, item, item name, menu item, drink, drink name, product, product name',
  'nombre, bebida, producto, articulo, nombre del articulo, nombre del producto',
);

/** Those that hold a column of an item. */
const itemColumns = {
  ...names,
  name_en: { ...names.name_en, looksLike: areNames },
  price_cents: {
    ...named('price, price usd, base price, item price, precio, precio usd', 'unit price, retail price, prices'),
    looksLike: arePrices,
    isMoney: true,
  },
  category: named(
    'category, categories, section, menu group, categoria, categorias, seccion',
    'reporting category, sales category, group, type, grupo, tipo',
  ),
  sizes: named('sizes, tamanos, tallas'),
  ...bilingual('description', 'description, short description', 'descripcion, descripcion corta'),
  ...bilingual('long_description', 'long description', 'descripcion larga'),
  ...bilingual('ingredients', 'ingredients', 'ingredientes'),
  allergens: named('allergens, alergenos'),
  calories: named('calories, cal, kcal, calories kcal, calorias'),
  protein_g: inGrams('protein, proteina, proteinas'),
  carbs_g: inGrams('carbs, carbohydrates, carbohidratos'),
  fat_g: inGrams('fat, fats, grasa, grasas'),
  sugar_g: inGrams('sugar, sugars, azucar, azucares'),
  caffeine_mg: named('caffeine, caffeine mg, cafeina, cafeina mg'),
  ...bilingual('notes', 'nutrition notes', 'notas de nutricion'),
  // Square has a column for each tax, such as "Tax - Sales Tax (8.25%)".
  is_taxed: { headings: [...listed('taxed, taxable, con impuesto, gravable'), /^(tax|impuesto) - /i] },
  is_on_site: named('on site, on the site, en el sitio'),
  is_at_till: named('at till, at the till, at the register, en la caja, en caja'),
  is_featured: named('featured, destacada, destacado'),
  is_hidden: named('hidden, archived, oculta, oculto, archivado'),
  slug: named('id, slug', 'code, codigo, clave'),
};

const columns = {
  ...itemColumns,
  size: named('size, variation, variation name, tamano, talla, variante, nombre de la variante'),
  // Toast lists modifiers among the items.
  is_choice: named('modifier, entity type'),
  stamp: named(STAMP_HEADING),
};

export type ColumnName = keyof typeof itemColumns;
export type FileColumn = keyof typeof columns;

export const menuFormat: SheetFormat<FileColumn> = {
  columns,
  identifiedBy: ['name_en', 'name_es', 'slug'],
  mostRows: 2000,
};
