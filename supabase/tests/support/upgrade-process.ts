import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openScratchDatabase } from '../../tools/migration/scratch-database';

// PGlite cannot load inside Jest. This runs one script on version 1's database, migrates it, and prints a query's rows.
const [script, query] = process.argv.slice(2);
const folder = join(import.meta.dirname, '../../migrations');
const LAST_OF_VERSION_1 = '20261230041040_transfer.sql';

const database = await openScratchDatabase();
for (const name of readdirSync(folder).sort()) {
  await database.exec(readFileSync(join(folder, name), 'utf8'));
  if (name === LAST_OF_VERSION_1) await database.exec(script);
}
console.log(JSON.stringify((await database.query(query)).rows));
process.exit(0);
