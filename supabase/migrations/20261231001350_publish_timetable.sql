CREATE OR REPLACE FUNCTION private.count_class_edit()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  unshown constant text[] := '{capacity,series_id,series_day}';
begin
  if to_jsonb(new) - unshown is distinct from to_jsonb(old) - unshown
    and (private.is_published_day(old.day) or private.is_published_day(new.day))
  then
    perform private.move_revision();
  end if;
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.count_content_edit()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.move_revision();
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.count_room_edit()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if private.is_booking_built_in()
    and exists (select from private.timetable(private.today(), private.last_published_day()) where room_id = new.id)
  then
    perform private.move_revision();
  end if;
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.count_series_edit()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  unshown constant text[] := '{capacity,first_day,last_day}';
  was date[] := case when tg_op = 'INSERT' then '{}' else private.published_weeks(old) end;
  weeks date[] := case when tg_op = 'DELETE' then '{}' else private.published_weeks(new) end;
begin
  if weeks <> was or (weeks <> '{}' and to_jsonb(new) - unshown <> to_jsonb(old) - unshown) then
    perform private.move_revision();
  end if;
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.last_published_day()
 RETURNS date
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select private.today() + 13
$function$;

CREATE OR REPLACE FUNCTION private.move_revision()
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  update private.content_revision set revision = revision + 1 where only_row
$function$;

CREATE OR REPLACE FUNCTION private.published_class(c private.stored_classes)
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
    'hasSubstitute', c.substitute_id is not null, 'isCancelled', c.is_off, 'isSample', c.is_sample
  )
$function$;

CREATE OR REPLACE FUNCTION private.published_timetable()
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object(
    'from', from_day, 'to', to_day,
    'classes', (
      select coalesce(jsonb_agg(private.published_class(c) order by c.starts_at, c.id), '[]')
      from private.timetable(from_day, to_day) c
      where c.day not in (select day from private.closed_days) and not private.is_left_over(c)
    ),
    'closedDays', private.closed_between(from_day, to_day)
  )
  from private.today() from_day, private.last_published_day() to_day
  where private.is_booking_built_in()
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
    || jsonb_build_object('timetable', private.published_timetable())
  from unnest(array['en', 'es']) as language
$function$;

CREATE TRIGGER count_addition AFTER INSERT ON public.classes FOR EACH ROW WHEN (new.series_id IS NULL) EXECUTE FUNCTION private.count_class_edit();

CREATE TRIGGER count_change AFTER INSERT OR DELETE OR UPDATE ON public.class_series FOR EACH ROW EXECUTE FUNCTION private.count_series_edit();

CREATE TRIGGER count_change AFTER DELETE OR UPDATE ON public.classes FOR EACH ROW EXECUTE FUNCTION private.count_class_edit();

CREATE TRIGGER count_change AFTER UPDATE ON public.rooms FOR EACH ROW WHEN (old.name_en <> new.name_en OR old.name_es <> new.name_es) EXECUTE FUNCTION private.count_room_edit();

CREATE OR REPLACE FUNCTION private.describe_class(c private.stored_classes)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select private.published_class(c) || jsonb_build_object(
    'capacity', c.capacity, 'booked', private.head_count(c.id, 'booked'), 'waiting', private.head_count(c.id, 'waiting')
  )
$function$;

CREATE OR REPLACE FUNCTION private.is_published_day(day date)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select day between private.today() and private.last_published_day() and private.is_booking_built_in()
$function$;

CREATE OR REPLACE FUNCTION private.published_weeks(run public.class_series)
 RETURNS date[]
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select array(
    select day from unnest(array[0, 7]) later, lateral (select private.week_from(run, private.today()) + later as day) week
    where day <= coalesce(run.last_day, 'infinity') and private.is_published_day(day))
$function$;
