import { languages } from '@pulso/shared';
import type { Values } from '../kinds';
import { inLanguage, type Words } from '../words';
import { line, type Codec } from './codecs';
import { translated, type Field } from './fields';
import { slugOf } from './slug';

const LONGEST = 80;

/** Takes "Kids Dance", "/es/baile" or a whole web address. */
const address: Codec<string> = {
  write: (value) => value,
  read: (text) => line(LONGEST).read(slugOf(text.split('/').findLast((part) => part.trim()) ?? '')),
};

/** A page's address in each language, for a table that `private.address_table` describes. */
export const addressFields = ({ t }: Words): Field[] =>
  translated('address', t('fields.pageAddress'), address).map((field) => ({
    ...field,
    note: () => t('hints.pageAddress'),
  }));

/** A blank address is that of the other language. If both are blank, each is made from the name. */
export function withAddresses(changes: Values, stored?: Values): Values {
  const row = { ...stored, ...changes };
  const blank = languages.filter((language) => !row[`address_${language}`]);
  const made = blank.map((language) => [
    `address_${language}`,
    inLanguage(language, row, 'address') || slugOf(inLanguage(language, row, 'name').slice(0, LONGEST)),
  ]);
  return { ...changes, ...Object.fromEntries(made) };
}
