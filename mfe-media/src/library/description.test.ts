import { columnsOf, noDescription } from './description';

it('trims tags, drops empty and repeated ones, and omits them when none remain', () => {
  expect(columnsOf({ ...noDescription, tags: ' piña , ,Summer,summer,, new year ' }).tags).toEqual([
    'piña',
    'Summer',
    'new year',
  ]);
  expect(columnsOf({ ...noDescription, tags: ' , ' }).tags).toBeNull();
});
