import { unescaped } from '@pulso/shared/sheets';
import { tidy, type Codec } from '../../../editing/codecs';
import { Fault, orFault } from '../../../editing/fault';
import type { Values } from '../../../kinds';
import { isFraction, priceCell } from './cells';
import { cellCodecs, cellOf, columns, type Drink } from './columns';
import type { Entry, MenuRow } from './entries';
import type { ColumnName, FileColumn } from './format';
import { fromWholePrices, isSameSize, keyed, sizeName, type PricedSize, type Size } from './sizes';

export interface RowFault {
  row: number;
  column?: FileColumn;
  typed?: string;
  fault: Fault;
}

export interface Reading {
  /** All that is given for a new item, and what differs for a known one. */
  values: Values;
  /** What was typed for each figure that has been rounded. */
  roundedFrom: Partial<Record<ColumnName, string>>;
  faults: RowFault[];
}

/** UTF-8 that was opened as Windows-1252 and saved again, or characters that a program has already lost. */
const garbled = /\ufffd|Ã[\u00a1-\u00bf]|â€/;

/** A blank in these is no answer, so a known item keeps what it has and a new one gets the usual. */
const keptWhenBlank: ColumnName[] = ['category', 'is_taxed', 'is_on_site', 'is_at_till'];

/** A cell that holds what the export wrote is not read at all, so an export comes back whole whatever is stored. */
function isAsExported(typed: string, drink: Drink, column: ColumnName): boolean {
  const written = cellOf(drink, column);
  return [written, unescaped(written)].map(tidy).includes(tidy(typed));
}

interface Context {
  language: 'en' | 'es';
  categoryKey(typed: string): string;
}

export function readEntry({ rows, drinks: [drink], section }: Entry, { language, categoryKey }: Context): Reading {
  const values: Values = {};
  const roundedFrom: Reading['roundedFrom'] = {};
  const faults: RowFault[] = [];
  const sizesBefore = (drink?.sizes ?? []) as Size[];

  function read<Value>({ number, cells }: MenuRow, column: FileColumn, codec: Codec<Value>): Value | undefined {
    const typed = cells[column] ?? '';
    const value = garbled.test(typed) ? new Fault('garbled') : orFault(() => codec.read(typed));
    if (!(value instanceof Fault)) return value;
    faults.push({ row: number, column, typed, fault: value });
    return undefined;
  }

  function readSizeRows(): void {
    const given: (PricedSize & { row: number })[] = [];
    for (const row of rows) {
      const size = { [`name_${language}`]: read(row, 'size', sizeName) || 'Regular' };
      const price_cents = read(row, 'price_cents', priceCell);
      const first = given.find((each) => isSameSize(each, size))?.row;
      if (first) faults.push({ row: row.number, fault: new Fault('rowTwice', { first }) });
      else if (price_cents !== undefined) given.push({ ...size, price_cents, row: row.number });
    }
    const priced = given.map(({ name_en, name_es, price_cents }) => ({ name_en, name_es, price_cents }));
    if (faults.length === 0) Object.assign(values, fromWholePrices(priced, sizesBefore, drink?.price_cents ?? 0));
  }

  // Square calls an item's only variation "Regular", and one size is nothing to choose from.
  const { size = '', price_cents: price } = rows[0].cells;
  const hasSizeRows = rows.length > 1 || (sizesBefore.length > 0 && tidy(size) !== '');
  for (const column of columns) {
    const row = rows.find(({ cells }) => tidy(cells[column] ?? '')) ?? rows[0];
    const typed = row.cells[column] ?? (column === 'price_cents' && !drink ? '' : undefined);
    if (typed === undefined || column === 'slug' || (drink && isAsExported(typed, drink, column))) continue;
    if (hasSizeRows && (column === 'price_cents' || column === 'sizes')) continue;
    if (!tidy(typed) && keptWhenBlank.includes(column)) continue;
    const value = read(row, column, cellCodecs[column]);
    if (value === undefined) continue;
    values[column] = column === 'sizes' ? keyed(value as Size[], sizesBefore) : value;
    if (typeof value === 'number' && column !== 'price_cents' && isFraction(typed)) roundedFrom[column] = tidy(typed);
  }
  if (hasSizeRows && (price !== undefined || !drink)) readSizeRows();
  if (values.category || !drink)
    values.category = categoryKey(String(values.category ?? cellCodecs.category.read(section ?? '')));

  const after = { is_on_site: true, is_at_till: true, ...drink, ...values };
  if (!after.is_on_site && !after.is_at_till) throw new Fault('offeredNowhere');
  for (const column of columns)
    if (drink && column in values && cellCodecs[column].write(values[column]) === cellOf(drink, column))
      delete values[column];
  return { values, roundedFrom, faults };
}
