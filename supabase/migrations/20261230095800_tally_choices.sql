create table private.daily_choices (
  day date not null,
  name jsonb not null,
  sold integer not null default 0,
  refunded integer not null default 0,
  added_cents bigint not null
);

alter table private.daily_drinks add column untaxed_cents bigint not null default 0;

CREATE OR REPLACE FUNCTION private.choice_takings(first_day date, last_day date)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce(jsonb_agg(choices order by sold desc, name), '[]') from (
    select name, sum(sold) as sold, sum(refunded) as refunded, sum(added_cents) as "addedCents"
    from private.daily_choices where day between first_day and last_day group by name
  ) choices
$function$;

CREATE OR REPLACE FUNCTION private.drink_takings(first_day date, last_day date)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  with named as (
    select drink_id, name, max(last_sold_at) as last_sold, sum(sold) as sold, sum(refunded) as refunded, sum(net_cents) as net_cents,
      sum(untaxed_cents) as untaxed_cents
    from private.daily_drinks where day between first_day and last_day group by drink_id, name
  ),
  drinks as (
    select drink_id as id, (array_agg(name order by last_sold desc nulls last))[1] as name,
      sum(sold) as sold, sum(refunded) as refunded, sum(net_cents) as "netCents", sum(untaxed_cents) as "untaxedCents"
    from named group by drink_id
  )
  select coalesce(jsonb_agg(drinks order by "netCents" desc, id), '[]') from drinks
$function$;

CREATE OR REPLACE FUNCTION private.tally_refund_lines()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  insert into private.daily_drinks as t (day, drink_id, name, refunded, net_cents, untaxed_cents)
  select r.day, l.drink_id, l.name, sum(back.quantity), -sum(back.net_cents),
    -coalesce(sum(back.net_cents) filter (where not l.is_taxed), 0)
  from added back,
    lateral (select day from public.refunds where id = back.refund_id offset 0) r,
    lateral (select drink_id, name, is_taxed from public.sale_lines where sale_id = back.sale_id and position = back.position offset 0) l
  group by 1, 2, 3
  on conflict (day, drink_id, name) do update set
    refunded = t.refunded + excluded.refunded, net_cents = t.net_cents + excluded.net_cents,
    untaxed_cents = t.untaxed_cents + excluded.untaxed_cents;
  insert into private.daily_choices as t (day, name, refunded, added_cents)
  select r.day, choice -> 'name', sum(back.quantity), -sum(back.quantity * (choice ->> 'priceCents')::bigint)
  from added back,
    lateral (select day from public.refunds where id = back.refund_id offset 0) r,
    lateral (select options from public.sale_lines where sale_id = back.sale_id and position = back.position offset 0) l,
    jsonb_array_elements(l.options) choice
  group by 1, 2
  on conflict (day, name) do update set refunded = t.refunded + excluded.refunded, added_cents = t.added_cents + excluded.added_cents;
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.tally_sale_lines()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  insert into private.daily_drinks as t (day, drink_id, name, last_sold_at, sold, net_cents, untaxed_cents)
  select s.day, l.drink_id, l.name, max(s.made_at), sum(l.quantity), sum(l.net_cents),
    coalesce(sum(l.net_cents) filter (where not l.is_taxed), 0)
  from added l, lateral (select day, made_at from public.sales where id = l.sale_id offset 0) s group by 1, 2, 3
  on conflict (day, drink_id, name) do update set
    last_sold_at = greatest(t.last_sold_at, excluded.last_sold_at), sold = t.sold + excluded.sold,
    net_cents = t.net_cents + excluded.net_cents, untaxed_cents = t.untaxed_cents + excluded.untaxed_cents;
  insert into private.daily_choices as t (day, name, sold, added_cents)
  select s.day, choice -> 'name', sum(l.quantity), sum(l.quantity * (choice ->> 'priceCents')::bigint)
  from added l, lateral (select day from public.sales where id = l.sale_id offset 0) s, jsonb_array_elements(l.options) choice
  group by 1, 2
  on conflict (day, name) do update set sold = t.sold + excluded.sold, added_cents = t.added_cents + excluded.added_cents;
  return null;
