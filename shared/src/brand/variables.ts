import type { Palette, TypePairing } from '../content/brand';
import { pairings, stackOf } from './typefaces';

/** The values behind the theme's colours and fonts. */
export function variablesOf(palette: Palette, type: TypePairing): Record<string, string> {
  const { display, text } = pairings[type];
  const values = Object.entries({ ...palette, display: stackOf(display), text: stackOf(text) });
  return Object.fromEntries(values.map(([name, value]) => [`--${name}`, value]));
}

/** As a style sheet. Older browsers' backdrops inherit nothing, so they are told too. */
export function brandVariables(palette: Palette, type: TypePairing): string {
  const declarations = Object.entries(variablesOf(palette, type)).map((pair) => pair.join(':'));
  return `:root,::backdrop{${declarations.join(';')}}`;
}
