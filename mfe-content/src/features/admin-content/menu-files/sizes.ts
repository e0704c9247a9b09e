import { decimalDollars } from '@pulso/shared/format/money';
import { bare } from '@pulso/shared/sheets';
import { line, tidy, type Codec } from '../../../editing/codecs';
import { Fault } from '../../../editing/fault';
import { freeSlug } from '../../../editing/slug';
import { priceCell } from './cells';

export type Size = { key: string; name_en?: string; name_es?: string; extra_cents: number; is_default?: boolean };
type Names = Pick<Size, 'name_en' | 'name_es'>;

const MOST_SIZES = 50;

export const sizeName = line(120);

const namesOf = ({ name_en = '', name_es = '' }: Names): string[] =>
  [name_en, name_es].map((name) => bare(name) || name).filter(Boolean);

export const isSameSize = (a: Names, b: Names): boolean => namesOf(a).some((name) => namesOf(b).includes(name));

/** A size that the item has already keeps its key, which saved carts hold, and any name that the file leaves out. */
export function keyed(sizes: Omit<Size, 'key'>[], before: Size[] = []): Size[] {
  if (sizes.length > MOST_SIZES) throw new Fault('tooMany', { most: MOST_SIZES });
  const keys = before.map(({ key }) => key);
  const unclaimed = new Set(before);
  return sizes.map((size) => {
    const known = [...unclaimed].find((each) => isSameSize(each, size));
    if (known) unclaimed.delete(known);
    const name_en = size.name_en || known?.name_en || '';
    const name_es = size.name_es || known?.name_es || '';
    const key = known?.key ?? freeSlug(name_en || name_es, keys);
    keys.push(key);
    return { ...size, key, name_en, name_es };
  });
}

function readSize(entry: string): Omit<Size, 'key'> {
  const [unmarked = '', mark] = entry.split(/\s*\(default\)$/i);
  const [names = '', extra] = unmarked.split(/\+\s*(?=\$?[\d.,]+$)/);
  const [name_en = '', name_es = ''] = names.split(/(?:^| )\/ (.*)/).map(sizeName.read);
  // "Large 9.00" gives a whole price, which would otherwise pass for part of the name.
  if (!(name_en || name_es) || (!extra && /\$\s*\d|\d[.,]\d\d$/.test(names))) throw new Fault('notSizes');
  return {
    name_en,
    name_es,
    extra_cents: priceCell.read(extra ?? '0'),
    ...(mark !== undefined && { is_default: true }),
  };
}

/** `Small / Chico +0.00; Large / Grande +1.50 (default)`. Commas divide a list that has no semicolon. */
export const sizesCell: Codec<Size[]> = {
  write: (sizes) =>
    sizes
      .map(({ name_en, name_es, extra_cents, is_default }) =>
        [name_en, name_es && `/ ${name_es}`, `+${decimalDollars(extra_cents)}`, is_default && '(default)']
          .filter(Boolean)
          .join(' '),
      )
      .join('; ') + (sizes.length === 1 ? ';' : ''),
  read(text) {
    const entries = tidy(text)
      .split(/[;\n]/.test(text) ? /[;\n]/ : /,\s/)
      .map((entry) => line(300).read(entry));
    const sizes = keyed(entries.filter(Boolean).map(readSize));
    const isRepeated = sizes.some((size) => sizes.find((each) => isSameSize(each, size)) !== size);
    if (isRepeated || sizes.filter(({ is_default }) => is_default).length > 1) throw new Fault('notSizes');
    return sizes;
  },
};

export type PricedSize = Names & { price_cents: number };

/** Other tills give each size a row and a whole price. Sizes that the file leaves out keep theirs. */
export function fromWholePrices(
  given: PricedSize[],
  before: Size[],
  priceBefore: number,
): { price_cents: number; sizes: Size[] } {
  const kept = before.map((size) => ({
    size,
    price: given.find((each) => isSameSize(each, size))?.price_cents ?? priceBefore + size.extra_cents,
  }));
  const added = given
    .filter((each) => !before.some((size) => isSameSize(each, size)))
    .map(({ price_cents, ...size }) => ({ size, price: price_cents }));
  if (added.length === 0 && kept.every(({ size, price }) => price === priceBefore + size.extra_cents))
    return { price_cents: priceBefore, sizes: before };
  const all = [...kept, ...added];
  const price_cents = Math.min(...all.map(({ price }) => price));
  const sizes = all.map(({ size, price }) => ({ ...size, extra_cents: price - price_cents }));
  return { price_cents, sizes: keyed(sizes, before) };
}
