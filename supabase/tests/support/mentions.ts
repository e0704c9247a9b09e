import { sql } from '.';

/** Every table, whoever added it, in which any of these words can be found. */
export async function tablesMentioning(...words) {
  const tables = await sql(
    `select format('%I.%I', schemaname, tablename) as name from pg_tables where schemaname in ('public', 'private', 'auth', 'storage')`,
  );
  const searches = tables.map(({ name }) => `select '${name}' as name from ${name} t where t::text ~* $1`);
  return (await sql(searches.join(' union '), [words.join('|')])).map(({ name }) => name);
}
