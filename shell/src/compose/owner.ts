import type { RemoteDirectory } from '@pulso/shared';

/** Shorter than any other prefix but `/`, so it gets only what is left: the addresses that an owner chooses. */
const THE_REST = '/*';

const fits = (prefix: string, path: string): boolean =>
  path === prefix || path.startsWith(`${prefix}/`) || (prefix === THE_REST && /^\/[^/]+$/.test(path));

/** The remote with the longest prefix that fits the path. */
export function ownerOf(directory: RemoteDirectory, path: string): string | undefined {
  const claims = Object.entries(directory).flatMap(([app, { prefixes }]) =>
    prefixes.filter((prefix) => fits(prefix, path)).map((prefix) => ({ app, length: prefix.length })),
  );
  return claims.sort((one, other) => other.length - one.length)[0]?.app;
}
