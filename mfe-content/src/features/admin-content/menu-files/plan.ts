import { Fault, orFault } from '../../../editing/fault';
import { freeSlug, slugOf } from '../../../editing/slug';
import type { Values } from '../../../kinds';
import { categoryFinder, type NewCategory } from './categories';
import { cellCodecs, cellOf, columns, type Drink, type Menu } from './columns';
import { entriesIn, namesIn, type Entry, type MenuRow, type MenuTable, type PassedRow } from './entries';
import type { ColumnName } from './format';
import { readEntry, type Reading, type RowFault } from './read-entry';
import { digestOf, readStamp } from './stamp';

/** With a new category for each, that is as much as `save_menu` takes at once. */
export const MOST_CHANGES = 500;

export interface Change extends Omit<Reading, 'faults'> {
  row: number;
  /** Nothing, for an item that the file adds. */
  drink?: Drink;
  /** Nothing, for a row that does not say what it was exported from. */
  sinceExport?: {
    /** Those of `values` that the menu has changed. */
    changed: ColumnName[];
    /** Those of them that the file still has as exported, which nobody meant to change back. */
    older: ColumnName[];
  };
}

/** What an import would do. An item with a fault is not among its changes. */
export interface Plan {
  changes: Change[];
  /** Those that the file names and the menu lacks. */
  categories: NewCategory[];
  faults: RowFault[];
  passed: PassedRow[];
  unchanged: number;
  /** Items that the file leaves out, which stay as they are. */
  absent: number;
  /** Changes past the most, which another import of the same file makes. */
  deferred: number;
}

function sinceExport({ cells }: MenuRow, values: Values, drink?: Drink): Change['sinceExport'] {
  const stamp = readStamp(cells.stamp?.trim(), columns);
  // A row that was copied to start another item carries the first one's stamp.
  if (stamp?.slug !== digestOf(drink?.slug ?? slugOf(cells.slug ?? ''))) return undefined;
  const changed = columns.filter(
    (column) => drink && column in values && column in stamp && stamp[column] !== digestOf(cellOf(drink, column)),
  );
  const older = changed.filter((column) => stamp[column] === digestOf(cellCodecs[column].write(values[column])));
  return { changed, older };
}

/** What an import saves of a row. Its older values go back only when the owner asks. */
export function valuesToSave({ values, sinceExport }: Change, putsBack: boolean): Values {
  const held: string[] = (!putsBack && sinceExport?.older) || [];
  return Object.fromEntries(Object.entries(values).filter(([column]) => !held.includes(column)));
}

export const savesNothing = (change: Change, putsBack: boolean): boolean =>
  Object.keys(valuesToSave(change, putsBack)).length === 0;

/** A category is added only for an item that is saved in it, and in the order of those items. */
export const categoriesToSave = ({ categories, changes }: Plan, putsBack: boolean): NewCategory[] =>
  [...new Set(changes.map((change) => valuesToSave(change, putsBack).category))].flatMap((used) =>
    categories.filter(({ slug }) => slug === used),
  );

export function planImport(table: MenuTable, { drinks, categories }: Menu): Plan {
  const language = 'name_es' in table.headings && !('name_en' in table.headings) ? 'es' : 'en';
  const { keyOf: categoryKey, added } = categoryFinder(categories, language);
  const { entries, passed } = entriesIn(table, drinks, categoryKey);
  const absent = drinks.length - new Set(entries.flatMap((entry) => entry.drinks)).size;
  const plan: Plan = { changes: [], categories: added, faults: [], passed, unchanged: 0, absent, deferred: 0 };
  const firstRows = new Map<string, number>();
  const slugs = [...drinks, ...entries].map(({ slug }) => slug);

  function planEntry(entry: Entry): void {
    const [first] = entry.rows;
    const [drink, namesake] = entry.drinks;
    if (namesake) throw new Fault('sharedName');
    const [name] = namesIn({ ...drink, ...first.cells });
    if (!name) throw new Fault('needsName');
    const identity = drink?.slug ?? (entry.slug || `${entry.within ?? ''}:${name}`);
    const earlier = firstRows.get(identity);
    if (earlier) throw new Fault('rowTwice', { first: earlier });
    firstRows.set(identity, first.number);

    const { values, roundedFrom, faults } = readEntry(entry, { language, categoryKey });
    if (!drink) {
      values.slug = cellCodecs.slug.read(entry.slug || freeSlug(String(values.name_en || values.name_es), slugs));
      slugs.push(String(values.slug));
    }
    if (faults.length > 0) plan.faults.push(...faults);
    else if (Object.keys(values).length === 0) plan.unchanged++;
    else if (plan.changes.length === MOST_CHANGES) plan.deferred++;
    else
      plan.changes.push({
        row: first.number,
        drink,
        values,
        roundedFrom,
        sinceExport: sinceExport(first, values, drink),
      });
  }

  for (const entry of entries) {
    const misaligned = entry.rows.find(({ isMisaligned }) => isMisaligned);
    const fault = misaligned ? new Fault('misaligned') : orFault(() => planEntry(entry));
    if (fault instanceof Fault) plan.faults.push({ row: (misaligned ?? entry.rows[0]).number, fault });
  }
  return plan;
}
