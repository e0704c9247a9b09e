import { cpSync, existsSync, readdirSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Refusal } from '@pulso/backend/refusal';
import { writeFiles, type Files } from '../project';
import { assetsFolder, isPlaced } from '../publish/assets';
import { isLive } from '../publish/prune';
import type { SiteFacts } from '../publish/site-store';
import { releasePath, releasesFolder } from '../releases/release';
import { isTooLarge, MOST_MIB } from './fit-pictures';
import { hostRules, plainHostFiles, rangeWorker } from './host-rules';

export function checkReplaceable(folder: string): void {
  const isOurs = ['_headers', 'remotes.json'].every((name) => existsSync(join(folder, name)));
  if (existsSync(folder) && readdirSync(folder).length > 0 && !isOurs) {
    throw new Refusal(`${folder} holds files that are not an earlier export. Name an empty folder.`);
  }
}

/**
 * Writes a site with every release and asset still kept, so that open tabs outlive the upload.
 * The copy of a library file that has left the site is not one of them, since its owner may have deleted it for good.
 */
export function writeExport(dataDir: string, given: string, facts: SiteFacts, files: Files): void {
  const folder = existsSync(given) ? realpathSync(given) : given;
  const draft = `${folder}.draft-${process.pid}`;
  writeFiles(draft, { ...files, ...plainHostFiles(files, facts), ...hostRules(facts), ...rangeWorker(facts) });
  const isWanted = (name: string): boolean => !isPlaced(name) || isLive(facts.lastLive, `assets/${name}`);
  cpSync(assetsFolder(dataDir), join(draft, 'assets'), { recursive: true, filter: (file) => isWanted(basename(file)) });
  for (const app of readdirSync(releasesFolder(dataDir))) {
    for (const id of readdirSync(join(releasesFolder(dataDir), app)).filter((name) => !name.startsWith('.'))) {
      cpSync(join(releasesFolder(dataDir), app, id, 'browser'), join(draft, releasePath({ app, id })), {
        recursive: true,
      });
    }
  }
  const tooLarge = readdirSync(draft, { recursive: true, encoding: 'utf8' }).find((path) =>
    isTooLarge(join(draft, path)),
  );
  if (tooLarge) {
    rmSync(draft, { recursive: true });
    throw new Refusal(`${tooLarge} is over ${MOST_MIB} MiB, which a static host may refuse. Nothing was exported.`);
  }
  // An export writes no hidden file, so any that is there, such as `.git`, is someone else's.
  for (const name of existsSync(folder) ? readdirSync(folder) : [])
    if (name.startsWith('.')) renameSync(join(folder, name), join(draft, name));
  rmSync(folder, { recursive: true, force: true });
  renameSync(draft, folder);
}
