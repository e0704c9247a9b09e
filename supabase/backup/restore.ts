import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { startBackend } from '../local';
import { lockDataFolder } from '../local/data-folder';
import { migrate } from '../local/migrate';
import { reasonOf, Refusal } from '../local/refusal';
import { copiedParts, unpack } from './archive';
import { loadTables } from './tables';

/** The database goes last, so a folder that has one has the rest. */
const parts = [...copiedParts, 'database'];

function moveParts(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const part of parts) if (existsSync(join(from, part))) renameSync(join(from, part), join(to, part));
}

/** Rebuilds the schema as it was, loads the rows, and lets every later migration run over them. */
async function rebuild(file: string, folder: string): Promise<void> {
  const { migrations, sequences } = await unpack(file, folder);
  const backend = await startBackend({
    dataDir: folder,
    siteUrl: 'http://127.0.0.1',
    async load(database) {
      await migrate(database, migrations);
      await loadTables(database, join(folder, 'tables'), sequences).catch((error: unknown) => {
        throw new Refusal(`${file} could not be loaded (${reasonOf(error)}). Nothing was changed.`);
      });
    },
  });
  await backend.close();
}

/** Restores beside the present data first, and replaces it only when asked to. Even then it is set aside, not deleted. */
export async function restore(
  dataDir: string,
  file: string,
  { replaces = false } = {},
): Promise<{ setAside?: string }> {
  const unlock = lockDataFolder(dataDir, 'Stop the site, then try again.');
  const folder = mkdtempSync(join(dataDir, 'restore-'));
  try {
    const hasData = parts.some((part) => existsSync(join(dataDir, part)));
    if (hasData && !replaces) {
      throw new Refusal(
        `${dataDir} holds data already. Add --replace to set it aside (npm run restore -- <file> --replace), or set DATA_DIR to an empty folder.`,
      );
    }
    await rebuild(file, folder);
    const setAside = hasData ? mkdtempSync(join(dataDir, 'replaced-')) : undefined;
    if (setAside) moveParts(dataDir, setAside);
    moveParts(folder, dataDir);
    return { setAside };
  } finally {
    rmSync(folder, { recursive: true, force: true });
    unlock();
  }
}
