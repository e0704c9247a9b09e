alter table public.page_layouts add column hidden_sections text[] not null default '{}'::text[];

alter table public.page_layouts add column section_order text[] not null default '{}'::text[];

alter table public.page_wording add column is_left_out boolean not null default false;

CREATE OR REPLACE FUNCTION private.are_section_names(names text[])
 RETURNS boolean
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select cardinality(names) <= 50 and coalesce(array_ndims(names), 1) = 1
    and not exists (select from unnest(names) as name where name is null or name !~ '^[a-z0-9-]{1,40}$')
$function$;

CREATE OR REPLACE FUNCTION private.published_layouts()
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  return jsonb_build_object(
    'layouts', (
      select coalesce(jsonb_object_agg(page, jsonb_build_object('order', section_order, 'hidden', hidden_sections)), '{}')
      from public.page_layouts
    ),
    'leftOut', (select coalesce(jsonb_agg(message order by message), '[]') from public.page_wording where is_left_out)
  );
end $function$;

alter table public.page_layouts add constraint page_layouts_hidden_sections_check CHECK (private.are_section_names(hidden_sections));

alter table public.page_layouts add constraint page_layouts_page_check CHECK (page ~ '^/[a-z0-9/-]{0,100}$'::text);

alter table public.page_layouts add constraint page_layouts_section_order_check CHECK (private.are_section_names(section_order));
