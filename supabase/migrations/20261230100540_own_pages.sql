create table public.live_pages (
  id uuid not null,
  copy jsonb,
  version integer not null default 1,
  address_en text not null default ''::text,
  address_es text not null default ''::text
);

create table public.pages (
  id uuid not null default gen_random_uuid(),
  name_en text not null default ''::text,
  name_es text not null default ''::text,
  heading_en text not null default ''::text,
  heading_es text not null default ''::text,
  lead_en text not null default ''::text,
  lead_es text not null default ''::text,
  search_title_en text not null default ''::text,
  search_title_es text not null default ''::text,
  search_description_en text not null default ''::text,
  search_description_es text not null default ''::text,
  address_en text not null default ''::text,
  address_es text not null default ''::text,
  placement text not null default 'header'::text,
  sections jsonb not null default '[]'::jsonb,
  "position" integer not null default 0,
  version integer not null default 1
);

alter table public.picture_slots add column page_id uuid;

CREATE OR REPLACE FUNCTION private.are_sections(page uuid, sections jsonb)
 RETURNS boolean
 LANGUAGE plpgsql
 IMMUTABLE
 SET search_path TO ''
AS $function$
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
end $function$;

CREATE OR REPLACE FUNCTION private.changed_page(page_id uuid, seen_version integer)
 RETURNS public.pages
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  page public.pages;
begin
  perform private.begin_content_edit();
  select * into page from public.pages where id = page_id for update;
  if not found then
    perform private.refuse('content_gone');
  elsif private.is_page_as_published(page) then
    return null;
  elsif page.version is distinct from seen_version then
    perform private.refuse('edit_conflict');
  end if;
  return page;
end $function$;

CREATE OR REPLACE FUNCTION private.check_address(wanted text, its_kind text, its_key text)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  facts jsonb := jsonb_build_object('address', wanted);
begin
  if wanted !~ '^[a-z0-9]+(-[a-z0-9]+)*$' or char_length(wanted) > 80 then perform private.refuse('address_invalid', facts); end if;
  if private.is_reserved_address(wanted) then perform private.refuse('address_reserved', facts); end if;
  perform private.refuse('address_in_use', facts) from private.addresses
  where address = wanted and not is_former and (kind, key) <> (its_kind, its_key);
end $function$;

CREATE OR REPLACE FUNCTION private.check_draft()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.check_address(wanted, 'live_pages', new.id::text) from unnest(array[new.address_en, new.address_es]) wanted;
  -- Every page of the site carries all published content.
  if tg_op = 'INSERT' and (select count(*) from public.pages) > 30 then
    perform private.refuse('too_many_pages', '{"most": 30}');
  end if;
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.claim_address(wanted text, its_kind text, its_key text)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  perform private.check_address(wanted, its_kind, its_key);
  insert into private.addresses (address, kind, key) values (wanted, its_kind, its_key)
  on conflict (address) do update set kind = excluded.kind, key = excluded.key, is_former = false;
end $function$;

CREATE OR REPLACE FUNCTION private.draft_of(page public.pages)
 RETURNS jsonb
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select to_jsonb(page) - '{id,position,version}'::text[]
$function$;

