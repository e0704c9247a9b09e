import type { Row } from '@pulso/backend/database';
import type { Draft } from '../../../editing/draft';
import { entries, entriesIn, isFilled } from '../../../editing/entries';
import { Fault } from '../../../editing/fault';
import type { Field } from '../../../editing/fields';
import { freeSlug } from '../../../editing/slug';
import type { Values } from '../../../kinds';
import { inLanguage, type Words } from '../../../words';
import type { Size } from '../menu-files/sizes';
import { defaultField, nameFields, priceField, requireDistinct } from './shared-fields';

const MOST_SIZES = 50;

/** A size as its owner thinks of it: with its full price, where the database keeps what it adds to the item's. */
type PricedSize = Omit<Size, 'key' | 'extra_cents'> & { key?: string; price_cents: number };

const pricedSizes = ({ sizes = [], price_cents = 0 }: Partial<Row<'drinks'>>): PricedSize[] =>
  (sizes as Size[]).map(({ extra_cents, ...size }) => ({ ...size, price_cents: price_cents + Number(extra_cents) }));

/** The cheapest size sets the item's price. A size keeps its key through a renaming, since saved carts hold it. */
function columnsOf(priced: PricedSize[]): Values {
  if (priced.length === 0) return { sizes: [] };
  if (priced.filter(({ is_default }) => is_default).length > 1) throw new Fault('oneDefaultSize');
  requireDistinct(priced);
  const least = Math.min(...priced.map(({ price_cents }) => price_cents));
  const keys = priced.map(({ key }) => key);
  const sizes = priced.map(({ key, price_cents, ...size }): Size => {
    const own = key || freeSlug(inLanguage('en', size, 'name'), keys);
    keys.push(own);
    return { ...size, key: own, extra_cents: price_cents - least };
  });
  return { price_cents: least, sizes };
}

export const hasSizes = ({ sizes }: Draft): boolean => entriesIn(sizes).some(isFilled);

export function sizesField(words: Words): Field {
  const { t } = words;
  const list = entries('sizes', t('menu.sizes'), {
    rows: [nameFields(words), [priceField(t('fields.price')), defaultField(words)]],
    key: 'key',
    most: MOST_SIZES,
    entry: t('menu.size'),
    add: t('menu.addSize'),
  });
  return {
    ...list,
    show: (values) => list.show({ sizes: pricedSizes(values) }),
    parse: (text) => columnsOf(list.parse(text).sizes as PricedSize[]),
  };
}

/** `$7.95`, or `Regular $7.95, Large $9.95`. */
export function pricesOf({ format, language }: Words, item: Row<'drinks'>): string {
  const sizes = pricedSizes(item).map(
    (size) => `${inLanguage(language, size, 'name')} ${format.money(size.price_cents)}`,
  );
  return sizes.join(', ') || format.money(item.price_cents);
}
