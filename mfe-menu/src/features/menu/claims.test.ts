import { claimsOf } from './claims';

const figures = (category, ...pairs) =>
  claimsOf({ category, drinks: pairs.map(([protein, caffeine]) => ({ nutrition: { protein, caffeine } })) }).map(
    ({ figure }) => figure,
  );

test('gives coffees a range of protein and of caffeine', () => {
  expect(figures('coffee', [16, 80], [14, 100], [15, 90])).toEqual(['14–16 g', '80–100 mg']);
});

test('gives one figure when the drinks agree', () => {
  expect(figures('smoothie', [30, null], [30, 95])).toEqual(['30 g']);
});

test('averages only the teas whose caffeine was entered', () => {
  expect(figures('tea', [0, 150], [0, 171], [null, null])).toEqual(['161 mg']);
});

test('claims nothing without figures', () => {
  expect(figures('coffee', [null, null], [0, 0])).toEqual([]);
});