CREATE OR REPLACE FUNCTION private.follow_standing()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  update private.addresses set is_former = true where kind = 'live_pages' and key = new.id::text;
  perform private.claim_address(wanted, 'live_pages', new.id::text)
  from (values (new.address_en) union values (new.address_es)) own (wanted) where new.copy is not null;
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.holds_only_texts(given jsonb, limits jsonb)
 RETURNS boolean
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select not exists (
    select from jsonb_each(given)
    where jsonb_typeof(value) <> 'string' or char_length(value #>> '{}') > coalesce((limits ->> key)::integer, -1)
  )
$function$;

CREATE OR REPLACE FUNCTION private.is_day_or_blank(given text)
 RETURNS boolean
 LANGUAGE plpgsql
 IMMUTABLE
 SET search_path TO ''
AS $function$
begin
  return coalesce(given, '') = ''
    or given ~ '^2\d{3}-\d\d-\d\d$' and make_date(left(given, 4)::int, substr(given, 6, 2)::int, right(given, 2)::int) is not null;
exception when datetime_field_overflow then
  return false;
end $function$;

CREATE OR REPLACE FUNCTION private.is_ordered(kind public.content_kind)
 RETURNS boolean
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select kind in (
    'drinks', 'drink_options', 'menu_categories', 'choice_groups', 'programs', 'coaches', 'testimonials', 'impact_figures',
    'pages'
  )
$function$;

CREATE OR REPLACE FUNCTION private.is_section_item(item jsonb)
 RETURNS boolean
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select case when jsonb_typeof(item) = 'object' then
    private.holds_only_texts(item, '{
      "id": 36, "title_en": 200, "title_es": 200, "body_en": 2000, "body_es": 2000,
      "day": 10, "last_day": 10, "starts": 5, "ends": 5, "place": 200
    }')
    and private.is_day_or_blank(item ->> 'day') and private.is_day_or_blank(item ->> 'last_day')
    and coalesce(item ->> 'starts', '') ~ '^(([01]\d|2[0-3]):[0-5]\d)?$'
    and coalesce(item ->> 'ends', '') ~ '^(([01]\d|2[0-3]):[0-5]\d)?$'
  else false end
$function$;

CREATE OR REPLACE FUNCTION private.keep_page_slots()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  wanted text[] := array(
    select format('draft:%s:%s', new.id, part) from jsonb_array_elements_text(
      jsonb_build_array(new.id)
      || jsonb_path_query_array(new.sections, '$[*] ? (@.type == "picture").id')
      || jsonb_path_query_array(new.sections, '$[*] ? (@.type == "gallery").items[*].id')
    ) part
  );
begin
  delete from public.picture_slots where page_id = new.id and slot like 'draft:%' and slot <> all (wanted);
  insert into public.picture_slots (slot, art, page_id) select slot, '', new.id from unnest(wanted) slot
  on conflict (slot) do nothing;
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.page_files(page uuid, side text)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce(jsonb_object_agg(split_part(slot, ':', 3), media_file_id), '{}') from public.picture_slots
  where page_id = page and split_part(slot, ':', 1) = side and media_file_id is not null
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
    and s.slot not like 'draft:%'
$function$;

CREATE OR REPLACE FUNCTION private.text_in(language text, part jsonb, stem text)
 RETURNS text
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select private.in_language(language, part ->> (stem || '_en'), part ->> (stem || '_es'))
$function$;

CREATE OR REPLACE FUNCTION public.discard_page_draft(page_id uuid, seen_version integer)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  page public.pages := private.changed_page(page_id, seen_version);
  published jsonb := (select copy from public.live_pages where id = page.id);
  files jsonb := private.page_files(page.id, 'own');
begin
  if page.id is null then
    return;
  elsif published is null then
    perform private.refuse('edit_conflict');
  end if;
  perform private.change_content('pages', page.id::text, published, to_jsonb(page));
  update public.picture_slots s set media_file_id = (files ->> split_part(slot, ':', 3))::uuid
  where s.page_id = page.id and slot like 'draft:%' and media_file_id is distinct from (files ->> split_part(slot, ':', 3))::uuid;
end $function$;

CREATE OR REPLACE FUNCTION public.list_live_pages()
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.require_role('manager');
  return (
    select coalesce(jsonb_agg(jsonb_build_object(
      'id', id, 'path', private.in_both('/' || live.address_en, '/' || live.address_es),
      'hasChanges', not private.is_page_as_published(page)
    )), '[]') from public.pages page join public.live_pages live using (id) where copy is not null
  );
end $function$;

CREATE OR REPLACE FUNCTION public.list_picture_slots()
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.require_role('manager');
  return (
    select jsonb_agg(s.facts || jsonb_build_object('file', to_jsonb(f)) order by s.drink_position, s.coach_position, s.program_position, s.slot)
    from private.named_slots s left join public.media_files f on f.id = s.media_file_id
    -- The pictures of an owner's page are chosen in its draft.
    where s.slot not like 'own:%'
  );
end $function$;

CREATE OR REPLACE FUNCTION public.publish_page(page_id uuid, seen_version integer)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  page public.pages := private.changed_page(page_id, seen_version);
begin
  if page.id is null then
    return;
  end if;
  insert into public.live_pages (id, address_en, address_es, copy)
  values (page.id, page.address_en, page.address_es, private.draft_of(page))
  on conflict (id) do update set address_en = excluded.address_en, address_es = excluded.address_es, copy = excluded.copy;
  delete from public.picture_slots s where s.page_id = page.id and slot like 'own:%';
  insert into public.picture_slots (slot, art, page_id, media_file_id)
  select format('own:%s:%s', page.id, key), '', page.id, value::uuid from jsonb_each_text(private.page_files(page.id, 'draft'));
end $function$;

CREATE OR REPLACE FUNCTION public.unpublish_page(page_id uuid)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.begin_content_edit();
  update public.live_pages set copy = null where id = page_id and copy is not null;
  delete from public.picture_slots s where s.page_id = unpublish_page.page_id and slot like 'own:%';
end $function$;

create or replace view private.transfer_plan as
 WITH carried(turn, name, label) AS (
         VALUES (1,'public.business'::text,'Business details'::text), (1,'public.business_rules'::text,'Tax, points and booking rules'::text), (1,'public.booking_provider'::text,'Booking provider settings'::text), (1,'public.opening_hours'::text,'Days of opening hours'::text), (1,'public.holiday_hours'::text,'Holidays and closed days'::text), (1,'private.closures'::text,NULL::text), (1,'public.page_wording'::text,'Reworded texts'::text), (1,'public.page_layouts'::text,'Rearranged pages'::text), (1,'public.pages'::text,'Your own pages'::text), (2,'public.live_pages'::text,'Published pages'::text), (1,'public.brand'::text,'Colours, type and social links'::text), (1,'public.programs'::text,'Programs'::text), (1,'private.addresses'::text,NULL::text), (1,'public.menu_categories'::text,'Menu categories'::text), (1,'public.choice_groups'::text,'Groups of choices'::text), (2,'public.drinks'::text,'Drinks'::text), (2,'public.drink_options'::text,'Drink options'::text), (2,'public.coaches'::text,'Coaches'::text), (1,'public.testimonials'::text,'Testimonials'::text), (1,'public.impact_figures'::text,'Impact figures'::text), (1,'public.rooms'::text,'Rooms'::text), (1,'private.sample_originals'::text,NULL::text), (1,'private.launch_reviews'::text,'Launch reviews'::text), (3,'public.coach_availability'::text,'Coaches'' appointment hours'::text), (3,'public.class_series'::text,'Weekly classes'::text), (4,'public.classes'::text,'One-off and changed classes'::text), (5,'public.media_folders'::text,'Media folders'::text), (5,'public.media_files'::text,'Media files'::text), (6,'public.picture_slots'::text,'Placed pictures'::text)
        ), links(name, links) AS (
         VALUES ('public.coaches'::text,ARRAY['user_id'::text]), ('public.media_files'::text,ARRAY['uploaded_by'::text]), ('public.media_folders'::text,ARRAY['created_by'::text]), ('private.launch_reviews'::text,ARRAY['confirmed_by'::text])
        ), conditions(name, condition, reason) AS (
         VALUES ('public.media_files'::text,'t.trashed_at is null'::text,'Files in the trash'::text), ('public.classes'::text,'greatest(t.day, t.series_day) >= private.today() and not private.is_plain_week(t)'::text,'Dated classes that are past, or were only booked'::text)
        ), amendments(name, amendment) AS (
         VALUES ('private.sample_originals'::text,'jsonb_build_object(''original'', t.original - ''user_id'')'::text)
        ), counted(name, counted) AS (
         VALUES ('public.booking_provider'::text,'t.version > 1'::text), ('public.brand'::text,'t.version > 1'::text), ('public.picture_slots'::text,'t.media_file_id is not null'::text), ('public.classes'::text,'not private.is_plain_week(t)'::text)
        ), left_behind(name, fate, label, reason) AS (
         VALUES ('public.profiles'::text,'ignored'::text,NULL::text,'Accounts belong to the Auth service that made them.'::text), ('public.user_roles'::text,'ignored'::text,NULL::text,'Roles and pay rates belong to accounts.'::text), ('public.team_changes'::text,'ignored'::text,NULL::text,'The log of the trial''s accounts.'::text), ('public.coach_applications'::text,'ignored'::text,NULL::text,'An account''s own form. The coach that it made is carried.'::text), ('public.waivers'::text,'ignored'::text,NULL::text,'Each member accepts the waiver on the live site.'::text), ('public.studio_notices'::text,'ignored'::text,NULL::text,'Notices to the trial''s accounts.'::text), ('public.class_bookings'::text,'blocking'::text,'Class bookings'::text,'Practice by the trial''s accounts.'::text), ('public.appointments'::text,'blocking'::text,'Appointments'::text,'Practice by the trial''s accounts.'::text), ('private.closed_bookings'::text,'cleared'::text,NULL::text,'Part of a booking.'::text), ('private.closed_appointments'::text,'cleared'::text,NULL::text,'Part of an appointment.'::text), ('private.coach_students'::text,'cleared'::text,NULL::text,'A tally of bookings and appointments.'::text), ('public.challenges'::text,'kept'::text,'Challenges'::text,'Members'' private records.'::text), ('public.challenge_entries'::text,'ignored'::text,NULL::text,'Part of a challenge.'::text), ('public.challenge_photos'::text,'kept'::text,'Challenge photos'::text,'Members'' private records.'::text), ('public.marketing_consents'::text,'kept'::text,'Marketing consents'::text,'Only the trial''s own machine could give one.'::text), ('private.consent_attempts'::text,'ignored'::text,NULL::text,'A rate limit''s memory.'::text), ('public.sales'::text,'kept'::text,'Sales'::text,'Practice sales would stay in the tax figures for good.'::text), ('public.sale_lines'::text,'ignored'::text,NULL::text,'Part of a sale.'::text), ('public.refunds'::text,'kept'::text,'Refunds'::text,'They undo practice sales.'::text), ('public.refund_lines'::text,'ignored'::text,NULL::text,'Part of a refund.'::text), ('public.drawers'::text,'kept'::text,'Cash drawers'::text,'They count practice cash.'::text), ('public.cash_movements'::text,'ignored'::text,NULL::text,'Part of a drawer.'::text), ('public.point_balances'::text,'ignored'::text,NULL::text,'Earned on practice sales.'::text), ('private.abandoned_sales'::text,'ignored'::text,NULL::text,'Practice sales that were given up.'::text), ('private.hourly_takings'::text,'ignored'::text,NULL::text,'A tally of sales.'::text), ('private.daily_choices'::text,'ignored'::text,NULL::text,'A tally of sales.'::text), ('private.daily_drinks'::text,'ignored'::text,NULL::text,'A tally of sales.'::text), ('public.sold_out_drinks'::text,'cleared'::text,NULL::text,'The state of one day at the till.'::text), ('public.shifts'::text,'kept'::text,'Shifts'::text,'Practice hours would reach payroll.'::text), ('public.shift_breaks'::text,'ignored'::text,NULL::text,'Part of a shift.'::text), ('public.shift_corrections'::text,'ignored'::text,NULL::text,'Part of a shift.'::text), ('public.week_approvals'::text,'ignored'::text,NULL::text,'They approve practice hours.'::text), ('public.time_off_requests'::text,'kept'::text,'Time-off requests'::text,'They belong to the trial''s accounts.'::text), ('private.former_workers'::text,'ignored'::text,NULL::text,'Names on practice hours.'::text), ('private.former_media_paths'::text,'cleared'::text,NULL::text,'Only for screens that were open when a folder moved.'::text), ('private.content_revision'::text,'ignored'::text,NULL::text,'Each database counts its own edits. A transfer is one.'::text), ('private.static_host'::text,'ignored'::text,NULL::text,'How one project''s site is hosted.'::text), ('private.transfer_baseline'::text,'ignored'::text,NULL::text,'The transfer''s own record.'::text), ('private.transfer_batches'::text,'ignored'::text,NULL::text,'The transfer''s own record.'::text), ('private.transfer_bytes'::text,'ignored'::text,NULL::text,'The transfer''s own record.'::text)
        ), buckets(name, fate, condition, reason) AS (
         VALUES ('product-images'::text,'carried'::text,'private.is_in_library(t.bucket_id, t.name)'::text,'Bytes of files in the trash'::text), ('team-photos'::text,'carried'::text,'private.is_in_library(t.bucket_id, t.name)'::text,'Bytes of files in the trash'::text), ('marketing-materials'::text,'carried'::text,'private.is_in_library(t.bucket_id, t.name)'::text,'Bytes of files in the trash'::text), ('documents'::text,'carried'::text,'private.is_in_library(t.bucket_id, t.name)'::text,'Bytes of files in the trash'::text), ('challenge-photos'::text,'ignored'::text,NULL::text,'Members'' private records.'::text)
        )
 SELECT carried.name,
    false AS is_bucket,
    'carried'::private.transfer_fate AS fate,
    carried.turn,
    carried.label,
    conditions.reason,
    COALESCE(links.links, '{}'::text[]) AS links,
    COALESCE(conditions.condition, 'true'::text) AS condition,
    amendments.amendment,
    COALESCE(counted.counted, 'true'::text) AS counted
   FROM carried
     LEFT JOIN links USING (name)
     LEFT JOIN conditions USING (name)
     LEFT JOIN amendments USING (name)
     LEFT JOIN counted USING (name)
UNION ALL
 SELECT left_behind.name,
    false AS is_bucket,
    left_behind.fate::private.transfer_fate AS fate,
    NULL::integer AS turn,
    left_behind.label,
    left_behind.reason,
    '{}'::text[] AS links,
    'false'::text AS condition,
    NULL::text AS amendment,
    'true'::text AS counted
   FROM left_behind
UNION ALL
 SELECT buckets.name,
    true AS is_bucket,
    buckets.fate::private.transfer_fate AS fate,
    NULL::integer AS turn,
    NULL::text AS label,
    buckets.reason,
    '{}'::text[] AS links,
    COALESCE(buckets.condition, 'false'::text) AS condition,
    NULL::text AS amendment,
    'true'::text AS counted
   FROM buckets;

CREATE INDEX picture_slots_page_id_idx ON public.picture_slots USING btree (page_id);

CREATE OR REPLACE FUNCTION private.is_page_as_published(page public.pages)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select exists (select from public.live_pages live where live.id = page.id and live.copy = private.draft_of(page))
    and private.page_files(page.id, 'draft') = private.page_files(page.id, 'own')
$function$;

CREATE OR REPLACE FUNCTION private.is_section(section jsonb)
 RETURNS boolean
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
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
$function$;

CREATE OR REPLACE FUNCTION private.page_slot_name(slot text, page public.pages)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_object_agg(language, concat_ws(
    ' · ', private.in_language(language, page.name_en, page.name_es),
    nullif(private.text_in(language, part, 'heading') || private.text_in(language, part, 'title'), '')
  ))
  from unnest(array['en', 'es']) language,
    jsonb_path_query_first(page.sections, 'strict $.** ? (@.id == $id)', jsonb_build_object('id', split_part(slot, ':', 3))) part
$function$;

CREATE OR REPLACE FUNCTION private.sections_in(language text, sections jsonb)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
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
$function$;

create or replace view private.named_slots as
 SELECT s.media_file_id,
    d."position" AS drink_position,
    c."position" AS coach_position,
    s.slot,
    jsonb_build_object('slot', s.slot, 'kind', s.kind, 'name',
        CASE
            WHEN s.drink_id IS NOT NULL OR s.coach_id IS NOT NULL THEN jsonb_build_object('en', COALESCE(c.name, private.in_language('en'::text, d.name_en, d.name_es)), 'es', COALESCE(c.name, private.in_language('es'::text, d.name_en, d.name_es)))
            WHEN s.program IS NOT NULL THEN private.in_both(p.name_en, p.name_es)
            WHEN s.page_id IS NOT NULL THEN private.page_slot_name(s.slot, page.*)
            ELSE NULL::jsonb
        END) AS facts,
    p."position" AS program_position
   FROM public.picture_slots s
     LEFT JOIN public.drinks d ON d.id = s.drink_id
     LEFT JOIN public.coaches c ON c.id = s.coach_id
     LEFT JOIN public.programs p ON p.slug = s.program
     LEFT JOIN public.pages page ON page.id = s.page_id;

CREATE OR REPLACE FUNCTION private.published_pages(language text)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object('pages', coalesce(jsonb_agg(jsonb_build_object(
    'id', id, 'placement', copy ->> 'placement', 'slotPrefix', format('own:%s:', id),
    'name', private.text_in(language, copy, 'name'),
    'heading', private.text_in(language, copy, 'heading'),
    'lead', private.text_in(language, copy, 'lead'),
    'searchTitle', coalesce(nullif(private.text_in(language, copy, 'search_title'), ''), private.text_in(language, copy, 'name')),
    'searchDescription', coalesce(
      nullif(private.text_in(language, copy, 'search_description'), ''), private.text_in(language, copy, 'lead')
    ),
    'sections', private.sections_in(language, copy -> 'sections')
  ) || private.published_address('live_pages', id::text, private.text_in(language, copy, 'address')) order by position, id), '[]'))
  from public.live_pages join public.pages using (id) where copy is not null
$function$;

CREATE OR REPLACE FUNCTION public.published_content()
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select jsonb_object_agg(language, jsonb_build_object(
    'revision', public.content_revision(),
    'business', private.published_business(language),
    'rules', (
      select jsonb_build_object(
        'taxRatePpm', tax_rate_ppm, 'pointsPerDollar', points_per_dollar,
        'rewardPoints', reward_points, 'rewardCents', reward_cents,
        'cancelCutoffHours', cancel_cutoff_hours, 'bookingWindowDays', booking_window_days,
        'workweekStartsOn', workweek_starts_on
      ) from public.business_rules
    ),
    'booking', (
      select jsonb_build_object('providerHost', host, 'regionId', region_id, 'locationId', location_id)
      from public.booking_provider
    ),
    'coaches', private.published_coaches(language),
    'testimonials', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'author', author, 'detail', private.in_language(language, detail_en, detail_es),
        'quote', private.in_language(language, quote_en, quote_es), 'isSample', is_sample
      ) order by position, id), '[]') from public.testimonials where not is_hidden
    ),
    'impactFigures', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'amount', amount, 'suffix', suffix, 'label', private.in_language(language, label_en, label_es)
      ) order by position, id), '[]') from public.impact_figures
    ),
    'wording', (
      select coalesce(jsonb_object_agg(message, jsonb_build_object(
        'text', private.in_language(language, text_en, text_es),
        'changedOn', (changed_at at time zone (select time_zone from public.business))::date
      )), '{}') from public.page_wording
    ),
    'slots', private.published_slots(language)
  ) || private.published_menu(language) || private.published_programs(language) || private.published_brand()
    || private.published_layouts() || private.published_pages(language))
  from unnest(array['en', 'es']) as language
