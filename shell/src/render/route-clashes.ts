import type { Remote, RemoteDirectory } from '@pulso/shared';
import { ownerOf } from '../compose/owner';

const reserved = /^\/(es|assets|remotes|auth|rest|storage|functions|404|offline)(\/|$)/;

function findRepeat<Item>(items: Item[], keyOf: (item: Item) => string): [Item, Item] | undefined {
  const seen = new Map<string, Item>();
  for (const item of items) {
    const earlier = seen.get(keyOf(item));
    if (earlier) return [earlier, item];
    seen.set(keyOf(item), item);
  }
  return undefined;
}

/** Throws unless every prefix and every route has exactly one owner. */
export function checkRoutes(directory: RemoteDirectory, remotes: Record<string, Pick<Remote, 'routes'>>): void {
  const prefixes = Object.entries(directory).flatMap(([app, { prefixes }]) => prefixes.map((path) => ({ app, path })));
  const routes = Object.entries(remotes).flatMap(([app, { routes }]) => routes.map((route) => ({ app, ...route })));
  // Routes may share a pattern when each lists its own paths.
  for (const claims of [prefixes, routes.filter((route) => !('paths' in route))]) {
    const clash = findRepeat<{ app: string; path: string }>(claims, ({ path }) => path.replace(/:\w+/g, ':'));
    if (clash) throw new Error(`route clash: ${clash[0].app} and ${clash[1].app} both claim ${clash[1].path}`);
  }
  for (const route of routes) {
    const { app, path } = route;
    const owner = reserved.test(path) ? 'the shell' : ownerOf(directory, path);
    if (!owner)
      throw new Error(`${app} has the route ${path}, which is under none of the prefixes in its package.json`);
    if (owner !== app) throw new Error(`route clash: ${app} has the route ${path}, which belongs to ${owner}`);
    if (/[:*]/.test(path) && !('paths' in route))
      throw new Error(`${app} has the route ${path}, which needs \`paths\` to be published`);
  }
}
