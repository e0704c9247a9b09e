import { bare, type SheetRow, type SheetTable } from '@pulso/shared/sheets';
import { tidy } from '../../../editing/codecs';
import { slugOf } from '../../../editing/slug';
import { columns, type Drink } from './columns';
import type { FileColumn } from './format';
import { digestOf, readStamp } from './stamp';
import { answerNamed } from './vocabulary';

export type MenuTable = SheetTable<FileColumn>;
export type MenuRow = SheetRow<FileColumn>;
type Cells = MenuRow['cells'];

/** What a file says of one item. It takes several rows when each size has its own. */
export interface Entry {
  rows: [MenuRow, ...MenuRow[]];
  /** The items that it may stand for: none for a new one, and several when its name does not tell. */
  drinks: Drink[];
  /** The id that a new item is to have. */
  slug?: string;
  /** The heading that it stands under. */
  section?: string;
  /** Its category's key, where its name alone does not tell it from another item. */
  within?: string;
}

export interface PassedRow {
  row: number;
  label: string;
  reason: 'total' | 'heading' | 'section' | 'choice';
}

const comparable = (name = ''): string => bare(name) || tidy(name);

type Named = Partial<Pick<Drink, 'name_en' | 'name_es'>>;

// Every row is compared with every item.
const knownNames = new WeakMap<Named, string[]>();

export function namesIn(item: Named): string[] {
  const names = knownNames.get(item) ?? [item.name_en, item.name_es].map(comparable).filter(Boolean);
  knownNames.set(item, names);
  return names;
}

const shareName = (a: Named, b: Named): boolean => {
  const names = namesIn(a);
  return namesIn(b).some((name) => names.includes(name));
};

const hasSize = ({ cells }: MenuRow): boolean => Boolean(cells.size?.trim());
const stampOf = ({ stamp }: Cells) => readStamp(stamp?.trim(), columns);
const isChoice = ({ is_choice = '' }: Cells): boolean => answerNamed(is_choice) === 'yes' || /modifi/i.test(is_choice);

/** A bare number counts the rows, unless the export wrote it or nothing else in the row tells against it. */
function idIn({ cells }: MenuRow, drinks: Drink[]): string {
  const id = slugOf(cells.slug ?? '');
  if (!/^\d+$/.test(id) || stampOf(cells)?.slug === digestOf(id)) return id;
  const holder = drinks.find(({ slug }) => slug === id);
  return holder && (namesIn(cells).length === 0 || shareName(holder, cells)) ? id : '';
}

/** An unknown id is another till's code, and the name decides. In an export it is a new item, or a deleted one. */
function identify(row: MenuRow, drinks: Drink[], ids: Set<string>): Pick<Entry, 'drinks' | 'slug'> {
  const id = idIn(row, drinks);
  const holders = drinks.filter(({ slug }) => slug === id);
  if (holders.length > 0) return { drinks: holders };
  const slug = hasSize(row) ? '' : id;
  if (slug && stampOf(row.cells)) return { drinks: [], slug };
  return { drinks: drinks.filter((drink) => shareName(drink, row.cells) && !(slug && ids.has(drink.slug))), slug };
}

/** Square and Clover list all of an item's categories, each perhaps as a path. The menu has room for one. */
const firstCategory = (cell: string): string => cell.split(',')[0]?.split(' > ').at(-1) ?? '';

/** "Mango" among the shakes and "Mango" among the teas are two items. A row with no category is in that of its namesake above. */
function toldApart(singles: Entry[], categoryKey: (typed: string) => string): Entry[] {
  const nameOf = ({ rows: [{ cells }] }: Entry): string => namesIn(cells)[0] ?? '';
  const categoriesOf = new Map<string, string[]>();
  const placed = singles.map((single) => {
    const above = categoriesOf.get(nameOf(single)) ?? [];
    const category = tidy(single.rows[0].cells.category ?? '') || single.section || above.at(-1);
    if (category && nameOf(single)) categoriesOf.set(nameOf(single), [...above, category]);
    return { single, category };
  });
  return placed.map(({ single, category }) => {
    const isFoundById = single.slug === undefined;
    if (!category || isFoundById) return single;
    const isShared = new Set(categoriesOf.get(nameOf(single))?.map(comparable)).size > 1;
    if (!isShared && single.drinks.length < 2) return single;
    const within = categoryKey(category);
    const drinks = single.drinks.filter((drink) => drink.category === within);
    return isShared || drinks.length > 0 ? { ...single, drinks, within } : single;
  });
}

function withSizesGathered(singles: Entry[]): Entry[] {
  const entries: Entry[] = [];
  for (const single of singles) {
    const [[row], [known]] = [single.rows, single.drinks];
    const isSizeOf = ({ rows: [first], drinks: [drink], within }: Entry): boolean =>
      (hasSize(row) || hasSize(first)) &&
      (drink ? drink === known : !known && within === single.within && shareName(first.cells, row.cells));
    const isNameless = namesIn(row.cells).length === 0;
    const entry = hasSize(row) && isNameless && !known ? entries.at(-1) : entries.find(isSizeOf);
    if (entry) entry.rows.push(row);
    else entries.push(single);
  }
  return entries;
}

export function entriesIn(
  { rows, headings }: MenuTable,
  drinks: Drink[],
  categoryKey: (typed: string) => string,
): { entries: Entry[]; passed: PassedRow[] } {
  const singles: Entry[] = [];
  const passed: PassedRow[] = [];
  const ids = new Set(rows.map((row) => idIn(row, drinks)));
  const listsCategories = /^categor(ies|ias)$/.test(bare(headings.category ?? ''));
  // Merged cells give a category only in the first row of its items.
  const categories = rows.flatMap(({ cells }) => tidy(cells.category ?? '') || []);
  const isMerged = categories.length * 2 <= rows.length && new Set(categories).size === categories.length;
  let section: string | undefined;

  function reasonToPass(row: MenuRow, next: MenuRow | undefined, isKnown: boolean): PassedRow['reason'] | undefined {
    if (isChoice(row.cells)) return 'choice';
    if (row.shape === 'record' || isKnown || stampOf(row.cells)) return undefined;
    if (row.shape === 'total') return 'total';
    // A bare figure has lost its name, unless it only numbers an empty row.
    if (/^\P{L}*$/u.test(row.label) && /\d/.test(row.label)) return tidy(row.cells.slug ?? '') ? 'heading' : undefined;
    if (hasSize(row) || rows.every(({ shape }) => shape === 'lone')) return undefined;
    return bare(row.label) && next?.shape === 'record' && !tidy(next.cells.category ?? '') ? 'section' : 'heading';
  }

  for (const [at, given] of rows.entries()) {
    const category = listsCategories && { category: firstCategory(given.cells.category ?? '') };
    const row = { ...given, cells: { ...given.cells, ...category } };
    const identity = identify(row, drinks, ids);
    const reason = reasonToPass(row, rows[at + 1], identity.drinks.length > 0);
    if (reason) {
      if (reason === 'section') section = row.label;
      passed.push({ row: row.number, label: (reason === 'choice' && row.cells.name_en) || row.label, reason });
      continue;
    }
    if (isMerged) section = tidy(row.cells.category ?? '') || section;
    singles.push({ rows: [row], ...identity, section });
  }
  return { entries: withSizesGathered(toldApart(singles, categoryKey)), passed };
}
