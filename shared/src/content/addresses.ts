import type { PageRoute } from '../contract/remote';
import type { Content } from './content';

/** A page whose address the owner chooses. */
export interface Addressed {
  /** In the content's language, with no language prefix. */
  path: string;
  /** Its former paths, and its path in the other language. */
  otherPaths: string[];
}

/** The part of a route that puts such pages at their addresses. */
export const addressedRoute = (
  pagesIn: (content: Content) => Addressed[],
): Pick<PageRoute, 'path' | 'paths' | 'moves'> => ({
  path: '/:address',
  paths: (content) => pagesIn(content).map(({ path }) => path),
  moves: (content) =>
    Object.fromEntries(pagesIn(content).flatMap(({ path, otherPaths }) => otherPaths.map((other) => [other, path]))),
});
