import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Database } from '../local/database';

/** Rows are kept as JSON, one to a line, so a backup does not depend on the PostgreSQL version that wrote it. */
const ENDING = '.jsonl';
const BATCH_ROWS = 500;
const schemas = ['auth', 'storage', 'public', 'private', 'supabase_migrations'];

export type Sequences = Record<string, number>;

/** Each table's quoted name and the quoted columns that can be written, by plain name. */
async function tablesOf({ query }: Database): Promise<Map<string, { quoted: string; columns: string }>> {
  const tables = await query<{ name: string; quoted: string; columns: string }>(
    `select n.nspname || '.' || c.relname as name, format('%I.%I', n.nspname, c.relname) as quoted,
       string_agg(quote_ident(a.attname), ', ') as columns
     from pg_class c join pg_namespace n on n.oid = c.relnamespace
     join pg_attribute a on a.attrelid = c.oid and a.attnum > 0 and not a.attisdropped and a.attgenerated = ''
     where c.relkind = 'r' and n.nspname = any($1) and c.relname <> 'schema_migrations' group by 1, 2`,
    [schemas],
  );
  return new Map(tables.map(({ name, ...table }) => [name, table]));
}

export async function dumpTables(database: Database, folder: string): Promise<Sequences> {
  mkdirSync(folder, { recursive: true });
  for (const [name, { quoted }] of await tablesOf(database)) {
    const rows = await database.query<{ line: string }>(
      `select to_jsonb(t.*)::text as line from ${quoted} t order by 1`,
    );
    if (rows.length > 0) writeFileSync(join(folder, name + ENDING), rows.map(({ line }) => `${line}\n`).join(''));
  }
  const sequences = await database.query<{ name: string; value: number }>(
    "select format('%I.%I', schemaname, sequencename) as name, last_value as value from pg_sequences where last_value is not null",
  );
  return Object.fromEntries(sequences.map(({ name, value }) => [name, value]));
}

/** Replaces every row with the dump's. Triggers and foreign keys rest meanwhile, since the rows already obeyed them. */
export async function loadTables(database: Database, folder: string, sequences: Sequences): Promise<void> {
  const tables = await tablesOf(database);
  await database.query('set session_replication_role = replica');
  await database.query(`truncate ${[...tables.values()].map(({ quoted }) => quoted).join(', ')}`);
  for (const file of readdirSync(folder)) {
    const table = tables.get(basename(file, ENDING));
    if (!table) throw new Error(`there is no table for ${file}`);
    const lines = readFileSync(join(folder, file), 'utf8').split('\n').filter(Boolean);
    for (let from = 0; from < lines.length; from += BATCH_ROWS) {
      await database.query(
        `insert into ${table.quoted} (${table.columns}) overriding system value
         select ${table.columns} from jsonb_populate_recordset(null::${table.quoted}, $1::text::jsonb)`,
        [`[${lines.slice(from, from + BATCH_ROWS).join()}]`],
      );
    }
  }
  for (const [name, value] of Object.entries(sequences))
    await database.query('select setval($1::text::regclass, $2)', [name, value]);
  await database.query('reset session_replication_role');
}