$function$;

alter table public.live_pages add constraint live_pages_pkey PRIMARY KEY (id);

alter table public.pages add constraint pages_check CHECK (btrim(name_en || name_es) <> ''::text);

alter table public.pages add constraint pages_heading_en_check CHECK (char_length(heading_en) <= 120);

alter table public.pages add constraint pages_heading_es_check CHECK (char_length(heading_es) <= 120);

alter table public.pages add constraint pages_lead_en_check CHECK (char_length(lead_en) <= 500);

alter table public.pages add constraint pages_lead_es_check CHECK (char_length(lead_es) <= 500);

alter table public.pages add constraint pages_name_en_check CHECK (char_length(name_en) <= 40);

alter table public.pages add constraint pages_name_es_check CHECK (char_length(name_es) <= 40);

alter table public.pages add constraint pages_pkey PRIMARY KEY (id);

alter table public.pages add constraint pages_placement_check CHECK (placement = ANY (ARRAY['header'::text, 'footer'::text, 'none'::text]));

alter table public.pages add constraint pages_search_description_en_check CHECK (char_length(search_description_en) <= 300);

alter table public.pages add constraint pages_search_description_es_check CHECK (char_length(search_description_es) <= 300);

alter table public.pages add constraint pages_search_title_en_check CHECK (char_length(search_title_en) <= 120);

