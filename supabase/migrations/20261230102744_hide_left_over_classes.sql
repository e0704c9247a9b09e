CREATE OR REPLACE FUNCTION private.is_left_over(c private.stored_classes)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select (c.is_cancelled or c.starts_at <= now()) and c.program is null
    and exists (select from public.class_series where id = c.series_id and last_day < first_day)
$function$;

CREATE OR REPLACE FUNCTION public.class_schedule(from_day date, to_day date)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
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
