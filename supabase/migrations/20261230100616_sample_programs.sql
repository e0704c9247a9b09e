CREATE OR REPLACE FUNCTION private.remove_sample_timetable()
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  series uuid[] := array(select id from public.class_series where is_sample);
  changed uuid[] := array(select id from public.classes where series_id = any (series) and not is_sample);
  spare uuid[] := array(select room_id from public.class_series where is_sample group by room_id order by count(*) desc offset 1);
begin
  perform public.settle_sample_timetable(false);
  update public.class_series set last_day = first_day - 1 where id = any (series);
  delete from public.classes c
  where series_id = any (series) and id <> all (changed) and not exists (select from public.class_bookings where class_id = c.id);
  update public.rooms r set is_retired = true where id = any (spare)
    and not exists (select from public.class_series where room_id = r.id and coalesce(last_day >= private.today(), true))
    and not exists (select from private.stored_classes where room_id = r.id and starts_at > now() and not is_cancelled);
end $function$;

-- A program is still the sample's while all its weekly classes are.
update public.programs p set is_sample = true
where (select bool_and(is_sample) from public.class_series where program = p.slug);
