create function private.are_section_names(names text[]) returns boolean
language sql immutable set search_path = '' as $$
  select cardinality(names) <= 50 and coalesce(array_ndims(names), 1) = 1
    and not exists (select from unnest(names) as name where name is null or name !~ '^[a-z0-9-]{1,40}$')
$$;

-- How the owner has arranged a page. Releases name the sections, and skip a name that they do not know.
create table public.page_layouts (
  page text primary key check (page ~ '^/[a-z0-9/-]{0,100}$'),
  section_order text[] not null default '{}' check (private.are_section_names(section_order)),
  hidden_sections text[] not null default '{}' check (private.are_section_names(hidden_sections))
);
call private.publish_table('public.page_layouts');

create function private.published_layouts() returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return jsonb_build_object(
    'layouts', (
      select coalesce(jsonb_object_agg(page, jsonb_build_object('order', section_order, 'hidden', hidden_sections)), '{}')
      from public.page_layouts
    ),
    'leftOut', (select coalesce(jsonb_agg(message order by message), '[]') from public.page_wording where is_left_out)
  );
end $$;
