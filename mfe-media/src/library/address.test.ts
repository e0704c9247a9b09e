import fc from 'fast-check';
import { readAddress, writeAddress } from './address';

const read = (query) => readAddress(new URLSearchParams(query));

it('starts at the top of Product Images, and falls back to it from nonsense', () => {
  expect(read('')).toMatchObject({ tab: 'browse', area: 'product-images', folder: '', page: 1, view: 'grid' });
  expect(read('area=etc&sort=;&page=-4&file=x&category=none&folder=//&q=%00')).toEqual(read(''));
  expect(writeAddress(read(''), {})).toBe('');
});

it('carries any folder and search through a link', () => {
  const words = fc.string({ unit: 'grapheme', minLength: 1 }).filter((text) => !/[/\0]/.test(text));
  fc.assert(
    fc.property(words, words, (name, q) => {
      const change = { folder: `${name}/`, q, trash: true, page: 3 };
      expect(read(writeAddress(read(''), change))).toMatchObject(change);
    }),
    { seed: 1 },
  );
});

it('returns to the first page for another list only', () => {
  expect(writeAddress(read('page=4'), { sort: 'name' })).toBe('sort=name');
  expect(writeAddress(read('page=4'), { view: 'list' })).toBe('view=list&page=4');
});
