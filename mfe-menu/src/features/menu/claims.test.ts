import { claimsOf } from './claims';

const figures = (kind, ...pairs) =>
  claimsOf({
    category: { kind },
    drinks: pairs.map(([protein, caffeine]) => ({ nutrition: { protein, caffeine } })),
  }).map(({ figure }) => figure);

test('gives coffees a range of protein and of caffeine', () => {
  expect(figures('drinks', [16, 80], [14, 100], [15, 90])).toEqual(['14–16 g', '80–100 mg']);
});

test('gives one figure when the drinks agree', () => {
  expect(figures('food', [30, null], [30, 95])).toEqual(['30 g']);
});

test('averages only the teas whose caffeine was entered', () => {
  expect(figures('drinks', [0, 150], [0, 171], [null, null])).toEqual(['161 mg']);
});

test('claims nothing that most of the items lack, and nothing of goods', () => {
  expect(figures('drinks', [30, null], [null, null], [0, 90])).toEqual([]);
  expect(figures('goods', [30, 90])).toEqual([]);
});

test('claims nothing without figures', () => {
  expect(figures('drinks', [null, null], [0, 0])).toEqual([]);
});
