-- Whether this is an object of texts under the given names alone, each no longer than its limit.
create function private.holds_only_texts(given jsonb, limits jsonb) returns boolean
language sql immutable set search_path = '' as $$
  select not exists (
    select from jsonb_each(given)
    where jsonb_typeof(value) <> 'string' or char_length(value #>> '{}') > coalesce((limits ->> key)::integer, -1)
  )
$$;

create function private.is_day_or_blank(given text) returns boolean
language plpgsql immutable set search_path = '' as $$
begin
  return coalesce(given, '') = ''
    or given ~ '^2\d{3}-\d\d-\d\d$' and make_date(left(given, 4)::int, substr(given, 6, 2)::int, right(given, 2)::int) is not null;
exception when datetime_field_overflow then
  return false;
end $$;

create function private.is_section_item(item jsonb) returns boolean
language sql immutable set search_path = '' as $$
  select case when jsonb_typeof(item) = 'object' then
    private.holds_only_texts(item, '{
      "id": 36, "title_en": 200, "title_es": 200, "body_en": 2000, "body_es": 2000,
      "day": 10, "last_day": 10, "starts": 5, "ends": 5, "place": 200
    }')
    and private.is_day_or_blank(item ->> 'day') and private.is_day_or_blank(item ->> 'last_day')
    and coalesce(item ->> 'starts', '') ~ '^(([01]\d|2[0-3]):[0-5]\d)?$'
    and coalesce(item ->> 'ends', '') ~ '^(([01]\d|2[0-3]):[0-5]\d)?$'
  else false end
$$;

create function private.is_section(section jsonb) returns boolean
language sql immutable set search_path = '' as $$
  select case when jsonb_typeof(section) = 'object' and jsonb_typeof(coalesce(section -> 'items', '[]')) = 'array' then
    private.holds_only_texts(section - 'items', '{
      "id": 36, "type": 20, "heading_en": 120, "heading_es": 120, "body_en": 5000, "body_es": 5000,
      "button_en": 40, "button_es": 40, "link": 2000
    }')
    and coalesce(section ->> 'type', '') in ('text', 'picture', 'gallery', 'questions', 'events', 'call')
    and coalesce(section ->> 'link', '')
      ~ '^(|/|(/[a-z0-9-]+)+|(page|program):[a-z0-9-]+|tel:\+\d{7,15}|https://[a-z0-9.:-]+([/?#]\S*)?)$'
    and jsonb_array_length(coalesce(section -> 'items', '[]'))
      <= case section ->> 'type' when 'gallery' then 24 when 'questions' then 40 when 'events' then 40 else 0 end
    and not exists (select from jsonb_array_elements(section -> 'items') item where not private.is_section_item(item))
  else false end
$$;

-- The size is held down because every page of the site carries all published content.
create function private.are_sections(page uuid, sections jsonb) returns boolean
language plpgsql immutable set search_path = '' as $$
begin
  if jsonb_typeof(sections) <> 'array' or octet_length(sections::text) > 100000 then
    return false;
  elsif jsonb_array_length(sections) > 20
    or exists (select from jsonb_array_elements(sections) section where not private.is_section(section))
  then
    return false;
  end if;
  -- Picture slots are named by these ids.
  return (
    select count(*) = count(distinct part ->> 'id')
      filter (where part ->> 'id' ~ '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' and part ->> 'id' <> page::text)
    from jsonb_array_elements(sections || jsonb_path_query_array(sections, '$[*].items[*]')) part
  );
end $$;
grant execute on function private.holds_only_texts, private.is_day_or_blank, private.is_section_item, private.is_section,
  private.are_sections to service_role;

create function private.text_in(language text, part jsonb, stem text) returns text
language sql immutable set search_path = '' as $$
  select private.in_language(language, part ->> (stem || '_en'), part ->> (stem || '_es'))
$$;

-- Past events are left out, so the site's HTML loses them the next time that it is published.
create function private.sections_in(language text, sections jsonb) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', section ->> 'id', 'type', section ->> 'type', 'link', coalesce(section ->> 'link', ''),
    'heading', private.text_in(language, section, 'heading'),
    'body', private.text_in(language, section, 'body'),
    'button', private.text_in(language, section, 'button'),
    'items', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', item ->> 'id', 'title', private.text_in(language, item, 'title'), 'body', private.text_in(language, item, 'body'),
        'day', coalesce(item ->> 'day', ''), 'lastDay', coalesce(item ->> 'last_day', ''),
        'starts', coalesce(item ->> 'starts', ''), 'ends', coalesce(item ->> 'ends', ''), 'place', coalesce(item ->> 'place', '')
      ) order by item_place), '[]')
      from jsonb_array_elements(section -> 'items') with ordinality as items (item, item_place)
      where section ->> 'type' <> 'events' or greatest(item ->> 'day', item ->> 'last_day') >= private.today()::text
    )
  ) order by place), '[]')
  from jsonb_array_elements(sections) with ordinality as listed (section, place)
$$;
