create table public.waivers (
  user_id uuid primary key references public.profiles on delete cascade,
  accepted_at timestamptz not null default now(),
  -- The owner's terms in both languages as they stood then, or null for those that ship with the site.
  terms jsonb
);
call private.seal_table('public.waivers');

create function private.release_class(class uuid) returns void
language sql set search_path = '' as $$
  select private.tell_class(class, 'class-cancelled');
  update public.class_bookings set status = 'class-cancelled', attendance = null
  where class_id = class and status in ('booked', 'waiting');
$$;

-- Gives free seats to those who have waited longest. The caller holds the class.
create function private.fill_seats(class uuid) returns void
language plpgsql set search_path = '' as $$
declare
  person uuid;
begin
  for person in
    select user_id from public.class_bookings where class_id = class and status = 'waiting' order by turn
    limit (
      select case when starts_at > now() and not is_off then greatest(0, capacity - private.head_count(class, 'booked')) else 0 end
      from private.stored_classes where id = class
    )
  loop
    update public.class_bookings set status = 'booked' where class_id = class and user_id = person;
    perform private.tell_member(class, person, 'promoted');
  end loop;
end $$;

create function private.place_in(class uuid, person uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object('status', b.status, 'attendance', b.attendance, 'position', case when b.status = 'waiting' then (
    select count(*) from public.class_bookings where class_id = class and status = 'waiting' and turn <= b.turn
  ) end)
  from public.class_bookings b where b.class_id = class and b.user_id = person
$$;

create function private.last_bookable_day() returns date
language sql stable set search_path = '' as $$
  select private.today() + coalesce((select booking_window_days from public.business_rules), 14)
$$;

create function private.cancel_by(starts_at timestamptz) returns timestamptz
language sql stable set search_path = '' as $$
  select starts_at - make_interval(hours => coalesce((select cancel_cutoff_hours from public.business_rules), 0))
$$;

-- Someone who was promoted, or whose class was moved, after the cut-off had no chance to cancel before it.
create function private.cancel_by_for(person uuid, c private.stored_classes) returns timestamptz
language sql stable set search_path = '' as $$
  select case when exists (
    select from public.class_bookings where class_id = c.id and user_id = person and status = 'booked' and excused_at > cut_off
  ) then c.starts_at else cut_off end
  from private.cancel_by(c.starts_at) cut_off
$$;

-- A member's seats and waitlist places. It starts from the days, since a member's bookings only ever grow.
create function private.held_classes(person uuid, from_day date, to_day date) returns setof private.stored_classes
language sql stable set search_path = '' as $$
  select * from private.stored_classes c
  where c.day between from_day and to_day
    and (select status from public.class_bookings where class_id = c.id and user_id = person) in ('booked', 'waiting')
$$;

create function private.describe_class_to(person uuid, c private.stored_classes) returns jsonb
language sql stable set search_path = '' as $$
  select private.describe_class(c)
    || jsonb_build_object('cancelBy', private.cancel_by_for(person, c), 'place', private.place_in(c.id, person))
$$;

create function private.closed_between(from_day date, to_day date) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(jsonb_build_object('day', day, 'label', private.in_both(label_en, label_es)) order by day), '[]')
  from private.closed_days where day between from_day and to_day
$$;

create function private.require_built_in() returns void
language plpgsql set search_path = '' as $$
begin
  if not private.is_booking_built_in() then perform private.refuse('provider_in_use'); end if;
end $$;

-- A past or cancelled class whose program and weekly run are gone, as when the sample is removed. Only its bookings keep it.
create function private.is_left_over(c private.stored_classes) returns boolean
language sql stable set search_path = '' as $$
  select (c.is_cancelled or c.starts_at <= now()) and c.program is null
    and exists (select from public.class_series where id = c.series_id and last_day < first_day)
$$;

-- Until its small tables have been analysed, PostgreSQL would spend longer compiling the plan than running it.
create function public.class_schedule(from_day date, to_day date) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off as $$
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
end $$;
grant execute on function public.class_schedule to anon, authenticated, service_role;

-- The start of every request for a seat or an appointment. One person's requests go one at a time.
create function private.admit_to_booking(person uuid, accepts_waiver boolean) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.require_built_in();
  perform private.hold_timetable(false);
  perform from public.profiles where id = person and deactivated_at is null for no key update;
  if not found then raise insufficient_privilege using message = 'not_allowed'; end if;
  if accepts_waiver then
    insert into public.waivers (user_id, terms) values (person, (
      select jsonb_build_object('en', text_en, 'es', text_es) from public.page_wording
      where message = 'booking:waiver.terms' and text_en || text_es <> ''
    )) on conflict do nothing;
  elsif not exists (select from public.waivers where user_id = person) then
    perform private.refuse('waiver_required');
  end if;
end $$;

-- Takes a seat, or the next place on the waitlist. Asking again changes nothing. `seen_start` is the time on the
-- member's screen, so that nobody is booked for another.
create function public.book_class(class_id uuid, accepts_waiver boolean default false, seen_start timestamptz default null)
returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.require_role('customer');
  class private.stored_classes;
begin
  perform private.admit_to_booking(me, accepts_waiver);
  class := private.lock_class(class_id);
  if private.place_in(class.id, me) ->> 'status' in ('booked', 'waiting') then return private.place_in(class.id, me); end if;
  if class.is_off then perform private.refuse('class_cancelled'); end if;
  if class.starts_at <> seen_start then perform private.refuse('class_moved', jsonb_build_object('startsAt', class.starts_at)); end if;
  if class.starts_at <= now() then perform private.refuse('class_started'); end if;
  if class.day > private.last_bookable_day() then perform private.refuse('booking_not_open'); end if;
  if private.is_member_busy(me, class.starts_at, class.ends_at) then perform private.refuse('double_booking'); end if;

  insert into public.class_bookings (class_id, user_id, status)
  values (class.id, me, case when private.head_count(class.id, 'booked') < class.capacity then 'booked' else 'waiting' end::public.booking_status)
  on conflict on constraint class_bookings_pkey do update
  set status = excluded.status, turn = excluded.turn, attendance = null, excused_at = null, known_as = null;
  return private.place_in(class.id, me);
end $$;
grant execute on function public.book_class to authenticated;

-- After the cut-off the seat is still freed for the waitlist, but the cancellation is recorded as late. Someone who
-- only means to leave the waitlist says so, and keeps a seat that they have been given meanwhile.
create function public.cancel_booking(class_id uuid, only_if_waiting boolean default false) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.require_role('customer');
  class private.stored_classes;
begin
  -- It changes the records of whoever is promoted too, so two at once could each wait for the other's.
  perform private.hold_timetable(true);
  delete from private.closed_bookings owed where owed.class_id = cancel_booking.class_id and owed.user_id = me;
  if coalesce(private.place_in(class_id, me) ->> 'status' not in ('booked', 'waiting'), true) then
    return private.place_in(class_id, me);
  end if;
  class := private.lock_class(class_id);
  if class.starts_at <= now() then perform private.refuse('class_started'); end if;
  if only_if_waiting and private.place_in(class.id, me) ->> 'status' = 'booked' then perform private.refuse('seat_given'); end if;
  update public.class_bookings b
  set attendance = null, status = case
    when b.status = 'booked' and now() > private.cancel_by_for(me, class) then 'cancelled-late' else 'cancelled'
  end::public.booking_status
  where b.class_id = class.id and b.user_id = me and b.status in ('booked', 'waiting');
  perform private.fill_seats(class.id);
  return private.place_in(class.id, me);
end $$;
grant execute on function public.cancel_booking to authenticated;