alter table public.pages add constraint pages_search_title_es_check CHECK (char_length(search_title_es) <= 120);

alter table public.pages add constraint pages_sections_check CHECK (private.are_sections(id, sections));

alter table public.live_pages add constraint live_pages_id_fkey FOREIGN KEY (id) REFERENCES public.pages(id) ON DELETE CASCADE;

alter table public.picture_slots add constraint picture_slots_page_id_fkey FOREIGN KEY (page_id) REFERENCES public.pages(id) ON DELETE CASCADE;

CREATE TRIGGER check_draft AFTER INSERT OR UPDATE OF address_en, address_es ON public.pages FOR EACH ROW EXECUTE FUNCTION private.check_draft();

CREATE TRIGGER count_edit AFTER INSERT OR DELETE OR UPDATE ON public.live_pages FOR EACH ROW EXECUTE FUNCTION private.count_content_edit();

CREATE TRIGGER count_edit AFTER INSERT OR DELETE OR UPDATE ON public.pages FOR EACH ROW EXECUTE FUNCTION private.count_content_edit();

CREATE TRIGGER fill_addresses BEFORE INSERT OR UPDATE OF address_en, address_es ON public.live_pages FOR EACH ROW EXECUTE FUNCTION private.fill_addresses('id');

CREATE TRIGGER fill_addresses BEFORE INSERT OR UPDATE OF address_en, address_es ON public.pages FOR EACH ROW EXECUTE FUNCTION private.fill_addresses('id');

