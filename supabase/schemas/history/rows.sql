-- Rows of any public table, as JSON. `key` holds the columns to match.

create function private.listed_names(fields jsonb, prefix text default '') returns text
language sql immutable set search_path = '' as $$
  select string_agg(prefix || quote_ident(name), ', ') from jsonb_object_keys(fields) name
$$;

-- The key is a statement's first parameter, and the table is `t`.
create function private.key_condition(its_table text, key jsonb) returns text
language sql immutable set search_path = '' as $$
  select format('(%s) = (select %s from jsonb_populate_record(null::public.%I, $1) k)',
    private.listed_names(key, 't.'), private.listed_names(key, 'k.'), its_table)
$$;

create function private.row_at(its_table text, key jsonb) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  item jsonb;
begin
  execute format('select to_jsonb(t) from public.%I t where %s', its_table, private.key_condition(its_table, key)) into item using key;
  return item;
end $$;

-- With no key it adds the row, and with no fields it deletes it.
create function private.write_row(its_table text, key jsonb, fields jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  given text := format('select %s from jsonb_populate_record(null::public.%I, $2)', private.listed_names(fields), its_table);
begin
  if fields = '{}' then return; end if;
  execute case
    when key is null then format('insert into public.%I (%s) %s', its_table, private.listed_names(fields), given)
    when fields is null then format('delete from public.%I t where %s', its_table, private.key_condition(its_table, key))
    else format('update public.%I t set (%s) = (%s) where %s',
      its_table, private.listed_names(fields), given, private.key_condition(its_table, key))
  end using key, fields;
end $$;

create function private.writable_columns(its_table text) returns text[]
language sql stable set search_path = '' as $$
  select array(
    select attname::text from pg_catalog.pg_attribute
    where attrelid = to_regclass(format('public.%I', its_table)) and attnum > 0 and not attisdropped and attgenerated = '')
$$;
