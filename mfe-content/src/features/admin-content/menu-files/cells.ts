import { allergens } from '@pulso/shared';
import { drinkCodecs } from '../drink-columns';
import { lines, tidy, type Codec } from '../../../editing/codecs';
import { Fault } from '../../../editing/fault';
import { allergenNamed, answerNamed } from './vocabulary';

export const priceCell: Codec<number> = {
  write: drinkCodecs.price.write,
  read(text) {
    if (!tidy(text)) throw new Fault('required');
    // A calculated cell may be saved as 7.9500000000000002 or 7.95E+00. Three decimals could be thousands, and stay refused.
    const cents = /^\d+[.,](\d{4,}|\d+e[+-]\d+)$/i.test(tidy(text)) ? Number(tidy(text).replace(',', '.')) * 100 : NaN;
    return drinkCodecs.price.read(Math.abs(cents - Math.round(cents)) < 1e-6 ? (cents / 100).toFixed(2) : text);
  },
};

export const answerCell: Codec<boolean> = {
  write: (isYes) => (isYes ? 'yes' : 'no'),
  read(text) {
    const answer = tidy(text) ? answerNamed(text) : 'no';
    if (!answer) throw new Fault('notYesOrNo');
    return answer === 'yes';
  },
};

const fraction = /^(\d+)[.,](?!\d{3}\b)(\d*[1-9]\d*)/;

/** Three decimals could be thousands, and stay refused. */
export const isFraction = (text: string): boolean => fraction.test(tidy(text));

/** Labels give 24.5 g, and the menu keeps whole numbers. */
export const rounded = <Value>(codec: Codec<Value>): Codec<Value> => ({
  write: codec.write,
  read: (text) =>
    codec.read(
      tidy(text).replace(fraction, (_, units, decimals) => String(Math.round(Number(`${units}.${decimals}`)))),
    ),
});

/** The strongest separator present divides the list, so an entry may hold a weaker one: "Milk (oat, soy); Ice". */
export const listCell: Codec<string[]> = {
  write(entries) {
    if (entries.some((entry) => /[;|]/.test(entry))) return entries.join('\n');
    return entries.join('; ') + (entries.length === 1 && entries[0]?.includes(',') ? ';' : '');
  },
  read(text) {
    const separator = [/\n/g, /[;|]/g].find((each) => tidy(text).search(each) >= 0) ?? /,(?![^()]{0,200}\))/g;
    return lines.read(text.replace(separator, '\n'));
  },
};

/** A blank cell means not entered. Only the word "none" says that a drink has none. */
export const allergenCell: Codec<string[] | null> = {
  write: (list) => (list ? list.join('; ') || 'none' : ''),
  read(text) {
    const words = tidy(text)
      .split(/[\n;,|/&]| (?:and|y) /i)
      .map(tidy)
      .filter(Boolean);
    const named = words.map((word) => {
      const allergen = allergenNamed(word);
      if (!allergen || (allergen === 'none' && words.length > 1))
        throw new Fault('notAllergen', { word: word.slice(0, 40) });
      return allergen;
    });
    return words.length > 0 ? allergens.filter((allergen) => named.includes(allergen)) : null;
  },
};
