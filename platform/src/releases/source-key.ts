import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder, projectRoot } from '../project';
import { installedUnder } from './packages';

const isTest = (file: string): boolean => /\.test\.tsx?$|(^|\/)(testing|standalone|fixtures)\//.test(file);

/** What editors and file managers leave beside the source: swap files, lock links, `.DS_Store`. */
const isHidden = (file: string): boolean => file.includes('/.');

const filesIn = (folder: string): string[] => filesUnder(join(projectRoot, folder)).map((file) => `${folder}/${file}`);

function keyOf(files: string[], more = ''): string {
  const hash = createHash('sha256');
  for (const file of files.filter((name) => !isTest(name) && !isHidden(name)))
    hash.update(`${file}\0`).update(readFileSync(join(projectRoot, file)));
  return hash.update(more).digest('hex').slice(0, 10);
}

/** Changes only with the app's own folder. */
export const ownSourceKey = (app: string): string =>
  keyOf([`${app}/package.json`, `${app}/rsbuild.config.ts`, ...filesIn(`${app}/src`)]);

/**
 * Changes when anything that could go into an app's build does, and so says when to build again.
 * Whether there is a new release is for the build's own name to say.
 */
export function sourceKey(app: string): string {
  const folders = ['shared/src', 'shared/build', 'platform/src/compile'];
  const common = ['shared/package.json', 'supabase/functions/_shared/calendar-file.ts', ...folders.flatMap(filesIn)];
  return keyOf(common, [ownSourceKey(app), ...installedUnder(join(projectRoot, app))].join());
}
