import type { BrandColors, Palette } from '../content/brand';

export const defaultPalette: Palette = {
  ground: '#fbf4e6',
  paper: '#fffdf8',
  shade: '#f2e7d0',
  line: '#e2d6bd',
  edge: '#74837b',
  ink: '#12332a',
  inkDeep: '#0c251e',
  inkRaised: '#1d463a',
  inkSoft: '#4a6158',
  mist: '#bfd3c8',
  action: '#ff6f4e',
  actionHover: '#ff8769',
  actionMark: '#ff6f4e',
  actionDeep: '#b3341a',
  highlight: '#d3ee63',
};

export interface Preset extends BrandColors {
  /** Colours picked for this pair, in place of those that would be worked out. */
  picked: Partial<Palette>;
}

/** A preset is stored as its two colours, like an owner's own pair. */
export const presets = {
  forest: { main: defaultPalette.ink, action: defaultPalette.action, picked: defaultPalette },
  royal: { main: '#35155d', action: '#f2b632', picked: { highlight: '#ffe29a' } },
  ocean: { main: '#0f2a4a', action: '#3cc8c8', picked: { highlight: '#ffe08a' } },
  espresso: { main: '#35211a', action: '#ee9459', picked: { highlight: '#d5e3b5' } },
  berry: { main: '#4a1130', action: '#ff85ab', picked: { highlight: '#ffdcc2' } },
  night: { main: '#17181c', action: '#b4dc28', picked: { highlight: '#e2f79a' } },
} satisfies Record<string, Preset>;
