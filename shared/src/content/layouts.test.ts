import { inOwnOrder } from './layouts';

it.each([
  ['nothing was arranged', undefined, 'abcd'],
  ['all were arranged', 'dcba', 'dcba'],
  ['a release added one', 'dba', 'dbca'],
  ['a release added the first', 'dcb', 'adcb'],
  ['one is gone, and one is repeated', 'xddcba', 'dcba'],
])('shows each section once when %s', (_when, order, shown) => {
  expect(inOwnOrder([...'abcd'], order && [...order]).join('')).toBe(shown);
});