end $function$;

CREATE OR REPLACE FUNCTION public.sales_report(first_day date, last_day date)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.require_role('manager');
  perform private.require_sales_period(first_day, last_day, 732);
  return (
    with grouped as (
      select day, hour, tender, cashier_id, grouping(cashier_id) = 0 as is_cashier, jsonb_build_object(
        'sales', coalesce(sum(sales), 0), 'refunds', coalesce(sum(refunds), 0),
        'subtotalCents', coalesce(sum(subtotal_cents), 0), 'discountCents', coalesce(sum(discount_cents), 0),
        'rewardCents', coalesce(sum(reward_cents), 0), 'refundCents', coalesce(sum(refund_cents), 0),
        'netCents', coalesce(sum(net_cents), 0), 'taxCents', coalesce(sum(tax_cents), 0),
        'taxableCents', coalesce(sum(net_cents - untaxed_cents), 0), 'untaxedCents', coalesce(sum(untaxed_cents), 0),
        'tipCents', coalesce(sum(tip_cents), 0), 'totalCents', coalesce(sum(net_cents + tax_cents + tip_cents), 0)
      ) as figures
      from private.hourly_takings, lateral (select subtotal_cents - discount_cents - reward_cents - refund_cents as net_cents) net
      where day between first_day and last_day
      group by grouping sets ((), day, hour, tender, cashier_id)
    )
    select jsonb_build_object(
      'totals', (jsonb_agg(figures) filter (where num_nonnulls(day, hour, tender) = 0 and not is_cashier)) -> 0,
      'days', coalesce(jsonb_agg(figures || jsonb_build_object('day', day) order by day) filter (where day is not null), '[]'),
      'hours', coalesce(jsonb_agg(figures || jsonb_build_object('hour', hour) order by hour) filter (where hour is not null), '[]'),
      'tenders', coalesce(
        jsonb_agg(figures || jsonb_build_object('tender', tender) order by tender) filter (where tender is not null), '[]'),
      'cashiers', coalesce(jsonb_agg(
        figures || jsonb_build_object('id', cashier_id, 'name', private.person_name(cashier_id, 'till')) order by private.person_name(cashier_id, 'till')
      ) filter (where is_cashier), '[]'),
      'drinks', private.drink_takings(first_day, last_day),
      'choices', private.choice_takings(first_day, last_day)
    ) from grouped
  );
end $function$;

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

alter table private.daily_choices add constraint daily_choices_pkey PRIMARY KEY (day, name);

alter table private.daily_choices enable row level security;

-- Earlier sales and refunds join the new sums.
with counted as (
  select s.day, l.options, l.quantity as sold, 0 as refunded from public.sale_lines l join public.sales s on s.id = l.sale_id
  union all
  select r.day, l.options, 0, back.quantity from public.refund_lines back
  join public.refunds r on r.id = back.refund_id
  join public.sale_lines l on l.sale_id = back.sale_id and l.position = back.position
)
insert into private.daily_choices (day, name, sold, refunded, added_cents)
select day, choice -> 'name', sum(sold), sum(refunded), sum((sold - refunded) * (choice ->> 'priceCents')::bigint)
from counted, jsonb_array_elements(options) choice group by 1, 2;

with counted as (
  select s.day, l.drink_id, l.name, l.net_cents from public.sale_lines l join public.sales s on s.id = l.sale_id where not l.is_taxed
  union all
  select r.day, l.drink_id, l.name, -back.net_cents from public.refund_lines back
  join public.refunds r on r.id = back.refund_id
  join public.sale_lines l on l.sale_id = back.sale_id and l.position = back.position
  where not l.is_taxed
)
update private.daily_drinks t set untaxed_cents = u.cents
from (select day, drink_id, name, sum(net_cents) as cents from counted group by 1, 2, 3) u
where (t.day, t.drink_id, t.name) = (u.day, u.drink_id, u.name);
