import { report } from '../bench/site/report';

const missesOf = (value) =>
  report(new Map([['/menu', value]]), [{ name: 'Ratio', of: (each) => each, digits: 2, most: 1.2 }]).misses;

it('judges a figure before it is rounded', () => {
  expect(missesOf(1.2)).toEqual([]);
  expect(missesOf(1.204)).toEqual(['Missed on /menu: Ratio is 1.204, not ≤ 1.2']);
});

it('counts what never came as a miss, and passes over a row that does not apply', () => {
  expect(missesOf(NaN)).toEqual(['Missed on /menu: Ratio is never, not ≤ 1.2']);
  expect(missesOf(undefined)).toEqual([]);
});
