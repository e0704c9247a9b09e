create function private.same_clock_time(moment timestamptz, old_zone text, new_zone text) returns timestamptz
language sql stable set search_path = '' as $$
  select moment at time zone old_zone at time zone new_zone
$$;

-- The name of every instant among a notice's facts ends in "At".
create function private.same_clock_times(facts jsonb, old_zone text, new_zone text) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return (
    select coalesce(jsonb_object_agg(key, case
      when jsonb_typeof(value) = 'object' then private.same_clock_times(value, old_zone, new_zone)
      when jsonb_typeof(value) = 'string' and key like '%At'
        then to_jsonb(private.same_clock_time((value #>> '{}')::timestamptz, old_zone, new_zone))
      else value
    end), '{}') from jsonb_each(facts));
end $$;

-- Classes are stored by the clock on the wall, so 9:00 stays 9:00 in a new zone. What is stored as an instant follows them.
create function private.keep_clock_times() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.hold_timetable(true);
  update public.appointments set starts_at = private.same_clock_time(starts_at, old.time_zone, new.time_zone) where true;
  update public.studio_notices set facts = private.same_clock_times(facts, old.time_zone, new.time_zone) where true;
  update private.outbox
  set facts = private.same_clock_times(facts, old.time_zone, new.time_zone), stale_at = private.same_clock_time(stale_at, old.time_zone, new.time_zone)
  where stale_at > now() and (facts ->> 'startsAt')::timestamptz > now();
  update public.class_bookings set known_as = private.same_clock_times(known_as, old.time_zone, new.time_zone) where known_as is not null;
  update private.closures set closed_at = private.same_clock_time(closed_at, old.time_zone, new.time_zone) where true;
  return null;
end $$;

create trigger keep_clock_times after update of time_zone on public.business
  for each row when (old.time_zone <> new.time_zone) execute function private.keep_clock_times();
