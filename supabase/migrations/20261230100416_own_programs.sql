alter table public.classes alter column program drop not null;

alter table public.class_series alter column program drop not null;

create table private.addresses (
  address text not null,
  kind text not null,
  key text not null,
  is_former boolean not null default false
);

alter table public.class_series alter column program type text using program::text;

alter table public.coaches alter column programs type text[] using programs::text[];

alter table public.picture_slots add column program text;

alter table public.programs add column address_en text not null default ''::text;

alter table public.programs add column address_es text not null default ''::text;

alter table public.programs add column after_en text not null default ''::text;

alter table public.programs add column after_es text not null default ''::text;

alter table public.programs add column arrive_en text not null default ''::text;

alter table public.programs add column arrive_es text not null default ''::text;

alter table public.programs add column audience_en text not null default ''::text;

alter table public.programs add column audience_es text not null default ''::text;

alter table public.programs add column benefits jsonb not null default '[]'::jsonb;

alter table public.programs add column bring_en text not null default ''::text;

alter table public.programs add column bring_es text not null default ''::text;

alter table public.programs add column button_en text not null default ''::text;

alter table public.programs add column button_es text not null default ''::text;

alter table public.programs add column caution_en text not null default ''::text;

alter table public.programs add column caution_es text not null default ''::text;

alter table public.programs add column choice_en text not null default ''::text;

alter table public.programs add column choice_es text not null default ''::text;

alter table public.programs add column class_types jsonb not null default '[]'::jsonb;

alter table public.programs add column closing_en text not null default ''::text;

alter table public.programs add column closing_es text not null default ''::text;

alter table public.programs add column eyebrow_en text not null default ''::text;

alter table public.programs add column eyebrow_es text not null default ''::text;

alter table public.programs add column figures jsonb not null default '[]'::jsonb;

alter table public.programs add column hue text not null default 'blue'::text;

alter table public.programs add column lead_en text not null default ''::text;

alter table public.programs add column lead_es text not null default ''::text;

alter table public.programs add column promise_en text not null default ''::text;

alter table public.programs add column promise_es text not null default ''::text;

alter table public.programs add column teaser_en text not null default ''::text;

alter table public.programs add column teaser_es text not null default ''::text;

alter table public.programs add column title_en text not null default ''::text;

alter table public.programs add column title_es text not null default ''::text;

alter table public.coaches alter column programs drop default;
alter table public.coaches alter column programs set default '{}'::text[];

CREATE OR REPLACE PROCEDURE private.address_table(IN pages regclass, IN key_column text)
 LANGUAGE plpgsql
 SET search_path TO ''
AS $procedure$
begin
  execute format(
    'alter table %s add column address_en text not null default '''', add column address_es text not null default ''''', pages);
  execute format(
    'create trigger fill_addresses before insert or update of address_en, address_es on %s
      for each row execute function private.fill_addresses(%L)', pages, key_column);
  execute format(
    'create trigger keep_addresses after insert or delete or update of address_en, address_es on %s
      for each row execute function private.keep_addresses(%L)', pages, key_column);
end $procedure$;

CREATE OR REPLACE FUNCTION private.claim_address(wanted text, its_kind text, its_key text)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  facts jsonb := jsonb_build_object('address', wanted);
begin
  if wanted !~ '^[a-z0-9]+(-[a-z0-9]+)*$' or char_length(wanted) > 80 then perform private.refuse('address_invalid', facts); end if;
  if private.is_reserved_address(wanted) then perform private.refuse('address_reserved', facts); end if;
  insert into private.addresses as held (address, kind, key) values (wanted, its_kind, its_key)
  on conflict (address) do update set kind = excluded.kind, key = excluded.key, is_former = false where held.is_former;
  if not found then perform private.refuse('address_in_use', facts); end if;
end $function$;

CREATE OR REPLACE FUNCTION private.end_program()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.hold_timetable(true);
  perform private.end_series(id, private.today()) from public.class_series where program = old.slug order by first_day;
  perform private.call_off_class(id) from private.stored_classes where program = old.slug and starts_at > now() and not is_cancelled;
  update public.coaches set programs = array_remove(programs, old.slug) where old.slug = any (programs);
  update public.coach_applications set classes = (
    select jsonb_agg(case when class ->> 'program' = old.slug then class || '{"program": ""}' else class end order by place)
    from jsonb_array_elements(classes) with ordinality offered (class, place)
  ) where classes @> jsonb_build_array(jsonb_build_object('program', old.slug));
  return old;
end $function$;

CREATE OR REPLACE FUNCTION private.fill_addresses()
 RETURNS trigger
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  new.address_en := coalesce(nullif(new.address_en, ''), nullif(new.address_es, ''), to_jsonb(new) ->> tg_argv[0]);
  new.address_es := coalesce(nullif(new.address_es, ''), new.address_en);
  return new;
end $function$;

CREATE OR REPLACE FUNCTION private.is_entry_list(entries jsonb, parts text[], most integer)
 RETURNS boolean
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select case when jsonb_typeof(entries) = 'array' then jsonb_array_length(entries) <= most and not exists (
    select from jsonb_array_elements(entries) entry
    where entry is distinct from (
      select jsonb_object_agg(name, entry -> name) from unnest(parts) part, unnest(array[part || '_en', part || '_es']) name
      where jsonb_typeof(entry -> name) = 'string' and char_length(entry ->> name) <= 20000
      having count(*) = 2 * cardinality(parts)
    )
  ) else false end
$function$;

CREATE OR REPLACE FUNCTION private.is_reserved_address(address text)
 RETURNS boolean
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select address in (
    '404', 'about', 'account', 'assets', 'auth', 'cdn-cgi', 'challenge', 'class-schedule', 'coaches', 'consent', 'contact',
    'en', 'es', 'functions', 'graphql', 'healthz', 'inbox', 'index', 'media', 'menu', 'offline', 'order', 'our-coaches',
    'preview', 'pricing', 'privacy-policy', 'realtime', 'remotes', 'rest', 'staff', 'storage', 'studio'
  )
$function$;

CREATE OR REPLACE FUNCTION private.keep_addresses()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  its_key text := to_jsonb(coalesce(new, old)) ->> tg_argv[0];
begin
  if tg_op = 'DELETE' then
    delete from private.addresses where kind = tg_table_name and key = its_key;
  else
    update private.addresses set is_former = true where kind = tg_table_name and key = its_key;
    perform private.claim_address(wanted, tg_table_name, its_key) from (values (new.address_en) union values (new.address_es)) own (wanted);
  end if;
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.keep_known_programs()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  new.programs := private.known_programs(new.programs);
  return new;
end $function$;

CREATE OR REPLACE FUNCTION private.keep_program_slot()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  insert into public.picture_slots (slot, art, program) values ('program:' || new.slug, '', new.slug);
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.known_programs(slugs text[])
 RETURNS text[]
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select array(select slug from unnest(slugs) with ordinality given (slug, place) join public.programs using (slug) order by place)
$function$;

CREATE OR REPLACE FUNCTION private.planned_class(base jsonb, details jsonb)
 RETURNS public.classes
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  plan public.classes := jsonb_populate_record(
    null::public.classes, base || (details - '{id,series_id,series_day,is_cancelled}'::text[]) || '{"is_sample": false}');
begin
  if (plan.day + plan.start_time) at time zone private.time_zone() <= now() then perform private.refuse('time_in_past'); end if;
  if plan.day > private.today() + 730 then perform private.refuse('too_far_ahead'); end if;
  if extract(epoch from plan.start_time) / 60 + plan.minutes > 1440 then perform private.refuse('past_midnight'); end if;
  if plan.day in (select day from private.closed_days) then perform private.refuse('day_closed'); end if;
  if plan.room_id in (select id from public.rooms where is_retired) then perform private.refuse('room_removed'); end if;
  if plan.program is not null and private.known_programs(array[plan.program]) = '{}' then perform private.refuse('program_removed'); end if;
  plan.substitute_id := nullif(plan.substitute_id, plan.coach_id);
  return plan;
end $function$;

CREATE OR REPLACE FUNCTION private.published_address(its_kind text, its_key text, own text)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object('path', '/' || own, 'otherPaths', array(
    select '/' || address from private.addresses where kind = its_kind and key = its_key and address <> own order by address
  ))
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
  where not coalesce(d.is_hidden, p.is_hidden, false) and coalesce(c.is_published, true) and (s.art <> '' or f.id is not null)
$function$;

CREATE OR REPLACE FUNCTION private.texts_in_language(language text, item jsonb)
 RETURNS jsonb
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select jsonb_object_agg(part, private.in_language(language, item ->> name, item ->> (part || '_es')))
  from jsonb_object_keys(item) name, left(name, -3) part where name like '%\_en'
$function$;

CREATE OR REPLACE FUNCTION public.complete_coach_onboarding(answers jsonb, seen jsonb DEFAULT NULL::jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  me uuid := private.require_role('coach');
  fault text;
  coach public.coaches;
begin
  perform pg_advisory_xact_lock(hashtext('coach slugs'));
  perform from public.coaches where user_id = me for no key update;
  if seen is not null then
    perform private.require_unchanged(private.answers_of(me), private.tidy_answers(answers), seen);
    answers := private.answers_of(me) || answers;
  end if;
  fault := private.application_fault(answers);
  if fault is not null then perform private.refuse(fault); end if;
  insert into public.coaches (user_id, slug, name, position)
  select me, private.free_coach_slug(full_name), full_name, (select coalesce(max(position), 0) + 1 from public.coaches)
  from public.profiles,
    coalesce(nullif(btrim(first_name || ' ' || last_name), ''), nullif(btrim(display_name), ''), 'Coach') full_name
  where id = me and private.my_coach_id() is null;

  select * into coach from public.coaches where user_id = me;
  coach.title_en := btrim(coalesce(answers ->> 'titleEn', ''));
  coach.title_es := btrim(coalesce(answers ->> 'titleEs', ''));
  coach.bio_en := btrim(coalesce(answers ->> 'bioEn', ''));
  coach.bio_es := btrim(coalesce(answers ->> 'bioEs', ''));
  coach.specialties_en := private.list_of(answers -> 'specialtiesEn');
  coach.specialties_es := private.list_of(answers -> 'specialtiesEs');
  coach.certifications := private.list_of(answers -> 'certifications');
  coach.programs := private.known_programs(private.list_of(answers -> 'programs'));
  -- Writing the same values would republish the site, and put a manager's open editor in conflict.
  update public.coaches k set
    title_en = coach.title_en, title_es = coach.title_es, bio_en = coach.bio_en, bio_es = coach.bio_es,
    specialties_en = coach.specialties_en, specialties_es = coach.specialties_es,
    certifications = coach.certifications, programs = coach.programs
  where k.id = coach.id and k is distinct from coach;
  perform public.set_availability(coach.id, answers -> 'availability');

  insert into public.coach_applications as a (user_id, status, phone, classes, agreed_at)
  values (me, case when coach.is_published then 'approved' else 'submitted' end, answers ->> 'phone', answers -> 'classes', now())
  on conflict (user_id) do update set status = excluded.status, phone = excluded.phone, classes = excluded.classes,
    agreed_at = coalesce(a.agreed_at, now()), draft = null, draft_seen = null, step = 1, feedback = '';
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
  );
end $function$;

CREATE OR REPLACE FUNCTION public.studio_overview()
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.require_role('manager');
  select jsonb_build_object(
    'rooms', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'name', private.in_both(name_en, name_es), 'nameEn', name_en, 'nameEs', name_es
      ) order by name_en, name_es), '[]') from public.rooms where not is_retired
    ),
    'programs', (
      select coalesce(jsonb_agg(jsonb_build_object('slug', slug, 'name', private.in_both(name_en, name_es)) order by position, slug), '[]')
      from public.programs
    ),
    'coaches', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', k.id, 'name', k.name, 'slug', k.slug, 'isPublished', k.is_published, 'status', a.status,
        'answers', private.answers_of(k.user_id), 'availability', private.availability_of(k.id)
      ) order by k.position, k.slug), '[]')
      from public.coaches k left join public.coach_applications a using (user_id)
    ),
    'appointments', private.appointments_with(null),
    'closedDays', private.closed_between(private.today(), 'infinity'),
    'hasSample', private.has_sample_timetable(),
    'uncovered', (
      select count(*) from private.timetable(private.today(), private.last_bookable_day()) c
      where private.needs_cover(c) and (select private.is_booking_built_in())
    )
  )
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
            ELSE NULL::jsonb
        END) AS facts,
    p."position" AS program_position
   FROM public.picture_slots s
     LEFT JOIN public.drinks d ON d.id = s.drink_id
     LEFT JOIN public.coaches c ON c.id = s.coach_id
     LEFT JOIN public.programs p ON p.slug = s.program;

