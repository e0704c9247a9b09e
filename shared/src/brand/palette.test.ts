import { differenceEuclidean, wcagContrast } from 'culori';
import fc from 'fast-check';
import { hues as programHues } from '../ui/hues';
import { tones } from '../ui/theme';
import { paletteOf } from './palette';
import { defaultPalette, presets } from './presets';

const hues = Object.values(programHues);
const tints = hues.map(({ tint }) => tint);
const light = ['ground', 'paper', 'shade', '#ffffff'];
const dark = ['ink', 'inkRaised', 'inkDeep'];
const notices = [tones.success, tones.warning, tones.danger, tones.info];

/** Each colour of text, with every ground that some screen sets it on. */
const uses = [
  [
    'ink',
    [
      ...[...light, 'line', 'action', 'actionHover', 'highlight'],
      ...[...tints, ...hues.map(({ bright }) => bright), ...notices.map(({ ground }) => ground)],
    ],
  ],
  ['inkSoft', [...light, 'highlight', ...tints, ...notices.map(({ ground }) => ground)]],
  ['actionDeep', [...light, ...tints]],
  ...['ground', 'paper', 'mist', 'highlight'].map((text) => [text, dark]),
  ['action', ['ink']],
  ['paper', [tones.danger.text]],
  ...hues.map(({ deep, tint }) => [deep, [tint]]),
  ...[tones.danger.text, ...hues.map(({ deep }) => deep)].map((text) => [text, light]),
];

function faultsOf(colors) {
  const palette = paletteOf(colors);
  const below = (least, one, others) =>
    others
      .filter((other) => !(wcagContrast(palette[one] ?? one, palette[other] ?? other) >= least))
      .map((other) => `${one} on ${other}`);
  return [...uses.flatMap(([text, grounds]) => below(4.5, text, grounds)), ...below(3, 'edge', light)];
}

const hex = fc.integer({ min: 0, max: 0xffffff }).map((value) => `#${value.toString(16).padStart(6, '0')}`);
const hard = ['#000000', '#ffffff', '#808080', '#fff9b0', '#ffff00', '#0000ff', '#ff0000', '#4b1d83'];

it('meets AA for every text and ground, whatever the two colours', () => {
  const examples = [
    ...hard.flatMap((main) => hard.map((action) => [main, action])),
    ...Object.values(presets).map(({ main, action }) => [main, action]),
  ];
  fc.assert(
    fc.property(hex, hex, (main, action) => expect(faultsOf({ main, action })).toEqual([])),
    { seed: 7, numRuns: 500, examples },
  );
});

it('gives the default pair the default palette', () => {
  expect(paletteOf({ main: '#12332a', action: '#ff6f4e' })).toEqual(defaultPalette);
});

it.each([...Object.values(presets), { main: '#001f3f', action: '#7fdbaa' }])(
  'leaves $main and $action as they are',
  ({ main, action }) => expect(paletteOf({ main, action })).toMatchObject({ ink: main, action }),
);

it('moves pale yellow only until a button shows on the page', () => {
  const { action, ground } = paletteOf({ main: '#12332a', action: '#fff9b0' });
  expect(wcagContrast(action, ground)).toBeGreaterThanOrEqual(1.3);
  expect(differenceEuclidean('oklab')(action, '#fff9b0')).toBeLessThan(0.15);
});
