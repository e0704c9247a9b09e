create table public.brand (
  only_row boolean not null default true,
  version integer not null default 1
);

create table public.choice_groups (
  id uuid not null default gen_random_uuid(),
  name_en text not null default ''::text,
  name_es text not null default ''::text,
  "position" integer not null default 0,
  is_sample boolean not null default false,
  version integer not null default 1
);

create table public.menu_categories (
  slug text not null,
  name_en text not null default ''::text,
  name_es text not null default ''::text,
  "position" integer not null default 0,
  is_sample boolean not null default false,
  version integer not null default 1
);

create table public.page_layouts (
  page text not null,
  version integer not null default 1
);

create table public.programs (
  slug text not null,
  name_en text not null default ''::text,
  name_es text not null default ''::text,
  "position" integer not null default 0,
  is_hidden boolean not null default false,
  is_sample boolean not null default false,
  version integer not null default 1
);

CREATE OR REPLACE FUNCTION private.content_key(kind public.content_kind)
 RETURNS text
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select case
    when kind in ('business', 'business_rules', 'booking_provider', 'brand') then 'only_row'
    when kind = 'opening_hours' then 'weekday'
    when kind = 'holiday_hours' then 'day'
    when kind in ('drink_options', 'menu_categories', 'programs') then 'slug'
    when kind = 'page_layouts' then 'page'
    when kind = 'page_wording' then 'message'
    else 'id'
  end
$function$;

CREATE OR REPLACE FUNCTION private.is_ordered(kind public.content_kind)
 RETURNS boolean
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select kind in (
    'drinks', 'drink_options', 'menu_categories', 'choice_groups', 'programs', 'coaches', 'testimonials', 'impact_figures'
  )
$function$;

CREATE OR REPLACE FUNCTION private.published_brand()
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object()
$function$;

CREATE OR REPLACE FUNCTION private.published_layouts()
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object()
$function$;

CREATE OR REPLACE FUNCTION private.published_menu(language text)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object(
    'drinks', private.published_drinks(language),
    'drinkOptions', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'slug', slug, 'name', private.in_language(language, name_en, name_es),
        'description', private.in_language(language, description_en, description_es),
        'priceCents', price_cents, 'categories', categories
      ) order by position, slug), '[]') from public.drink_options
    )
  )
$function$;

CREATE OR REPLACE FUNCTION private.published_programs(language text)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object()
$function$;

CREATE OR REPLACE FUNCTION private.save_edit(kind public.content_kind, item text, seen_version integer, given jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  stored jsonb := private.locked_content(kind, item);
  changes jsonb := private.content_changes(kind, given, stored);
begin
  if changes ->> 'user_id' is not null and not private.may_coach((changes ->> 'user_id')::uuid) then
    perform private.refuse('account_not_staff');
  end if;
  if stored is null and seen_version is null then
    perform private.add_content(kind, item, changes);
  elsif stored is null then
    perform private.refuse('content_gone');
  elsif changes = '{}' then
    -- Nothing would change, as when a save whose answer was lost is sent again.
    return;
  -- Only the form that made this id knows it, so this is its own save, amended after the answer was lost.
  elsif seen_version is null and private.content_key(kind) = 'id' then
    perform private.require_same(stored, stored || changes);
  -- A message or a page exists before its row does, so two first edits of it conflict like any others.
  elsif seen_version is null and kind not in ('page_wording', 'page_layouts') then
    perform private.refuse('already_there');
  elsif seen_version is distinct from (stored ->> 'version')::integer then
    perform private.refuse('edit_conflict');
  else
    perform private.change_content(kind, item, changes, stored);
  end if;
end $function$;

CREATE OR REPLACE FUNCTION private.shown_content(language text)
 RETURNS TABLE(kind text, key text, name text, item jsonb)
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select 'business', 'true', name, to_jsonb(t) from public.business t
  union all
  select 'business_rules', 'true', '', to_jsonb(t) from public.business_rules t
  union all
  select 'holiday_hours', day::text, private.in_language(language, label_en, label_es), to_jsonb(t)
  from public.holiday_hours t where day >= private.today()
  union all
  select 'drinks', id::text, private.in_language(language, name_en, name_es), to_jsonb(t)
  from public.drinks t where not is_hidden
  union all
  select 'drink_options', slug, private.in_language(language, name_en, name_es), to_jsonb(t) from public.drink_options t
  union all
  select 'menu_categories', slug, private.in_language(language, name_en, name_es), to_jsonb(t) from public.menu_categories t
  union all
  select 'choice_groups', id::text, private.in_language(language, name_en, name_es), to_jsonb(t) from public.choice_groups t
  union all
  select 'programs', slug, private.in_language(language, name_en, name_es), to_jsonb(t)
  from public.programs t where not is_hidden
  union all
  select 'coaches', id::text, name, to_jsonb(t) from public.coaches t where is_published
  union all
  select 'testimonials', id::text, author, to_jsonb(t) from public.testimonials t where not is_hidden
  union all
  select 'impact_figures', id::text, private.in_language(language, label_en, label_es), to_jsonb(t)
  from public.impact_figures t
  union all
  select 'page_wording', message, left(private.in_language(language, text_en, text_es), 40), to_jsonb(t)
  from public.page_wording t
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
    || private.published_layouts())
  from unnest(array['en', 'es']) as language
