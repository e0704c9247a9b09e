create table public.page_layouts (
  page text primary key
);
call private.publish_table('public.page_layouts');

create function private.published_layouts() returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object()
$$;
