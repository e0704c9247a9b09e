import type { Database } from '../database';

/**
 * Left alone, upstream's first request grants the API roles everything, which erases column grants.
 * These are the roles as hosted Supabase has them: nothing in `public` until a migration grants it.
 */
export async function createApiRoles(database: Database): Promise<void> {
  await database.runScript(`
    do $$
    declare name text;
    begin
      foreach name in array array['anon', 'authenticated', 'service_role'] loop
        if not exists (select from pg_roles where rolname = name) then
          execute format('create role %I nologin', name);
        end if;
      end loop;
    end $$;
    alter role service_role bypassrls;
    create schema if not exists extensions;
    grant usage on schema public, auth, storage, extensions to anon, authenticated, service_role;
    grant all on storage.objects, storage.buckets to anon, authenticated, service_role;
  `);
  database.connection.rlsState = 'active';
}
