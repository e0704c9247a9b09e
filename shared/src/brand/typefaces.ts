import type { TypePairing } from '../content/brand';

export interface Typeface {
  family: string;
  /** Its name at Fontsource. */
  id: string;
  /** As parts of the font size. */
  ascent: number;
  descent: number;
  /** The width of a line of text, over that of the same line in Arial. Headings are always bold. */
  width: { regular?: number; bold: number };
}

const face = (family: string, ascent: number, descent: number, width: Typeface['width']): Typeface => ({
  family,
  id: family.toLowerCase().replaceAll(' ', '-'),
  ascent,
  descent,
  width,
});

export const pairings: Record<TypePairing, { display: Typeface; text: Typeface }> = {
  lively: {
    display: face('Bricolage Grotesque', 0.93, 0.27, { bold: 1.02 }),
    text: face('Figtree', 0.95, 0.25, { regular: 1, bold: 0.95 }),
  },
  warm: {
    display: face('Fraunces', 0.978, 0.255, { bold: 1.027 }),
    text: face('DM Sans', 0.992, 0.31, { regular: 1.035, bold: 1.015 }),
  },
  friendly: {
    display: face('Outfit', 1, 0.26, { bold: 0.943 }),
    text: face('Nunito Sans', 1.011, 0.353, { regular: 1, bold: 0.966 }),
  },
  strong: {
    display: face('Archivo', 0.878, 0.21, { bold: 0.976 }),
    text: face('Inter', 0.969, 0.241, { regular: 1.068, bold: 1.021 }),
  },
};

export const typefaces = Object.values(pairings).flatMap(({ display, text }) => [display, text]);

export const fallbackOf = ({ family }: Typeface): string => `${family} Fallback`;

export const stackOf = (typeface: Typeface): string =>
  `"${typeface.family}","${fallbackOf(typeface)}",system-ui,sans-serif`;

/** The Latin subset, which has all of Spanish, in every weight. */
export const packagedFileOf = ({ id }: Typeface): string =>
  `@fontsource-variable/${id}/files/${id}-latin-wght-normal.woff2`;
