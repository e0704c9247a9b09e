create extension if not exists pg_trgm with schema extensions;
create extension if not exists unaccent with schema extensions;
create extension if not exists btree_gist with schema extensions;

-- Helpers for policies and functions. The API does not serve this schema.
create schema private;
grant usage on schema private to anon, authenticated, service_role;

-- Nothing is reachable through the API until a migration grants it, whatever the project's age.
alter default privileges revoke execute on functions from public;
alter default privileges in schema public revoke all on functions from anon, authenticated, service_role;
alter default privileges in schema public revoke all on tables from anon, authenticated, service_role;
alter default privileges in schema public revoke all on sequences from anon, authenticated, service_role;

-- Errors cross the API as a code, with any facts as JSON, and become words in the locale files.
create function private.refuse(code text, facts jsonb default '{}') returns void
language plpgsql set search_path = '' as $$
begin
  raise exception using message = code, detail = facts::text;
end $$;

-- Text as search compares it: lower case, no accents.
create function private.folded(words text) returns text
language sql immutable parallel safe set search_path = '' as $$
  select lower(extensions.unaccent('extensions.unaccent'::regdictionary, normalize(words, nfc)))
$$;

-- A LIKE pattern that finds the words anywhere and takes every character literally.
create function private.containing(words text) returns text
language sql immutable parallel safe set search_path = '' as $$
  select '%' || regexp_replace(private.folded(words), '([\\%_])', '\\\1', 'g') || '%'
$$;

-- A missing translation falls back to the other language.
create function private.in_language(language text, english text, spanish text) returns text
language sql immutable parallel safe set search_path = '' as $$
  select case
    when language = 'es' then coalesce(nullif(btrim(spanish), ''), english, '')
    else coalesce(nullif(btrim(english), ''), spanish, '')
  end
$$;

grant execute on function private.refuse, private.folded, private.containing, private.in_language
  to anon, authenticated, service_role;
