import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startBackend } from '../local';
import { supabaseFolder } from '../local/migrate';
import { openPglite } from '../local/open-pglite';
import { describeSchema } from './describe-schema';

const dataDir = mkdtempSync(join(tmpdir(), 'pulso-types-'));
const backend = await startBackend({ dataDir, siteUrl: 'http://127.0.0.1', openDatabase: () => openPglite() });
writeFileSync(join(supabaseFolder, 'database.ts'), await describeSchema(backend.database.query));
await backend.close();
rmSync(dataDir, { recursive: true });