create or replace view private.transfer_plan as
 WITH carried(turn, name, label) AS (
         VALUES (1,'public.business'::text,'Business details'::text), (1,'public.business_rules'::text,'Tax, points and booking rules'::text), (1,'public.booking_provider'::text,'Booking provider settings'::text), (1,'public.opening_hours'::text,'Days of opening hours'::text), (1,'public.holiday_hours'::text,'Holidays and closed days'::text), (1,'private.closures'::text,NULL::text), (1,'public.page_wording'::text,'Reworded texts'::text), (1,'public.page_layouts'::text,'Rearranged pages'::text), (1,'public.brand'::text,'Colours, type and social links'::text), (1,'public.programs'::text,'Programs'::text), (1,'private.addresses'::text,NULL::text), (1,'public.menu_categories'::text,'Menu categories'::text), (1,'public.choice_groups'::text,'Groups of choices'::text), (2,'public.drinks'::text,'Drinks'::text), (2,'public.drink_options'::text,'Drink options'::text), (2,'public.coaches'::text,'Coaches'::text), (1,'public.testimonials'::text,'Testimonials'::text), (1,'public.impact_figures'::text,'Impact figures'::text), (1,'public.rooms'::text,'Rooms'::text), (1,'private.sample_originals'::text,NULL::text), (1,'private.launch_reviews'::text,'Launch reviews'::text), (3,'public.coach_availability'::text,'Coaches'' appointment hours'::text), (3,'public.class_series'::text,'Weekly classes'::text), (4,'public.classes'::text,'One-off and changed classes'::text), (5,'public.media_folders'::text,'Media folders'::text), (5,'public.media_files'::text,'Media files'::text), (6,'public.picture_slots'::text,'Placed pictures'::text)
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

alter table public.picture_slots add constraint picture_slots_program_key UNIQUE (program);

alter table public.programs add constraint programs_after_en_check CHECK (char_length(after_en) <= 20000);

alter table public.programs add constraint programs_after_es_check CHECK (char_length(after_es) <= 20000);

alter table public.programs add constraint programs_arrive_en_check CHECK (char_length(arrive_en) <= 20000);

alter table public.programs add constraint programs_arrive_es_check CHECK (char_length(arrive_es) <= 20000);

alter table public.programs add constraint programs_audience_en_check CHECK (char_length(audience_en) <= 20000);

alter table public.programs add constraint programs_audience_es_check CHECK (char_length(audience_es) <= 20000);

alter table public.programs add constraint programs_benefits_check CHECK (private.is_entry_list(benefits, '{title,body}'::text[], 12));

alter table public.programs add constraint programs_bring_en_check CHECK (char_length(bring_en) <= 20000);

alter table public.programs add constraint programs_bring_es_check CHECK (char_length(bring_es) <= 20000);

alter table public.programs add constraint programs_button_en_check CHECK (char_length(button_en) <= 20000);

alter table public.programs add constraint programs_button_es_check CHECK (char_length(button_es) <= 20000);

alter table public.programs add constraint programs_caution_en_check CHECK (char_length(caution_en) <= 20000);

alter table public.programs add constraint programs_caution_es_check CHECK (char_length(caution_es) <= 20000);

alter table public.programs add constraint programs_choice_en_check CHECK (char_length(choice_en) <= 20000);

alter table public.programs add constraint programs_choice_es_check CHECK (char_length(choice_es) <= 20000);

alter table public.programs add constraint programs_class_types_check CHECK (private.is_entry_list(class_types, '{name,tag,body}'::text[], 12));

alter table public.programs add constraint programs_closing_en_check CHECK (char_length(closing_en) <= 20000);

alter table public.programs add constraint programs_closing_es_check CHECK (char_length(closing_es) <= 20000);

alter table public.programs add constraint programs_eyebrow_en_check CHECK (char_length(eyebrow_en) <= 20000);

alter table public.programs add constraint programs_eyebrow_es_check CHECK (char_length(eyebrow_es) <= 20000);

alter table public.programs add constraint programs_figures_check CHECK (private.is_entry_list(figures, '{value,label}'::text[], 4));

alter table public.programs add constraint programs_hue_check CHECK (hue = ANY (ARRAY['pink'::text, 'red'::text, 'orange'::text, 'yellow'::text, 'lime'::text, 'green'::text, 'teal'::text, 'sky'::text, 'blue'::text, 'violet'::text, 'orchid'::text, 'clay'::text]));

alter table public.programs add constraint programs_lead_en_check CHECK (char_length(lead_en) <= 20000);

alter table public.programs add constraint programs_lead_es_check CHECK (char_length(lead_es) <= 20000);

alter table public.programs add constraint programs_promise_en_check CHECK (char_length(promise_en) <= 20000);

alter table public.programs add constraint programs_promise_es_check CHECK (char_length(promise_es) <= 20000);

alter table public.programs add constraint programs_teaser_en_check CHECK (char_length(teaser_en) <= 20000);

alter table public.programs add constraint programs_teaser_es_check CHECK (char_length(teaser_es) <= 20000);

alter table public.programs add constraint programs_title_en_check CHECK (char_length(title_en) <= 20000);

alter table public.programs add constraint programs_title_es_check CHECK (char_length(title_es) <= 20000);

alter table public.picture_slots add constraint picture_slots_program_fkey FOREIGN KEY (program) REFERENCES public.programs(slug) ON DELETE CASCADE;

CREATE TRIGGER end_program BEFORE DELETE ON public.programs FOR EACH ROW EXECUTE FUNCTION private.end_program();

CREATE TRIGGER fill_addresses BEFORE INSERT OR UPDATE OF address_en, address_es ON public.programs FOR EACH ROW EXECUTE FUNCTION private.fill_addresses('slug');

CREATE TRIGGER keep_addresses AFTER INSERT OR DELETE OR UPDATE OF address_en, address_es ON public.programs FOR EACH ROW EXECUTE FUNCTION private.keep_addresses('slug');

CREATE TRIGGER keep_known_programs BEFORE INSERT OR UPDATE OF programs ON public.coaches FOR EACH ROW EXECUTE FUNCTION private.keep_known_programs();

CREATE TRIGGER keep_slot AFTER INSERT ON public.programs FOR EACH ROW EXECUTE FUNCTION private.keep_program_slot();

CREATE OR REPLACE FUNCTION private.application_fault(answers jsonb)
 RETURNS text
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select case
    when coalesce(answers ->> 'phone', '') !~ '^\+[1-9]\d{6,14}$' then 'phone_invalid'
    when concat(answers ->> 'bioEn', answers ->> 'bioEs') !~ '\S' then 'bio_required'
    when private.known_programs(private.list_of(answers -> 'programs')) = '{}' and has_programs then 'class_types_required'
    when coalesce(jsonb_array_length(answers -> 'classes'), 0) = 0 then 'classes_required'
    when exists (
      select from jsonb_array_elements(answers -> 'classes') class
      where coalesce(class ->> 'name', '') !~ '\S' or coalesce(class ->> 'description', '') !~ '\S'
        or has_programs and private.known_programs(array[class ->> 'program']) = '{}'
        or concat(class ->> 'starts', class ->> 'ends') !~ '^(([01]\d|2[0-3]):[0-5]\d){0,2}$'
    ) then 'missing_information'
    when coalesce(jsonb_array_length(answers -> 'availability'), 0) = 0 then 'availability_required'
    when answers -> 'agrees' is distinct from 'true' then 'agreement_required'
    when octet_length(answers::text) > 100000
      or greatest(char_length(answers ->> 'bioEn'), char_length(answers ->> 'bioEs')) > 4000
      or greatest(char_length(answers ->> 'titleEn'), char_length(answers ->> 'titleEs')) > 120
    then 'answers_too_long'
  end
  from (select exists (select from public.programs where not is_hidden) as has_programs) studio
$function$;

CREATE OR REPLACE FUNCTION private.entries_in_language(language text, entries jsonb)
 RETURNS jsonb
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select coalesce(jsonb_agg(private.texts_in_language(language, entry) order by place), '[]')
  from jsonb_array_elements(entries) with ordinality listed (entry, place)
$function$;

CREATE OR REPLACE FUNCTION private.published_programs(language text)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object('programs', coalesce(jsonb_agg(
    (texts - 'address') || private.published_address('programs', slug, texts ->> 'address') || jsonb_build_object(
      'slug', slug, 'hue', hue,
      'figures', private.entries_in_language(language, figures),
      'benefits', private.entries_in_language(language, benefits),
      'classTypes', private.entries_in_language(language, class_types)
    ) order by position, slug
  ), '[]'))
  from public.programs p, private.texts_in_language(language, to_jsonb(p)) texts where not is_hidden
$function$;

alter table private.addresses add constraint addresses_pkey PRIMARY KEY (address);

alter table private.addresses enable row level security;

grant execute on function private.is_entry_list(jsonb,text[],integer) to service_role;

drop function private.timetable(date,date);

drop function private.repeat_until(private.stored_classes,date);

drop function private.needs_cover(private.stored_classes);

drop function private.lock_upcoming_class(uuid);

drop function private.lock_class(uuid);

drop function private.held_classes(uuid,date,date);

drop function private.give_back_seats(private.stored_classes);

drop function private.follow_change(private.stored_classes,public.class_series,jsonb,uuid,integer);

drop function private.find_class(uuid);

drop function private.effects_on(private.held_places[]);

drop function private.editable_class(private.stored_classes);

drop function private.describe_class_to_staff(private.stored_classes);

drop function private.describe_class_to(uuid,private.stored_classes);

drop function private.describe_class(private.stored_classes);

drop function private.change_following(private.stored_classes,public.classes,jsonb);

drop function private.cancel_by_for(uuid,private.stored_classes);

drop view private.held_places;

drop view private.stored_classes;

alter table public.classes alter column program type text using program::text;

create view private.stored_classes as
 SELECT id,
    program,
    name_en,
    name_es,
    description_en,
    description_es,
    coach_id,
    room_id,
    capacity,
    start_time,
    minutes,
    is_sample,
    day,
    series_id,
    series_day,
    substitute_id,
    is_cancelled,
    COALESCE(substitute_id, coach_id) AS teacher_id,
    ((day + start_time) AT TIME ZONE (( SELECT private.time_zone() AS time_zone))) AS starts_at,
    ((day + start_time) AT TIME ZONE (( SELECT private.time_zone() AS time_zone))) + make_interval(mins => minutes) AS ends_at,
    is_cancelled OR (day IN ( SELECT closed_days.day
           FROM private.closed_days)) AND NOT private.began_before_closing(day, start_time) AS is_off
   FROM public.classes c;

drop type public.program;

CREATE OR REPLACE FUNCTION private.cancel_by_for(person uuid, c private.stored_classes)
 RETURNS timestamp with time zone
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select case when exists (
    select from public.class_bookings where class_id = c.id and user_id = person and status = 'booked' and excused_at > cut_off
  ) then c.starts_at else cut_off end
  from private.cancel_by(c.starts_at) cut_off
$function$;

CREATE OR REPLACE FUNCTION private.change_following(class private.stored_classes, plan public.classes, changes jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  next_week date := case when changes ? 'day' then plan.day end;
  run public.class_series;
  changed public.class_series;
  shift integer;
begin
  perform private.split_run(each_run, class.series_day) from private.runs_of(class.series_id) each_run;
  plan.series_id := (select series_id from public.classes where id = class.id);
  for run in select * from private.runs_from(class.series_id, class.series_day) order by first_day loop
    changed := jsonb_populate_record(run, changes);
    shift := coalesce(next_week - run.first_day, 0);
    changed.is_sample := shift = 0 and private.stays_sample(to_jsonb(run), changes);
    if shift = 0 then
      update public.class_series set
        program = changed.program, name_en = changed.name_en, name_es = changed.name_es, description_en = changed.description_en,
        description_es = changed.description_es, coach_id = changed.coach_id, room_id = changed.room_id,
        capacity = changed.capacity, start_time = changed.start_time, minutes = changed.minutes, is_sample = changed.is_sample
      where id = run.id;
    else
      update public.class_series set last_day = first_day - 1 where id = run.id;
      changed.id := private.start_run(private.next_run_id(run.id, false), to_jsonb(changed), next_week, run.last_day + shift);
    end if;
    perform private.tell_coaches(private.class_from(run, run.first_day), changes || jsonb_build_object('day', run.first_day + shift), true);
    perform private.follow_change(week, run, changes, changed.id, shift) from private.stored_classes week
    where week.series_id = run.id and week.id <> class.id and (week.series_day <= coalesce(run.last_day, 'infinity') or not week.is_cancelled);
    if run.id = plan.series_id then
      plan.series_id := changed.id;
      plan.series_day := plan.series_day + shift;
    end if;
    next_week := next_week + 7 * ((run.last_day - run.first_day) / 7 + 1);
  end loop;
  perform private.rewrite_class(plan);
end $function$;

CREATE OR REPLACE FUNCTION private.describe_class(c private.stored_classes)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object(
    'id', c.id, 'program', c.program, 'day', c.day, 'startsAt', c.starts_at, 'endsAt', c.ends_at, 'minutes', c.minutes,
    'name', private.in_both(c.name_en, c.name_es), 'description', private.in_both(c.description_en, c.description_es),
    'room', (select private.in_both(name_en, name_es) from public.rooms where id = c.room_id),
    'coach', (select jsonb_build_object('id', id, 'name', name) from public.coaches where id = c.teacher_id and is_published),
    'hasSubstitute', c.substitute_id is not null, 'isCancelled', c.is_off, 'isSample', c.is_sample,
    'capacity', c.capacity, 'booked', private.head_count(c.id, 'booked'), 'waiting', private.head_count(c.id, 'waiting')
  )
$function$;

CREATE OR REPLACE FUNCTION private.describe_class_to(person uuid, c private.stored_classes)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select private.describe_class(c)
    || jsonb_build_object('cancelBy', private.cancel_by_for(person, c), 'place', private.place_in(c.id, person))
$function$;

CREATE OR REPLACE FUNCTION private.editable_class(c private.stored_classes)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select private.as_added(to_jsonb(c), c.series_id is not null, private.last_day_of(c.series_id)) - 'is_weekly'
    || jsonb_build_object('substitute_id', c.substitute_id)
$function$;

CREATE OR REPLACE FUNCTION private.find_class(wanted uuid)
 RETURNS private.stored_classes
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  class private.stored_classes;
  its_day date;
begin
  select * into class from private.stored_classes where id = wanted;
  if found then return class; end if;
  begin
    its_day := to_date(right(wanted::text, 8), 'YYYYMMDD');
  exception when data_exception then
    perform private.refuse('class_not_found');
  end;
  select * into class from private.timetable(its_day, its_day) where id = wanted;
  if not found then perform private.refuse('class_not_found'); end if;
  return class;
end $function$;

CREATE OR REPLACE FUNCTION private.follow_change(week private.stored_classes, run public.class_series, changes jsonb, new_run uuid, shift integer)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  plan public.classes := jsonb_populate_record(null::public.classes, to_jsonb(week) || (
    select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(changes) where to_jsonb(week) -> key = to_jsonb(run) -> key));
begin
  plan.series_id := new_run;
  plan.series_day := week.series_day + shift;
  plan.substitute_id := nullif(plan.substitute_id, plan.coach_id);
  if week.day = week.series_day then plan.day := plan.series_day; end if;
  if week.is_cancelled or week.starts_at <= now() then
    update public.classes set series_id = plan.series_id, series_day = plan.series_day where id = week.id;
  elsif plan.day <> week.day and exists (select from private.closed_days where day in (week.day, plan.day))
    and exists (select from public.class_bookings where class_id = week.id)
  then
    -- Its members' notices and history must name the date that they booked.
    perform private.call_off_class(week.id);
  else
    perform private.rewrite_class(plan);
  end if;
end $function$;

CREATE OR REPLACE FUNCTION private.give_back_seats(class private.stored_classes)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  update public.class_bookings b
  set status = case when owed.place <= class.capacity then 'booked' else 'waiting' end::public.booking_status
  from (
    select user_id, row_number() over (order by was.status, turn) as place
    from private.closed_bookings was join public.class_bookings using (class_id, user_id) join public.profiles p on p.id = user_id
    where was.day = class.day and class_id = class.id and p.deactivated_at is null
  ) owed
  where b.class_id = class.id and b.user_id = owed.user_id and b.status = 'class-cancelled';
  select private.tell_class(class.id, 'class-restored');
$function$;

CREATE OR REPLACE FUNCTION private.held_classes(person uuid, from_day date, to_day date)
 RETURNS SETOF private.stored_classes
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select * from private.stored_classes c
  where c.day between from_day and to_day
    and (select status from public.class_bookings where class_id = c.id and user_id = person) in ('booked', 'waiting')
$function$;

CREATE OR REPLACE FUNCTION private.lock_class(wanted uuid)
 RETURNS private.stored_classes
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  insert into public.classes
  select * from jsonb_populate_record(null::public.classes, to_jsonb(private.find_class(wanted)))
  on conflict do nothing;
  perform from public.classes where id = wanted for update;
  return private.find_class(wanted);
end $function$;

CREATE OR REPLACE FUNCTION private.lock_upcoming_class(wanted uuid)
 RETURNS private.stored_classes
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  class private.stored_classes;
begin
  perform private.hold_timetable(true);
  class := private.lock_class(wanted);
  if class.starts_at <= now() then perform private.refuse('class_started'); end if;
  return class;
end $function$;

CREATE OR REPLACE FUNCTION private.needs_cover(c private.stored_classes)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select not c.is_off and c.starts_at > now() and (c.teacher_id is null or private.is_coach_away(c.teacher_id, c.day))
$function$;

CREATE OR REPLACE FUNCTION private.repeat_until(class private.stored_classes, new_end date)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  is_sooner boolean := coalesce(new_end, 'infinity') < coalesce(private.last_day_of(class.series_id), 'infinity');
  last_run public.class_series;
  first_added date;
begin
  if new_end < class.series_day then perform private.refuse('ends_before_class'); end if;
  if is_sooner then perform private.end_series(id, new_end + 1) from private.runs_of(class.series_id) order by first_day; end if;
  select * into last_run from private.runs_from(class.series_id, '-infinity') order by last_day desc nulls first limit 1;
  if last_run.last_day is null then return; end if;
  first_added := private.week_from(last_run, greatest(last_run.last_day, private.today()) + 1);
  if first_added > new_end then
    update public.class_series set last_day = new_end where id = last_run.id;
  elsif not is_sooner then
    perform private.start_run(private.next_run_id(last_run.id, false), to_jsonb(last_run), first_added, new_end);
    perform private.refuse_clashes(last_run.id, first_added);
    perform private.tell_of_new_class(private.class_from(last_run, first_added), true);
  end if;
end $function$;

CREATE OR REPLACE FUNCTION private.timetable(from_day date, to_day date)
 RETURNS SETOF private.stored_classes
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select * from private.stored_classes where day between from_day and to_day
  union all
  select (left(s.id::text, 28) || to_char(w.day, 'YYYYMMDD'))::uuid, s.program, s.name_en, s.name_es,
    s.description_en, s.description_es, s.coach_id, s.room_id, s.capacity, s.start_time, s.minutes, s.is_sample,
    w.day, s.id, w.day, null, false, s.coach_id,
    (w.day + s.start_time) at time zone (select private.time_zone()),
    (w.day + s.start_time) at time zone (select private.time_zone()) + make_interval(mins => s.minutes),
    w.day in (select day from private.closed_days) and not private.began_before_closing(w.day, s.start_time)
  from public.class_series s
  cross join lateral (
    select s.first_day + 7 * week as day
    from generate_series(greatest(0, (from_day - s.first_day) / 7), (least(to_day, s.last_day) - s.first_day) / 7) as week
  ) w
  where w.day between from_day and least(to_day, s.last_day)
    -- One look-up a week. Given `not exists`, the planner reads every class ever held into a hash.
    and (select c.id from public.classes c where c.series_id = s.id and c.series_day = w.day) is null
$function$;

create view private.held_places as
 SELECT id,
    user_id,
    name,
    starts_at,
    minutes,
    room_id,
    is_owed,
    (starts_at AT TIME ZONE (( SELECT private.time_zone() AS time_zone))) AS starts,
    ( SELECT private.is_booking_built_in() AS is_booking_built_in) AS is_built_in
   FROM ( SELECT c.id,
            b.user_id,
            private.in_both(c.name_en, c.name_es) AS name,
            c.starts_at,
            c.minutes,
            c.room_id,
            b.status = 'class-cancelled'::public.booking_status AS is_owed
           FROM private.stored_classes c
             JOIN public.class_bookings b ON b.class_id = c.id
          WHERE c.day >= ((( SELECT private.today() AS today)) - 2) AND ((b.status = ANY (ARRAY['booked'::public.booking_status, 'waiting'::public.booking_status])) OR ((b.class_id, b.user_id) IN ( SELECT owed_places.class_id,
                    owed_places.user_id
                   FROM private.owed_places)))
        UNION ALL
         SELECT appointments.id,
            appointments.user_id,
            NULL::jsonb AS name,
            appointments.starts_at,
            60 AS minutes,
            NULL::uuid AS room_id,
            false AS is_owed
           FROM public.appointments
          WHERE (appointments.status = ANY (ARRAY['requested'::text, 'accepted'::text])) AND appointments.starts_at > (now() - '2 days'::interval)) places;

CREATE OR REPLACE FUNCTION private.describe_class_to_staff(c private.stored_classes)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select private.describe_class(c) || jsonb_build_object(
    'coach', (select jsonb_build_object('id', id, 'name', name) from public.coaches where id = c.teacher_id),
    'isWeekly', c.series_id is not null, 'needsCover', private.needs_cover(c),
    'details', to_jsonb(c) - '{id,series_id,series_day,is_sample,is_cancelled,is_off,teacher_id,starts_at,ends_at}'::text[]
  )
$function$;

CREATE OR REPLACE FUNCTION private.effects_on(held private.held_places[])
 RETURNS SETOF jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object(
    'effect', effect, 'name', name, 'member', private.person_name(member, 'roster'), 'starts', starts,
    'movedTo', nullif(new_starts, starts), 'repeats', false, 'places', count(*))
  from (
    select was.id, was.name, was.starts, kept.starts as new_starts, case when was.name is null then was.user_id end as member, case
      when kept.id is null then case
        when (select deactivated_at is not null from public.profiles p where p.id = was.user_id) then 'given-up'
        when (select status = 'declined' from public.appointments a where a.id = was.id) then 'declined'
        else 'cancelled'
      end
      when kept.is_owed and not was.is_owed then 'cancelled'
      when (kept.starts, kept.minutes, kept.room_id) is distinct from (was.starts, was.minutes, was.room_id) then 'moved'
      when kept.starts_at <> was.starts_at then 'rezoned'
      when was.is_built_in and not kept.is_built_in then 'left-behind'
    end as effect
    from unnest(held) was left join private.held_places kept using (id, user_id) where was.starts_at > now()
  ) fates
  where effect is not null group by effect, id, name, member, starts, new_starts
$function$;

CREATE OR REPLACE FUNCTION private.effects_on(held private.held_places[])
 RETURNS SETOF jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object(
    'effect', effect, 'name', name, 'member', private.person_name(member, 'roster'), 'starts', starts,
    'movedTo', nullif(new_starts, starts), 'repeats', false, 'places', count(*))
  from (
    select was.id, was.name, was.starts, kept.starts as new_starts, case when was.name is null then was.user_id end as member, case
      when kept.id is null then case
        when (select deactivated_at is not null from public.profiles p where p.id = was.user_id) then 'given-up'
        when (select status = 'declined' from public.appointments a where a.id = was.id) then 'declined'
        else 'cancelled'
      end
      when kept.is_owed and not was.is_owed then 'cancelled'
      when (kept.starts, kept.minutes, kept.room_id) is distinct from (was.starts, was.minutes, was.room_id) then 'moved'
      when kept.starts_at <> was.starts_at then 'rezoned'
      when was.is_built_in and not kept.is_built_in then 'left-behind'
    end as effect
    from unnest(held) was left join private.held_places kept using (id, user_id) where was.starts_at > now()
  ) fates
  where effect is not null group by effect, id, name, member, starts, new_starts
$function$;

CREATE OR REPLACE FUNCTION public.write_if_agreed(write public.booking_write, args jsonb, agreement text DEFAULT NULL::text, cancels_outside_hours boolean DEFAULT false)
 RETURNS jsonb
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  is_manager boolean := private.has_role('manager');
  sets_hours boolean := is_manager
    and (args ->> 'kind' in ('opening_hours', 'holiday_hours') or private.save_sets_hours((args ->> 'save')::uuid));
  to_day date := private.today() + 737;
  held private.held_places[];
  shut_out uuid[];
  effects jsonb;
begin
  perform private.hold_timetable(true);
  held := array(
    select place from private.held_places place
    where is_manager or id in (select id from private.open_appointments where coach_id = private.my_coach_id()));
  if sets_hours then shut_out := array(select private.outside_hours(to_day)); end if;
  begin
    perform private.run_write(write, args);
    if sets_hours then shut_out := array(select private.outside_hours(to_day) except select unnest(shut_out)); end if;
    if sets_hours and cancels_outside_hours then perform private.cancel_outside_hours(shut_out, to_day); end if;
    select jsonb_agg(line order by line ->> 'starts', line::text) into effects from (
      select private.effects_on(held)
      union all
      select private.describe_outside_hours(shut_out, to_day) where sets_hours and cancels_outside_hours is not true
    ) lines (line);
    if effects is null or md5(effects::text) = agreement then return null; end if;
    raise sqlstate 'PU001';
  exception when sqlstate 'PU001' then
    return jsonb_build_object('agreement', md5(effects::text), 'effects', effects);
  end;
end $function$;

-- The five programs that were fixed. Each makes its slot again, which then gets back its art and picture.
create temporary table fixed_slots as select * from public.picture_slots where slot like 'program:%';
delete from public.picture_slots where slot like 'program:%';

insert into public.programs (
  slug, name_en, name_es, hue, position,
  title_en, title_es, eyebrow_en, eyebrow_es, teaser_en, teaser_es, lead_en, lead_es, button_en, button_es, promise_en, promise_es,
  choice_en, choice_es, bring_en, bring_es, arrive_en, arrive_es, after_en, after_es, caution_en, caution_es, closing_en, closing_es,
  figures, benefits, class_types
) values (
  'dance-fitness', 'Dance Fitness', 'Baile fitness', 'pink', 1,
  'Dance fitness classes', 'Clases de baile fitness',
  'Zumba · Body Jam · Dance Mix', 'Zumba · Body Jam · Dance Mix',
  'Cumbia, hip-hop and cardio you forget is cardio.', 'Cumbia, hip-hop y cardio que no se siente como cardio.',
  'Salsa, cumbia, reggaeton and hip-hop, with steps you pick up as you go. If you can sway in your kitchen, you are ready.',
  'Salsa, cumbia, reguetón y hip-hop, con pasos que aprendes sobre la marcha. Si bailas en tu cocina, ya tienes lo necesario.',
  '', '',
  'The hour goes by like one good song.', 'La hora se te va como una buena canción.',
  'Pick your playlist.', 'Elige tu ritmo.',
  'Sneakers that let you pivot, light clothes, water and a small towel.',
  'Tenis que te dejen girar, ropa ligera, agua y una toalla pequeña.',
  'Come ten minutes early and stand mid-room, so there is someone to follow whichever way you turn.',
  'Llega diez minutos antes y ponte a medio salón: así tendrás a quién seguir hacia donde gires.',
  'Cool down with something cold at the counter. Expect the steps to click around your third class.',
  'Refréscate con algo frío en la barra. Los pasos suelen salir solos hacia la tercera clase.',
  'Calorie figures are estimates and vary with body and effort. If you are pregnant, injured or managing a health condition, check with your doctor first and tell your coach.',
  'Las calorías son estimadas y varían según el cuerpo y el esfuerzo. Si estás embarazada o tienes una lesión o una condición de salud, consulta primero a tu médico y avísale a tu coach.',
  'The next song is yours.', 'La próxima canción es tuya.',
  '[{"value_en": "600", "value_es": "600", "label_en": "calories in a class, at the top end", "label_es": "calorías por clase, como máximo"},
    {"value_en": "3", "value_es": "3", "label_en": "styles to choose from", "label_es": "estilos para elegir"},
    {"value_en": "0", "value_es": "0", "label_en": "dance lessons needed first", "label_es": "clases de baile previas"}]',
  '[{"title_en": "A stronger heart", "title_es": "Un corazón más fuerte",
     "body_en": "Fast songs and slow songs take turns, so you build stamina and burn up to 600 calories without watching a clock.",
     "body_es": "Alternamos canciones rápidas y lentas para que ganes resistencia y quemes hasta 600 calorías sin mirar el reloj."},
    {"title_en": "Better balance and coordination", "title_es": "Más equilibrio y coordinación",
     "body_en": "Turning, traveling and changing direction wakes up muscles that a treadmill never asks for.",
     "body_es": "Girar, desplazarte y cambiar de dirección despierta músculos que la caminadora nunca usa."},
    {"title_en": "A lighter mood", "title_es": "Mejor ánimo",
     "body_en": "It is hard to keep thinking about work while a whole room sings the chorus.",
     "body_es": "Cuesta seguir pensando en el trabajo cuando todo el salón canta el coro."}]',
  '[{"name_en": "Zumba", "name_es": "Zumba", "tag_en": "Latin rhythms", "tag_es": "Ritmos latinos",
     "body_en": "Merengue, salsa, cumbia and reggaeton. A few steps to a song, repeated until they are yours.",
     "body_es": "Merengue, salsa, cumbia y reguetón. Pocos pasos por canción, repetidos hasta que sean tuyos."},
    {"name_en": "Body Jam", "name_es": "Body Jam", "tag_en": "Choreography", "tag_es": "Coreografía",
     "body_en": "House, hip-hop and club tracks. Build a routine eight counts at a time, then dance it full out.",
     "body_es": "House, hip-hop y música de club. Armas la rutina de ocho en ocho y al final la bailas con todo."},
    {"name_en": "Dance Mix", "name_es": "Dance Mix", "tag_en": "A bit of everything", "tag_es": "Un poco de todo",
     "body_en": "Pop, throwbacks and whatever the room requests. The easiest place to find your style.",
     "body_es": "Pop, éxitos de siempre y lo que pida el salón. La forma más fácil de encontrar tu estilo."}]'
), (
  'strength-training', 'Strength Training', 'Entrenamiento de fuerza', 'blue', 2,
  'Strength training classes', 'Clases de entrenamiento de fuerza',
  'Body Pump · Circuits · Core', 'Body Pump · Circuitos · Core',
  'Bars, bells and a coach with an eye on your form.', 'Barras, pesas y un coach pendiente de tu técnica.',
  'Learn to lift well, then lift a little more. A coach watches your form and you choose the weight, every single set.',
  'Aprende a levantar bien y luego levanta un poco más. Un coach cuida tu técnica y tú eliges el peso en cada serie.',
  '', '',
  'Carry all the groceries in one trip.', 'Carga todas las bolsas en un solo viaje.',
  'Three ways to get strong.', 'Tres caminos a la fuerza.',
  'Flat, stable shoes, water and a towel. The weights are here.',
  'Tenis planos y estables, agua y toalla. Las pesas las ponemos nosotros.',
  'Come ten minutes early so your coach can set up your station. Start lighter than you think you need.',
  'Llega diez minutos antes para armar tu estación con tu coach. Empieza con menos peso del que crees.',
  'Get some protein in, and leave a day before you lift again. A little soreness is normal.',
  'Toma algo de proteína y deja pasar un día antes de volver a levantar. Un poco de dolor muscular es normal.',
  'Calorie figures are estimates and vary with body and effort. If you are pregnant, injured or managing a health condition, check with your doctor first and tell your coach.',
  'Las calorías son estimadas y varían según el cuerpo y el esfuerzo. Si estás embarazada o tienes una lesión o una condición de salud, consulta primero a tu médico y avísale a tu coach.',
  'Stronger starts light.', 'La fuerza empieza con poco peso.',
  '[{"value_en": "5", "value_es": "5", "label_en": "basics: squat, hinge, push, pull and carry", "label_es": "básicos: sentadilla, bisagra, empuje, jalón y carga"},
    {"value_en": "2–3", "value_es": "2–3", "label_en": "classes a week is a good rhythm", "label_es": "clases por semana es un buen ritmo"},
    {"value_en": "1", "value_es": "1", "label_en": "person to beat: you, last week", "label_es": "rival: tú, la semana pasada"}]',
  '[{"title_en": "Muscle you can use", "title_es": "Músculo que sí usas",
     "body_en": "Stairs, suitcases and sleeping toddlers all get lighter when you train the moves behind them.",
     "body_es": "Las escaleras, las maletas y los niños dormidos pesan menos cuando entrenas esos movimientos."},
    {"title_en": "Sturdier bones and joints", "title_es": "Huesos y articulaciones más firmes",
     "body_en": "Lifting regularly helps keep bones dense and gives your knees, hips and back more support.",
     "body_es": "Levantar con constancia ayuda a conservar los huesos y da más soporte a rodillas, cadera y espalda."},
    {"title_en": "Progress you can count", "title_es": "Progreso que se puede contar",
     "body_en": "One more rep, one more plate. You will see it on the bar well before you see it in the mirror.",
     "body_es": "Una repetición más, un disco más. Lo verás en la barra mucho antes que en el espejo."}]',
  '[{"name_en": "Body Pump", "name_es": "Body Pump", "tag_en": "Barbell", "tag_es": "Con barra",
     "body_en": "Light to moderate weight and lots of reps, one muscle group to a song, from legs to shoulders.",
     "body_es": "Peso ligero o moderado y muchas repeticiones: un grupo muscular por canción, de piernas a hombros."},
    {"name_en": "Circuit Training", "name_es": "Entrenamiento en circuito", "tag_en": "Stations", "tag_es": "Por estaciones",
     "body_en": "Move from kettlebells to dumbbells to bands with a partner. Nothing lasts long enough to get boring.",
     "body_es": "Pasa de las pesas rusas a las mancuernas y a las bandas, en pareja. Nada dura tanto como para aburrirte."},
    {"name_en": "Core & Conditioning", "name_es": "Core y condición física", "tag_en": "Mat work", "tag_es": "En colchoneta",
     "body_en": "Slow, exact work for your abs, back and hips that makes every other lift feel steadier.",
     "body_es": "Trabajo lento y preciso de abdomen, espalda y cadera que te da firmeza en todo lo demás."}]'
), (
  'hiit', 'HIIT', 'HIIT', 'yellow', 3,
  'HIIT classes', 'Clases de HIIT',
  'Tabata · AMRAP · EMOM', 'Tabata · AMRAP · EMOM',
  'Short bursts, real rest, done in 45 minutes.', 'Ráfagas cortas, descanso real y listo en 45 minutos.',
  'High-intensity intervals for full calendars. Go hard, breathe, go again, and be out the door in 30 to 45 minutes.',
  'Intervalos de alta intensidad para agendas llenas. Das todo, respiras, repites y en 30 a 45 minutos ya terminaste.',
  '', '',
  'You can do anything for twenty seconds.', 'Veinte segundos los aguanta cualquiera.',
  'Three games against the clock.', 'Tres juegos contra el reloj.',
  'Supportive trainers, a towel and more water than you think you need.',
  'Tenis con buen soporte, una toalla y más agua de la que crees necesitar.',
  'Eat light beforehand and come ten minutes early. Your coach will show you the gentler version of each move.',
  'Come ligero y llega diez minutos antes. Tu coach te enseñará la versión suave de cada ejercicio.',
  'Walk until your breath settles, then refuel. Two or three sessions a week is plenty.',
  'Camina hasta recuperar el aliento y luego recarga. Con dos o tres sesiones por semana basta.',
  'Calorie figures are estimates and vary with body and effort. If you are pregnant, injured or managing a health condition, check with your doctor first and tell your coach.',
  'Las calorías son estimadas y varían según el cuerpo y el esfuerzo. Si estás embarazada o tienes una lesión o una condición de salud, consulta primero a tu médico y avísale a tu coach.',
  'Three, two, one, go.', 'Tres, dos, uno, ¡vamos!',
  '[{"value_en": "30–45", "value_es": "30–45", "label_en": "minutes, warm-up to stretch", "label_es": "minutos, del calentamiento al estiramiento"},
    {"value_en": "20/10", "value_es": "20/10", "label_en": "seconds on and off in Tabata", "label_es": "segundos de esfuerzo y pausa en Tabata"},
    {"value_en": "4", "value_es": "4", "label_en": "minutes in one Tabata block", "label_es": "minutos por bloque de Tabata"}]',
  '[{"title_en": "More from less time", "title_es": "Más en menos tiempo",
     "body_en": "Cardio and strength share one session, short enough to fit before work or into a lunch break.",
     "body_es": "Cardio y fuerza en una sola sesión, tan corta que cabe antes del trabajo o a la hora del almuerzo."},
    {"title_en": "Stamina that shows up fast", "title_es": "Resistencia que pronto se nota",
     "body_en": "Intervals teach your heart and lungs to recover. Soon the rest starts to feel long enough.",
     "body_es": "Los intervalos enseñan a tu corazón y a tus pulmones a recuperarse. Pronto la pausa te alcanza."},
    {"title_en": "Your own version of hard", "title_es": "Intensidad a tu medida",
     "body_en": "The clock is the same for everyone; the pace is yours. Every jump has a feet-on-the-floor option.",
     "body_es": "El reloj es igual para todos; el ritmo lo pones tú. Cada salto tiene una opción sin impacto."}]',
  '[{"name_en": "Tabata", "name_es": "Tabata", "tag_en": "20 on, 10 off", "tag_es": "20 sí, 10 no",
     "body_en": "Twenty seconds of work and ten of rest, for four minutes. Shake it out, change moves and go again.",
     "body_es": "Veinte segundos de esfuerzo y diez de pausa durante cuatro minutos. Te sacudes, cambias de ejercicio y otra vez."},
    {"name_en": "AMRAP", "name_es": "AMRAP", "tag_en": "Your pace", "tag_es": "A tu ritmo",
     "body_en": "As many rounds as possible of a short circuit before time runs out. Remember your score for next time.",
     "body_es": "Todas las rondas que puedas de un circuito corto antes de que acabe el tiempo. Guarda tu marca para la próxima."},
    {"name_en": "EMOM", "name_es": "EMOM", "tag_en": "On the minute", "tag_es": "Cada minuto",
     "body_en": "Every minute on the minute, a new set begins. Whatever is left of the minute is your rest.",
     "body_es": "Al empezar cada minuto arranca una serie. Lo que te sobre del minuto es tu descanso."}]'
), (
  'step-class', 'Step Class', 'Clase de step', 'teal', 4,
  'Step classes', 'Clases de step',
  'Beginner to advanced', 'De principiante a avanzado',
  'One platform, a big beat and very strong legs.', 'Una plataforma, buen ritmo y piernas muy fuertes.',
  'Up, up, down, down, right on the beat. A classic for good reason: strong legs, steady cardio and the thrill of nailing the combo.',
  'Sube, sube, baja, baja, justo al compás. Un clásico con razón: piernas fuertes, cardio constante y el gusto de que te salga la secuencia.',
  '', '',
  'Climb a hill without leaving the music.', 'Sube una montaña sin salirte de la música.',
  'Start on any step.', 'Empieza en tu escalón.',
  'Cushioned sneakers with good grip, water and a towel.', 'Tenis acolchados con buen agarre, agua y una toalla.',
  'Come ten minutes early and start with no risers. Put your whole foot on the step; the arms can wait.',
  'Llega diez minutos antes y empieza sin elevadores. Apoya todo el pie; los brazos pueden esperar.',
  'Stretch your calves while your drink is being made. Move up a level when you stop watching your feet.',
  'Estira las pantorrillas mientras preparan tu bebida. Sube de nivel cuando ya no te mires los pies.',
  'Calorie figures are estimates and vary with body and effort. If you are pregnant, injured or managing a health condition, check with your doctor first and tell your coach.',
  'Las calorías son estimadas y varían según el cuerpo y el esfuerzo. Si estás embarazada o tienes una lesión o una condición de salud, consulta primero a tu médico y avísale a tu coach.',
  'Take the first step.', 'Da el primer paso.',
  '[{"value_en": "400–500", "value_es": "400–500", "label_en": "calories in a session", "label_es": "calorías por sesión"},
    {"value_en": "3", "value_es": "3", "label_en": "levels to climb through", "label_es": "niveles para ir subiendo"},
    {"value_en": "1", "value_es": "1", "label_en": "platform, set to your height", "label_es": "plataforma, a la altura que elijas"}]',
  '[{"title_en": "Legs and glutes that last", "title_es": "Piernas y glúteos que aguantan",
     "body_en": "Every step up is a small single-leg lift, and you will do hundreds without counting one.",
     "body_es": "Cada subida es un pequeño ejercicio a una pierna, y harás cientos sin contar ni uno."},
    {"title_en": "Big cardio, less pounding", "title_es": "Mucho cardio, menos impacto",
     "body_en": "Burn around 400 to 500 calories a session with one foot on something solid nearly all the time.",
     "body_es": "Quema unas 400 a 500 calorías por sesión, casi siempre con un pie bien apoyado."},
    {"title_en": "A workout for your memory", "title_es": "Ejercicio para la memoria",
     "body_en": "Combinations build move by move, which sharpens timing and leaves no room for your to-do list.",
     "body_es": "Las secuencias crecen paso a paso: afinan tu coordinación y no dejan espacio para los pendientes."}]',
  '[{"name_en": "Beginner", "name_es": "Principiante", "tag_en": "Level 1", "tag_es": "Nivel 1",
     "body_en": "A low platform and an easy tempo. Learn the basic step, the V-step and the knee lift.",
     "body_es": "Plataforma baja y ritmo tranquilo. Aprende el paso básico, el paso en V y la elevación de rodilla."},
    {"name_en": "Intermediate", "name_es": "Intermedio", "tag_en": "Level 2", "tag_es": "Nivel 2",
     "body_en": "Longer combinations with turns and moves over the top, once the basics feel automatic.",
     "body_es": "Secuencias más largas, con giros y cruces, para cuando lo básico ya te sale solo."},
    {"name_en": "Advanced", "name_es": "Avanzado", "tag_en": "Level 3", "tag_es": "Nivel 3",
     "body_en": "Quick cues, layered choreography and power moves that use every side of the step.",
     "body_es": "Indicaciones rápidas, coreografía por capas y saltos que usan todos los lados del step."}]'
), (
  'hotworx', 'HotWorx', 'HotWorx', 'orange', 5,
  'HotWorx infrared workouts', 'Entrenamiento infrarrojo HotWorx',
  'The heated infrared studio', 'El estudio con calor infrarrojo',
  'Infrared heat at 125°F, in 15 or 30 minutes.', 'Calor infrarrojo a 125°F, en 15 o 30 minutos.',
  'Hold, flow or ride inside an infrared pod warmed to 125°F. Short sessions, a deep sweat and a very quiet mind.',
  'Sostén, fluye o pedalea en una cabina de infrarrojo a 125°F. Sesiones cortas, sudor a fondo y la mente en calma.',
  'View Schedule & Book', 'Ver horario y reservar',
  'Warm from the very first minute.', 'En calor desde el primer minuto.',
  'Choose your heat.', 'Elige tu sesión.',
  'A large towel, a full bottle of water, light clothes and a dry shirt for later.',
  'Una toalla grande, una botella llena de agua, ropa ligera y una camiseta seca para después.',
  'Drink water through the day and begin with the 15-minute Hot Iso. You can step out at any time.',
  'Toma agua durante el día y empieza con Hot Iso, de 15 minutos. Puedes salir cuando quieras.',
  'Sit for a few minutes, cool off slowly and drink water before anything with caffeine.',
  'Siéntate unos minutos, refréscate poco a poco y toma agua antes que cualquier bebida con cafeína.',
  'Heat is not for everyone. Ask your doctor first if you are pregnant, have a heart or blood pressure condition, or take medication that affects sweating. If you feel dizzy or sick, step out right away.',
  'El calor no es para todos. Consulta primero a tu médico si estás embarazada, tienes problemas del corazón o de presión, o tomas medicamentos que afectan la sudoración. Si sientes mareo o náuseas, sal de inmediato.',
  'Come in from the cold.', 'Ven a entrar en calor.',
  '[{"value_en": "125°F", "value_es": "125°F", "label_en": "inside the infrared pod", "label_es": "dentro de la cabina de infrarrojo"},
    {"value_en": "15–30", "value_es": "15–30", "label_en": "minutes in a session", "label_es": "minutos por sesión"},
    {"value_en": "3", "value_es": "3", "label_en": "workouts, from still to spinning", "label_es": "rutinas, de la quietud al pedaleo"}]',
  '[{"title_en": "Looser muscles, sooner", "title_es": "Músculos sueltos más pronto",
     "body_en": "Infrared warms your body directly, so stiff hips and shoulders ease into each position.",
     "body_es": "El infrarrojo calienta tu cuerpo directamente, y la cadera y los hombros entran mejor en cada postura."},
    {"title_en": "Effort without impact", "title_es": "Esfuerzo sin impacto",
     "body_en": "The heat raises your heart rate while the moves stay smooth. There is no jumping at all.",
     "body_es": "El calor eleva tu pulso mientras los movimientos siguen suaves. Aquí no hay saltos."},
    {"title_en": "A real reset", "title_es": "Una pausa de verdad",
     "body_en": "A small warm room, your breath and no phone. You leave wrung out in the best way.",
     "body_es": "Un espacio pequeño y cálido, tu respiración y nada de teléfono. Sales con el cuerpo ligero y la cabeza despejada."}]',
  '[{"name_en": "Hot Iso", "name_es": "Hot Iso", "tag_en": "15 minutes", "tag_es": "15 minutos",
     "body_en": "Isometric holds such as planks, bridges and squats. You barely move, and you feel all of it.",
     "body_es": "Posturas isométricas como planchas, puentes y sentadillas. Casi no te mueves y lo sientes todo."},
    {"name_en": "Hot Warrior", "name_es": "Hot Warrior", "tag_en": "30 minutes", "tag_es": "30 minutos",
     "body_en": "Standing poses from yoga, held long and linked slowly, for strength and balance.",
     "body_es": "Posturas de yoga de pie, sostenidas y enlazadas sin prisa, para ganar fuerza y equilibrio."},
    {"name_en": "Hot Cycle", "name_es": "Hot Cycle", "tag_en": "30 minutes", "tag_es": "30 minutos",
     "body_en": "Climbs, sprints and easy stretches on the bike, with the resistance in your hands.",
     "body_es": "Subidas, sprints y tramos suaves en la bici, con la resistencia en tus manos."}]'
);

