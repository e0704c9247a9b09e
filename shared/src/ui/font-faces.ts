/** Where the build preset copies each face, from its Fontsource package. */
export const fontFiles = {
  'fonts/display.woff2': '@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-latin-wght-normal.woff2',
  'fonts/text.woff2': '@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2',
};

const face = (family: string, url: string): string =>
  `@font-face{font-family:"${family}";src:url(${url}) format("woff2");font-weight:300 800;font-display:swap}`;

/** A local face scaled to the web font's widths and line box, so that nothing moves when the web font arrives. */
function fallback(family: string, isBold: boolean, scale: number, ascent: number, descent: number): string {
  const names = ['Arial', 'Liberation Sans', 'Roboto'].map((name) => `local("${name}${isBold ? ' Bold' : ''}")`);
  const percent = (ratio: number): string => `${(ratio * 100).toFixed(1)}%`;
  return (
    `@font-face{font-family:"${family}";src:${names.join()};font-weight:${isBold ? '600 800' : '300 599'};` +
    `size-adjust:${percent(scale)};ascent-override:${percent(ascent / scale)};` +
    `descent-override:${percent(descent / scale)};line-gap-override:0%}`
  );
}

export function fontFaces(base: string): string {
  return [
    face('Bricolage Grotesque', `${base}fonts/display.woff2`),
    face('Figtree', `${base}fonts/text.woff2`),
    fallback('Bricolage Fallback', true, 1.02, 0.93, 0.27),
    fallback('Figtree Fallback', false, 1.0, 0.95, 0.25),
    fallback('Figtree Fallback', true, 0.95, 0.95, 0.25),
  ].join('');
}
