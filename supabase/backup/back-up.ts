import { cpSync, existsSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { create } from 'tar';
import { lockDataFolder } from '../local/data-folder';
import { openPglite } from '../local/open-pglite';
import { Refusal } from '../local/refusal';
import { copiedParts, FORMAT, type Manifest } from './archive';
import { dumpTables } from './tables';

async function dumpDatabase(dataDir: string, folder: string): Promise<void> {
  const database = await openPglite(join(dataDir, 'database'));
  try {
    const applied = await database.query<{ version: string }>(
      'select version from supabase_migrations.schema_migrations order by 1',
    );
    const manifest: Manifest = {
      format: FORMAT,
      savedAt: new Date().toISOString(),
      migrations: applied.map(({ version }) => version),
      sequences: await dumpTables(database, join(folder, 'tables')),
    };
    writeFileSync(join(folder, 'backup.json'), JSON.stringify(manifest));
  } finally {
    await database.connection.close();
  }
}

/** Saves the database and its files as of one moment, which is why the site must be stopped. */
export async function backUp(dataDir: string, file: string): Promise<void> {
  if (!existsSync(join(dataDir, 'database'))) throw new Refusal(`There is no database in ${dataDir} to back up.`);
  if (existsSync(file)) throw new Refusal(`${file} exists already. Name another file.`);
  if (!existsSync(dirname(file))) throw new Refusal(`There is no folder ${dirname(file)}.`);
  const unlock = lockDataFolder(dataDir, 'Stop the site, then try again.');
  const folder = mkdtempSync(join(dataDir, 'backup-'));
  try {
    await dumpDatabase(dataDir, folder);
    for (const part of copiedParts)
      if (existsSync(join(dataDir, part))) cpSync(join(dataDir, part), join(folder, part), { recursive: true });
    writeFileSync(`${file}.draft`, '', { mode: 0o600 });
    await create({ file: `${file}.draft`, cwd: folder, gzip: true, portable: true }, readdirSync(folder));
    renameSync(`${file}.draft`, file);
  } finally {
    rmSync(folder, { recursive: true, force: true });
    unlock();
  }
}
