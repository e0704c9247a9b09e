-- A repeated group of translated texts, such as `[{"title_en", "title_es", "body_en", "body_es"}]` for the parts title and body.
create function private.is_entry_list(entries jsonb, parts text[], most integer) returns boolean
language sql immutable set search_path = '' as $$
  select case when jsonb_typeof(entries) = 'array' then jsonb_array_length(entries) <= most and not exists (
    select from jsonb_array_elements(entries) entry
    where entry is distinct from (
      select jsonb_object_agg(name, entry -> name) from unnest(parts) part, unnest(array[part || '_en', part || '_es']) name
      where jsonb_typeof(entry -> name) = 'string' and char_length(entry ->> name) <= 20000
      having count(*) = 2 * cardinality(parts)
    )
  ) else false end
$$;
grant execute on function private.is_entry_list to service_role;

-- Each `<part>_en` and `<part>_es` of a row or an entry, as `<part>`.
create function private.texts_in_language(language text, item jsonb) returns jsonb
language sql immutable set search_path = '' as $$
  select jsonb_object_agg(part, private.in_language(language, item ->> name, item ->> (part || '_es')))
  from jsonb_object_keys(item) name, left(name, -3) part where name like '%\_en'
$$;

create function private.entries_in_language(language text, entries jsonb) returns jsonb
language sql immutable set search_path = '' as $$
  select coalesce(jsonb_agg(private.texts_in_language(language, entry) order by place), '[]')
  from jsonb_array_elements(entries) with ordinality listed (entry, place)
$$;