$function$;

create or replace view private.transfer_plan as
 WITH carried(turn, name, label) AS (
         VALUES (1,'public.business'::text,'Business details'::text), (1,'public.business_rules'::text,'Tax, points and booking rules'::text), (1,'public.booking_provider'::text,'Booking provider settings'::text), (1,'public.opening_hours'::text,'Days of opening hours'::text), (1,'public.holiday_hours'::text,'Holidays and closed days'::text), (1,'private.closures'::text,NULL::text), (1,'public.page_wording'::text,'Reworded texts'::text), (1,'public.page_layouts'::text,'Rearranged pages'::text), (1,'public.brand'::text,'Colours, type and social links'::text), (1,'public.programs'::text,'Programs'::text), (1,'public.menu_categories'::text,'Menu categories'::text), (1,'public.choice_groups'::text,'Groups of choices'::text), (2,'public.drinks'::text,'Drinks'::text), (2,'public.drink_options'::text,'Drink options'::text), (2,'public.coaches'::text,'Coaches'::text), (1,'public.testimonials'::text,'Testimonials'::text), (1,'public.impact_figures'::text,'Impact figures'::text), (1,'public.rooms'::text,'Rooms'::text), (1,'private.sample_originals'::text,NULL::text), (1,'private.launch_reviews'::text,'Launch reviews'::text), (3,'public.coach_availability'::text,'Coaches'' appointment hours'::text), (3,'public.class_series'::text,'Weekly classes'::text), (4,'public.classes'::text,'One-off and changed classes'::text), (5,'public.media_folders'::text,'Media folders'::text), (5,'public.media_files'::text,'Media files'::text), (6,'public.picture_slots'::text,'Placed pictures'::text)
        ), links(name, links) AS (
         VALUES ('public.coaches'::text,ARRAY['user_id'::text]), ('public.media_files'::text,ARRAY['uploaded_by'::text]), ('public.media_folders'::text,ARRAY['created_by'::text]), ('private.launch_reviews'::text,ARRAY['confirmed_by'::text])
        ), conditions(name, condition, reason) AS (
         VALUES ('public.media_files'::text,'t.trashed_at is null'::text,'Files in the trash'::text), ('public.classes'::text,'greatest(t.day, t.series_day) >= private.today() and not private.is_plain_week(t)'::text,'Dated classes that are past, or were only booked'::text)
        ), amendments(name, amendment) AS (
         VALUES ('private.sample_originals'::text,'jsonb_build_object(''original'', t.original - ''user_id'')'::text)
        ), counted(name, counted) AS (
         VALUES ('public.booking_provider'::text,'t.version > 1'::text), ('public.brand'::text,'t.version > 1'::text), ('public.picture_slots'::text,'t.media_file_id is not null'::text), ('public.classes'::text,'not private.is_plain_week(t)'::text)
        ), left_behind(name, fate, label, reason) AS (
         VALUES ('public.profiles'::text,'ignored'::text,NULL::text,'Accounts belong to the Auth service that made them.'::text), ('public.user_roles'::text,'ignored'::text,NULL::text,'Roles and pay rates belong to accounts.'::text), ('public.team_changes'::text,'ignored'::text,NULL::text,'The log of the trial''s accounts.'::text), ('public.coach_applications'::text,'ignored'::text,NULL::text,'An account''s own form. The coach that it made is carried.'::text), ('public.waivers'::text,'ignored'::text,NULL::text,'Each member accepts the waiver on the live site.'::text), ('public.studio_notices'::text,'ignored'::text,NULL::text,'Notices to the trial''s accounts.'::text), ('public.class_bookings'::text,'blocking'::text,'Class bookings'::text,'Practice by the trial''s accounts.'::text), ('public.appointments'::text,'blocking'::text,'Appointments'::text,'Practice by the trial''s accounts.'::text), ('private.closed_bookings'::text,'cleared'::text,NULL::text,'Part of a booking.'::text), ('private.closed_appointments'::text,'cleared'::text,NULL::text,'Part of an appointment.'::text), ('private.coach_students'::text,'cleared'::text,NULL::text,'A tally of bookings and appointments.'::text), ('public.challenges'::text,'kept'::text,'Challenges'::text,'Members'' private records.'::text), ('public.challenge_entries'::text,'ignored'::text,NULL::text,'Part of a challenge.'::text), ('public.challenge_photos'::text,'kept'::text,'Challenge photos'::text,'Members'' private records.'::text), ('public.marketing_consents'::text,'kept'::text,'Marketing consents'::text,'Only the trial''s own machine could give one.'::text), ('private.consent_attempts'::text,'ignored'::text,NULL::text,'A rate limit''s memory.'::text), ('public.sales'::text,'kept'::text,'Sales'::text,'Practice sales would stay in the tax figures for good.'::text), ('public.sale_lines'::text,'ignored'::text,NULL::text,'Part of a sale.'::text), ('public.refunds'::text,'kept'::text,'Refunds'::text,'They undo practice sales.'::text), ('public.refund_lines'::text,'ignored'::text,NULL::text,'Part of a refund.'::text), ('public.drawers'::text,'kept'::text,'Cash drawers'::text,'They count practice cash.'::text), ('public.cash_movements'::text,'ignored'::text,NULL::text,'Part of a drawer.'::text), ('public.point_balances'::text,'ignored'::text,NULL::text,'Earned on practice sales.'::text), ('private.abandoned_sales'::text,'ignored'::text,NULL::text,'Practice sales that were given up.'::text), ('private.hourly_takings'::text,'ignored'::text,NULL::text,'A tally of sales.'::text), ('private.daily_drinks'::text,'ignored'::text,NULL::text,'A tally of sales.'::text), ('public.sold_out_drinks'::text,'cleared'::text,NULL::text,'The state of one day at the till.'::text), ('public.shifts'::text,'kept'::text,'Shifts'::text,'Practice hours would reach payroll.'::text), ('public.shift_breaks'::text,'ignored'::text,NULL::text,'Part of a shift.'::text), ('public.shift_corrections'::text,'ignored'::text,NULL::text,'Part of a shift.'::text), ('public.week_approvals'::text,'ignored'::text,NULL::text,'They approve practice hours.'::text), ('public.time_off_requests'::text,'kept'::text,'Time-off requests'::text,'They belong to the trial''s accounts.'::text), ('private.former_workers'::text,'ignored'::text,NULL::text,'Names on practice hours.'::text), ('private.former_media_paths'::text,'cleared'::text,NULL::text,'Only for screens that were open when a folder moved.'::text), ('private.content_revision'::text,'ignored'::text,NULL::text,'Each database counts its own edits. A transfer is one.'::text), ('private.static_host'::text,'ignored'::text,NULL::text,'How one project''s site is hosted.'::text), ('private.transfer_baseline'::text,'ignored'::text,NULL::text,'The transfer''s own record.'::text), ('private.transfer_batches'::text,'ignored'::text,NULL::text,'The transfer''s own record.'::text), ('private.transfer_bytes'::text,'ignored'::text,NULL::text,'The transfer''s own record.'::text)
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

alter table public.brand add constraint brand_only_row_check CHECK (only_row);

alter table public.brand add constraint brand_pkey PRIMARY KEY (only_row);

alter table public.choice_groups add constraint choice_groups_check CHECK (btrim(name_en || name_es) <> ''::text);

alter table public.choice_groups add constraint choice_groups_name_en_check CHECK (char_length(name_en) <= 120);

alter table public.choice_groups add constraint choice_groups_name_es_check CHECK (char_length(name_es) <= 120);

alter table public.choice_groups add constraint choice_groups_pkey PRIMARY KEY (id);

alter table public.menu_categories add constraint menu_categories_check CHECK (btrim(name_en || name_es) <> ''::text);

alter table public.menu_categories add constraint menu_categories_name_en_check CHECK (char_length(name_en) <= 120);

alter table public.menu_categories add constraint menu_categories_name_es_check CHECK (char_length(name_es) <= 120);

alter table public.menu_categories add constraint menu_categories_pkey PRIMARY KEY (slug);

alter table public.menu_categories add constraint menu_categories_slug_check CHECK (slug ~ '^[a-z0-9]+(-[a-z0-9]+)*$'::text AND char_length(slug) <= 80);

alter table public.page_layouts add constraint page_layouts_pkey PRIMARY KEY (page);

alter table public.programs add constraint programs_check CHECK (btrim(name_en || name_es) <> ''::text);

alter table public.programs add constraint programs_name_en_check CHECK (char_length(name_en) <= 120);

alter table public.programs add constraint programs_name_es_check CHECK (char_length(name_es) <= 120);

alter table public.programs add constraint programs_pkey PRIMARY KEY (slug);

alter table public.programs add constraint programs_slug_check CHECK (slug ~ '^[a-z0-9]+(-[a-z0-9]+)*$'::text AND char_length(slug) <= 80);

CREATE TRIGGER count_edit AFTER INSERT OR DELETE OR UPDATE ON public.brand FOR EACH ROW EXECUTE FUNCTION private.count_content_edit();

CREATE TRIGGER count_edit AFTER INSERT OR DELETE OR UPDATE ON public.choice_groups FOR EACH ROW EXECUTE FUNCTION private.count_content_edit();

CREATE TRIGGER count_edit AFTER INSERT OR DELETE OR UPDATE ON public.menu_categories FOR EACH ROW EXECUTE FUNCTION private.count_content_edit();

CREATE TRIGGER count_edit AFTER INSERT OR DELETE OR UPDATE ON public.page_layouts FOR EACH ROW EXECUTE FUNCTION private.count_content_edit();

CREATE TRIGGER count_edit AFTER INSERT OR DELETE OR UPDATE ON public.programs FOR EACH ROW EXECUTE FUNCTION private.count_content_edit();

CREATE TRIGGER next_version BEFORE UPDATE ON public.brand FOR EACH ROW EXECUTE FUNCTION private.next_version();

CREATE TRIGGER next_version BEFORE UPDATE ON public.choice_groups FOR EACH ROW EXECUTE FUNCTION private.next_version();

CREATE TRIGGER next_version BEFORE UPDATE ON public.menu_categories FOR EACH ROW EXECUTE FUNCTION private.next_version();

CREATE TRIGGER next_version BEFORE UPDATE ON public.page_layouts FOR EACH ROW EXECUTE FUNCTION private.next_version();

CREATE TRIGGER next_version BEFORE UPDATE ON public.programs FOR EACH ROW EXECUTE FUNCTION private.next_version();

alter table public.brand enable row level security;

alter table public.choice_groups enable row level security;

alter table public.menu_categories enable row level security;

alter table public.page_layouts enable row level security;

alter table public.programs enable row level security;

create policy "Managers read it" on public.brand for select to authenticated
  using (( SELECT private.has_role('manager'::public.app_role) AS has_role));

create policy "Managers read it" on public.choice_groups for select to authenticated
  using (( SELECT private.has_role('manager'::public.app_role) AS has_role));

create policy "Managers read it" on public.menu_categories for select to authenticated
  using (( SELECT private.has_role('manager'::public.app_role) AS has_role));

create policy "Managers read it" on public.page_layouts for select to authenticated
  using (( SELECT private.has_role('manager'::public.app_role) AS has_role));

create policy "Managers read it" on public.programs for select to authenticated
  using (( SELECT private.has_role('manager'::public.app_role) AS has_role));

grant select on public.brand to authenticated;

grant all on public.brand to service_role;

grant select on public.choice_groups to authenticated;

grant all on public.choice_groups to service_role;

grant select on public.menu_categories to authenticated;

grant all on public.menu_categories to service_role;

grant select on public.page_layouts to authenticated;

grant all on public.page_layouts to service_role;

grant select on public.programs to authenticated;

grant all on public.programs to service_role;

insert into public.brand default values;
