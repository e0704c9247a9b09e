alter table public.brand add column uses_art boolean not null default true;

CREATE OR REPLACE FUNCTION private.is_built_on(kind public.content_kind, item text)
 RETURNS boolean
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  return case kind
    when 'menu_categories' then exists (select from public.drinks where category = item)
    when 'choice_groups' then exists (select from public.drink_options where group_id::text = item and not is_sample)
    when 'programs' then
      exists (select from public.class_series where program = item and coalesce(last_day >= private.today(), true))
      or exists (select from private.stored_classes where program = item and starts_at > now() and not is_cancelled)
    when 'coaches' then private.is_coach_expected(item::uuid)
    else false
  end;
end $function$;

CREATE OR REPLACE FUNCTION private.keep_drink_slot()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  insert into public.picture_slots (slot, art, drink_id) values (
    'drink:' || new.slug, case when new.category in ('smoothie', 'coffee', 'tea') then 'drink-' || new.category || '.svg' else '' end, new.id
  )
  on conflict (drink_id) do update set slot = excluded.slot;
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.published_brand()
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object('brand', jsonb_build_object(
    'colors', jsonb_build_object('main', main_color, 'action', action_color),
    'type', type_pairing,
    'usesArt', uses_art,
    'links', (
      select coalesce(jsonb_agg(jsonb_build_object('name', name, 'url', url) order by place), '[]')
      from (
        values (1, 'Instagram', instagram_url), (2, 'Facebook', facebook_url), (3, 'TikTok', tiktok_url), (4, 'WhatsApp', whatsapp_url)
      ) as links (place, name, url)
      where url is not null
    )
  )) from public.brand
$function$;

CREATE OR REPLACE FUNCTION private.published_slots(language text)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce(jsonb_agg(jsonb_build_object(
    'slot', s.slot, 'art', s.art,
    'alt', case
      when f.id is null then private.in_language(language, s.art_alt_en, s.art_alt_es)
      else private.in_language(language, f.alt_text, f.alt_text_es)
    end,
    'file', case when f.id is not null then jsonb_build_object(
      'bucket', f.bucket_id, 'path', f.file_path, 'type', f.file_type, 'width', f.width, 'height', f.height,
      'focalX', f.focal_x, 'focalY', f.focal_y, 'sizes', f.sizes, 'isAnimated', f.is_animated
    ) end
  ) order by s.slot), '[]')
  from public.picture_slots s
  left join public.media_files f on f.id = s.media_file_id and f.bucket_id <> 'documents'
  left join public.drinks d on d.id = s.drink_id
  left join public.coaches c on c.id = s.coach_id
  left join public.programs p on p.slug = s.program
  where not coalesce(d.is_hidden or not d.is_on_site, p.is_hidden, false) and coalesce(c.is_published, true) and (s.art <> '' or f.id is not null)
$function$;

CREATE OR REPLACE FUNCTION private.remove_sample_timetable()
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  spare uuid[] := array(select room_id from public.class_series where is_sample group by room_id order by count(*) desc offset 1);
begin
  perform public.settle_sample_timetable(false);
  update public.rooms r set is_retired = true where id = any (spare)
    and not exists (select from public.class_series where room_id = r.id and coalesce(last_day >= private.today(), true))
    and not exists (select from private.stored_classes where room_id = r.id and starts_at > now() and not is_cancelled);
end $function$;

CREATE OR REPLACE FUNCTION public.remove_sample(items jsonb, with_timetable boolean, with_art boolean)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  item record;
  stored jsonb;
begin
  perform private.begin_content_edit();
  if with_timetable then perform private.remove_sample_timetable(); end if;
  if with_art then update public.brand set uses_art = false where uses_art; end if;
  for item in select * from jsonb_to_recordset(items) as given (kind public.content_kind, key text) loop
    stored := private.locked_content(item.kind, item.key);
    continue when (stored @> '{"is_sample": true}') is not true;
    if not private.is_built_on(item.kind, item.key) then
      perform public.delete_content(item.kind, item.key, (stored ->> 'version')::integer);
    elsif item.kind = 'coaches' then
      update public.coaches set is_published = false where id = item.key::uuid and is_published;
    end if;
  end loop;
end $function$;

drop type public.drink_category;

grant execute on function public.remove_sample(jsonb,boolean,boolean) to authenticated;
