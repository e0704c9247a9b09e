import type { Database } from '../database';

/** Upstream's `auth.email()` reads a setting that it never sets. */
export function readEmailFromToken(database: Database): Promise<void> {
  return database.runScript(`
    create or replace function auth.email() returns text language sql stable as $$ select auth.jwt() ->> 'email' $$
  `);
}