update public.picture_slots s
set art = f.art, art_alt_en = f.art_alt_en, art_alt_es = f.art_alt_es, media_file_id = f.media_file_id
from fixed_slots f where f.slot = s.slot;
drop table fixed_slots;

-- The owner's rewordings move into the rows. They stay in page_wording too, for a release that is rolled back to, with a
-- blank language filled as it was shown, since no form is left in which to translate it.
do $$
declare
  own record;
  language text;
  words text;
begin
  for own in
    select w.*, string_to_array(split_part(message, ':', 2), '.') as key from public.page_wording w
    where message ~ ('^marketing:(program\.(caution|heatCaution)|programs\.[a-z-]+\.('
      'title|eyebrow|teaser|lead|promise|choice|bring|arrive|after|closing|figures\.(first|second|third)\.(value|label)|'
      'benefits\.(first|second|third)\.(title|body)|classes\.(first|second|third)\.(name|tag|body)))$')
      and btrim(text_en || text_es) <> ''
  loop
    foreach language in array array['en', 'es'] loop
      words := private.in_language(language, own.text_en, own.text_es);
      execute format('update public.page_wording set %I = $1 where message = $2', 'text_' || language) using words, own.message;
      if own.key[1] = 'program' then
        execute format('update public.programs set %I = $1 where (slug = ''hotworx'') = $2', 'caution_' || language)
        using words, own.key[2] = 'heatCaution';
      elsif own.key[4] is null then
        execute format('update public.programs set %I = $1 where slug = $2', own.key[3] || '_' || language) using words, own.key[2];
      else
        execute format('update public.programs set %1$I = jsonb_set(%1$I, $3, to_jsonb($1)) where slug = $2',
          replace(own.key[3], 'classes', 'class_types'))
        using words, own.key[2],
          array[(array_position(array['first', 'second', 'third'], own.key[4]) - 1)::text, own.key[5] || '_' || language];
      end if;
    end loop;
  end loop;
end $$;

-- An empty project gets its programs from the seeds or from a transfer.
delete from public.programs
where not exists (select from public.business) and not exists (select from public.class_series) and not exists (select from public.classes);

-- A transfer must not take these rows for somebody's work.
update private.transfer_baseline
set digests = digests || (select jsonb_build_object(name, digest) from private.table_digests() where name = 'public.programs')
where only_row;

alter table public.class_series add constraint class_series_program_fkey FOREIGN KEY (program) REFERENCES public.programs(slug) ON DELETE SET NULL;

alter table public.classes add constraint classes_program_fkey FOREIGN KEY (program) REFERENCES public.programs(slug) ON DELETE SET NULL;

-- Open connections would otherwise remember the row types of the views that were made anew.
do $$
declare
  definition text;
begin
  for definition in
    select pg_get_functiondef(oid) from pg_proc
    where pronamespace in ('public'::regnamespace, 'private'::regnamespace) and prosrc ~ 'private\.(stored_classes|held_places)'
  loop
    execute definition;
  end loop;
end $$;
