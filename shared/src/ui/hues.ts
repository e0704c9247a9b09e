import type { HueName } from '../content/programs';

export interface Hue {
  tint: string;
  bright: string;
  deep: string;
}

/** `deep` is readable on `tint` and on the page's ground; ink is readable on `tint` and on `bright`. */
export const hues: Record<HueName, Hue> = {
  pink: { tint: '#fde3ee', bright: '#f79ac4', deep: '#8e1550' },
  red: { tint: '#ffe2df', bright: '#ff9d94', deep: '#961c1c' },
  orange: { tint: '#ffe4d1', bright: '#ffa062', deep: '#8f2f08' },
  yellow: { tint: '#fff2c4', bright: '#ffd043', deep: '#6b4a00' },
  lime: { tint: '#eff7cf', bright: '#c3e05a', deep: '#435700' },
  green: { tint: '#def4dc', bright: '#8fd694', deep: '#1b5a26' },
  teal: { tint: '#d9f4ec', bright: '#7ed7c2', deep: '#0b5a4e' },
  sky: { tint: '#dbf1fb', bright: '#82cff0', deep: '#0b5170' },
  blue: { tint: '#e2eafc', bright: '#9dbaf5', deep: '#1d3f8f' },
  violet: { tint: '#ece5fd', bright: '#bfaaf7', deep: '#4f2a9c' },
  orchid: { tint: '#f8e3fa', bright: '#e2a3ec', deep: '#772083' },
  clay: { tint: '#f3e8dd', bright: '#d9b594', deep: '#66401f' },
};
