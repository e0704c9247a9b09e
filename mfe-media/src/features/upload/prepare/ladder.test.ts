import fc from 'fast-check';
import { ladderFor } from './ladder';

it.each([
  [4032, [320, 480, 768, 1200, 1920]],
  [1600, [320, 480, 768, 1200, 1600]],
  [1250, [320, 480, 768, 1250]],
  [200, [200]],
])('makes copies of a picture %i wide at %j', (width, widths) => {
  expect(ladderFor({ width, height: width * 0.75 }).map((size) => size.width)).toEqual(widths);
});

it('never enlarges, repeats a width or asks for a canvas that a phone refuses', () => {
  const side = fc.integer({ min: 1, max: 30_000 });
  fc.assert(
    fc.property(side, side, (width, height) =>
      ladderFor({ width, height }).every(
        (size, at, sizes) =>
          size.width > (sizes[at - 1]?.width ?? 0) &&
          size.width <= width &&
          size.height >= 1 &&
          size.height <= 16_383 &&
          size.width * size.height <= 4096 ** 2,
      ),
    ),
    { seed: 1 },
  );
});
