import { dirname, join, posix } from 'node:path';
import type { Rspack } from '@rsbuild/core';
import type { BuildFacts } from '../releases/release';

const scriptsIn = (group: Rspack.ChunkGroup | undefined): string[] =>
  group?.getFiles().filter((file) => file.endsWith('.js')) ?? [];

/** Whether loading a group asks the shell for react-query. */
const takesQueries = ({ chunks }: Rspack.ChunkGroup, chunkGraph: Rspack.Compilation['chunkGraph']): boolean =>
  chunks
    .flatMap((chunk) => [...chunkGraph.getChunkModules(chunk)])
    .some((module) => module.type === 'consume-shared-module' && module.identifier().includes('@tanstack/react-query'));

/** Which scripts an app starts with, and which stand behind each `import()`. */
export function scriptMap({
  entrypoints,
  chunkGroups,
  chunkGraph,
  options,
}: Rspack.Compilation): Pick<BuildFacts, 'entry' | 'lazy' | 'withoutQueries'> {
  const first = [...entrypoints.values(), ...chunkGroups.filter(({ name }) => name === 'remote')];
  const querying = new Set<string>();
  const lazy: [source: string, scripts: string[]][] = [];
  for (const group of chunkGroups) {
    for (const { module, request } of group.origins) {
      const importer = module?.nameForCondition();
      if (!importer || !request?.startsWith('.')) continue;
      const target = posix.relative(options.context ?? '', join(dirname(importer), request));
      const path = target.startsWith('.') ? target : `./${target}`;
      const source = path.endsWith('.json') ? path : `${path}.tsx`;
      lazy.push([source, scriptsIn(group)]);
      if ([...first, group].some((each) => takesQueries(each, chunkGraph))) querying.add(source);
    }
  }
  // The bundler's threads list its groups in any order, and this is part of what names a release.
  const sorted = Object.fromEntries(lazy.sort());
  const withoutQueries = Object.keys(sorted).filter((source) => source.endsWith('.tsx') && !querying.has(source));
  return { entry: first.flatMap(scriptsIn), lazy: sorted, withoutQueries };
}
