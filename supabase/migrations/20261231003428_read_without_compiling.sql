CREATE OR REPLACE FUNCTION public.class_schedule(from_day date, to_day date)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
 SET jit TO 'off'
AS $function$
declare
  me uuid := private.me();
begin
  perform private.require_span(from_day, to_day);
  perform private.require_built_in();
  return jsonb_build_object(
    'classes', (
      select coalesce(jsonb_agg(private.describe_class_to(me, c) order by c.starts_at, c.id), '[]')
      from private.timetable(from_day, to_day) c
      where c.day not in (select day from private.closed_days)
        and (not private.is_left_over(c) or private.place_in(c.id, me) is not null)
    ),
    'closedDays', private.closed_between(from_day, to_day),
    'lastBookableDay', private.last_bookable_day(),
    'hasWaiver', exists (select from public.waivers where user_id = me)
  );
end $function$;

CREATE OR REPLACE FUNCTION public.published_content()
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
 SET jit TO 'off'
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
