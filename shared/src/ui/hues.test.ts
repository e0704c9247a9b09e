import { wcagContrast } from 'culori';
import { hues } from './hues';

const [ink, cream] = ['#12332a', '#fbf4e6'];

it.each(Object.entries(hues))('%s meets AA wherever it carries text', (_, { tint, bright, deep }) => {
  for (const [text, ground] of [
    [deep, tint],
    [deep, cream],
    [ink, tint],
    [ink, bright],
  ])
    expect(wcagContrast(text, ground)).toBeGreaterThanOrEqual(4.5);
});