CREATE TRIGGER keep_addresses AFTER INSERT OR DELETE OR UPDATE OF address_en, address_es ON public.live_pages FOR EACH ROW EXECUTE FUNCTION private.keep_addresses('id');

CREATE TRIGGER keep_slots AFTER INSERT OR UPDATE OF sections ON public.pages FOR EACH ROW EXECUTE FUNCTION private.keep_page_slots();

CREATE TRIGGER next_version BEFORE UPDATE ON public.live_pages FOR EACH ROW EXECUTE FUNCTION private.next_version();

CREATE TRIGGER next_version BEFORE UPDATE ON public.pages FOR EACH ROW EXECUTE FUNCTION private.next_version();

CREATE TRIGGER record_change AFTER INSERT OR DELETE OR UPDATE ON public.live_pages FOR EACH ROW EXECUTE FUNCTION private.record_change();

CREATE TRIGGER record_change AFTER INSERT OR DELETE OR UPDATE ON public.pages FOR EACH ROW EXECUTE FUNCTION private.record_change();

CREATE TRIGGER standing AFTER UPDATE OF copy ON public.live_pages FOR EACH ROW WHEN ((old.copy IS NULL) <> (new.copy IS NULL)) EXECUTE FUNCTION private.follow_standing();

alter table public.live_pages enable row level security;

alter table public.pages enable row level security;

create policy "Managers read it" on public.live_pages for select to authenticated
  using (( SELECT private.has_role('manager'::public.app_role) AS has_role));

create policy "Managers read it" on public.pages for select to authenticated
  using (( SELECT private.has_role('manager'::public.app_role) AS has_role));

grant execute on function private.are_sections(uuid,jsonb) to service_role;

grant execute on function private.holds_only_texts(jsonb,jsonb) to service_role;

grant execute on function private.is_day_or_blank(text) to service_role;

grant execute on function private.is_section(jsonb) to service_role;

grant execute on function private.is_section_item(jsonb) to service_role;

grant execute on function public.discard_page_draft(uuid,integer) to authenticated;

grant execute on function public.list_live_pages() to authenticated;

grant execute on function public.publish_page(uuid,integer) to authenticated;

grant execute on function public.unpublish_page(uuid) to authenticated;

grant select on public.live_pages to authenticated;

grant all on public.live_pages to service_role;

grant select on public.pages to authenticated;

grant all on public.pages to service_role;
