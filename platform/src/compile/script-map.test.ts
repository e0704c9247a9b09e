import { scriptMap } from './script-map';

const importOf = (request, ...files) => ({
  chunks: [],
  getFiles: () => files,
  origins: [{ request, module: { nameForCondition: () => '/app/src/routes.ts' } }],
});

it('writes the same map whatever order the bundler lists its imports in', () => {
  const groups = [importOf('./page', 'p.js', 'p.css'), importOf('./en.json', 'e.js'), importOf('./page', 'q.js')];
  const written = (chunkGroups) =>
    JSON.stringify(scriptMap({ entrypoints: new Map(), chunkGroups, options: { context: '/app' } }).lazy);
  const map = '{"./src/en.json":["e.js"],"./src/page.tsx":["q.js"]}';
  expect([written(groups), written(groups.toReversed())]).toEqual([map, map]);
});
