create table public.brand (
  only_row boolean primary key default true check (only_row)
);
call private.publish_table('public.brand');

create function private.published_brand() returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object()
$$;
