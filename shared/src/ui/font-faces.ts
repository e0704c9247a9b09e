import { fallbackOf, packagedFileOf, typefaces, type Typeface } from '../brand/typefaces';

const fileOf = ({ id }: Typeface): string => `fonts/${id}.woff2`;

/** Where the build preset copies each face, from its Fontsource package. */
export const fontFiles = Object.fromEntries(typefaces.map((typeface) => [fileOf(typeface), packagedFileOf(typeface)]));

/** A local face scaled to the web font's widths and line box, so that nothing moves when the web font arrives. */
function fallback(typeface: Typeface, isBold: boolean, scale: number): string {
  const names = ['Arial', 'Liberation Sans', 'Roboto'].map((name) => `local("${name}${isBold ? ' Bold' : ''}")`);
  const percent = (ratio: number): string => `${(ratio * 100).toFixed(1)}%`;
  return (
    `@font-face{font-family:"${fallbackOf(typeface)}";src:${names.join()};font-weight:${isBold ? '600 800' : '300 599'};` +
    `size-adjust:${percent(scale)};ascent-override:${percent(typeface.ascent / scale)};` +
    `descent-override:${percent(typeface.descent / scale)};line-gap-override:0%}`
  );
}

/** Every pairing's faces, so that an open tab or a preview can change to any. A browser fetches only those that it shows. */
export function fontFaces(base: string): string {
  return typefaces
    .flatMap((typeface) => [
      `@font-face{font-family:"${typeface.family}";src:url(${base}${fileOf(typeface)}) format("woff2");font-weight:300 800;font-display:swap}`,
      typeface.width.regular ? fallback(typeface, false, typeface.width.regular) : '',
      fallback(typeface, true, typeface.width.bold),
    ])
    .join('');
}
