import type { Palette, TypePairing } from '../content/brand';
import { pairings, stackOf } from './typefaces';

/** The values behind the theme's colours and fonts. Older browsers' backdrops inherit nothing, so they are told too. */
export function brandVariables(palette: Palette, type: TypePairing): string {
  const { display, text } = pairings[type];
  const values = Object.entries({ ...palette, display: stackOf(display), text: stackOf(text) });
  return `:root,::backdrop{${values.map(([name, value]) => `--${name}:${value}`).join(';')}}`;
}
