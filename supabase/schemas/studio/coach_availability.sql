create table public.coach_availability (
  coach_id uuid not null references public.coaches on delete cascade,
  weekday integer not null check (weekday between 1 and 7),
  starts time not null,
  ends time not null check (ends > starts),
  primary key (coach_id, weekday, starts)
);
call private.seal_table('public.coach_availability');

-- A coach's appointment hours are not published, but they go with the coach and so must come back with them.
create trigger record_change after delete on public.coach_availability
  for each row when (pg_trigger_depth() > 0) execute function private.record_change();

create function private.coach_commitments(coach uuid, from_day date, to_day date) returns setof tstzrange
language sql stable set search_path = '' as $$
  select tstzrange(starts_at, ends_at) from private.timetable(from_day, to_day) where teacher_id = coach and not is_off
  union all
  select tstzrange(starts_at, ends_at) from private.open_appointments where coach_id = coach and status = 'accepted'
$$;

create function private.is_coach_away(coach uuid, on_day date) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  return exists (
    select from public.coaches k join public.profiles p on p.id = k.user_id
    where k.id = coach and (p.deactivated_at is not null or not private.may_coach(p.id) or exists (
      select from public.time_off_requests where user_id = p.id and status = 'approved' and on_day between first_day and last_day
    ))
  );
end $$;

-- Starts every half hour within a coach's availability, around their classes and appointments.
create function private.free_times(coach uuid) returns setof timestamptz
language sql stable set search_path = '' as $$
  with taken as materialized (select private.coach_commitments(coach, private.today(), private.last_bookable_day()) as span),
  days as (select private.today() + ahead as day from generate_series(0, private.last_bookable_day() - private.today()) ahead)
  select distinct start
  from days
  join public.coach_availability a on a.coach_id = coach and a.weekday = extract(isodow from day)
  join public.coaches k on k.id = coach and k.is_published
  cross join generate_series(
    (day + a.starts) at time zone (select private.time_zone()),
    (day + a.ends) at time zone (select private.time_zone()) - interval '1 hour', interval '30 minutes'
  ) start
  where start > now() and day not in (select day from private.closed_days)
    and not private.is_coach_away(coach, day)
    and not exists (select from taken where span && tstzrange(start, start + interval '1 hour'))
$$;

create function private.availability_of(coach uuid) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'weekday', weekday, 'starts', left(starts::text, 5), 'ends', left(ends::text, 5)
  ) order by weekday, starts), '[]') from public.coach_availability where coach_id = coach
$$;

-- As `availability_of` will give them once they are stored.
create function private.slots_in_order(slots jsonb) returns jsonb
language sql immutable set search_path = '' as $$
  select coalesce(jsonb_agg(slot order by slot -> 'weekday', slot ->> 'starts'), '[]') from jsonb_array_elements(slots) slot
$$;

-- `seen` is `{slots}` as they stood when the caller began.
create function public.set_availability(coach_id uuid, slots jsonb, seen jsonb default null) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_role('coach');
  perform private.require_acting_for(coach_id);
  perform from public.coaches where id = coach_id for no key update;
  if jsonb_array_length(slots) > 50 or exists (
    with slot as (
      select * from rows from (jsonb_to_recordset(slots) as (weekday integer, starts time, ends time)) with ordinality
    )
    select from slot a join slot b using (weekday)
    where a.ends <= a.starts or (a.ordinality < b.ordinality and a.starts < b.ends and b.starts < a.ends)
  ) then
    perform private.refuse('availability_invalid');
  end if;
  perform private.require_unchanged(
    jsonb_build_object('slots', private.availability_of(coach_id)), jsonb_build_object('slots', private.slots_in_order(slots)), seen);
  -- These hours are newer than any in the coach's unfinished profile.
  update public.coach_applications
  set draft = nullif(draft - 'availability', '{}'), draft_seen = nullif(draft_seen - 'availability', '{}')
  where user_id = (select user_id from public.coaches where id = coach_id);
  delete from public.coach_availability a where a.coach_id = set_availability.coach_id;
  insert into public.coach_availability
  select set_availability.coach_id, slot.* from jsonb_to_recordset(slots) as slot (weekday integer, starts time, ends time);
end $$;
grant execute on function public.set_availability to authenticated;
