-- The first line of every function of the front desk. Returns the caller.
create function private.require_desk() returns uuid
language plpgsql stable set search_path = '' as $$
declare
  caller uuid := private.require_staff();
begin
  perform private.require_built_in();
  return caller;
end $$;

-- A manager may also work on later days.
create function private.require_desk_day(day date) returns void
language plpgsql stable set search_path = '' as $$
begin
  if day < private.today() or day > private.today() and not private.has_role('manager') then
    perform private.refuse('not_today');
  end if;
end $$;

-- A class that the caller may work on: any for a barista, and their own for a coach.
create function private.desk_class(class_id uuid) returns private.stored_classes
language plpgsql stable set search_path = '' as $$
declare
  class private.stored_classes;
begin
  perform private.require_desk();
  class := private.find_class(class_id);
  if not private.has_role('barista') then perform private.require_acting_for(class.teacher_id); end if;
  perform private.require_desk_day(class.day);
  return class;
end $$;

-- The start of every change to one person's place. `is_changing` is as `hold_timetable` takes it.
create function private.hold_desk_class(class_id uuid, member uuid, is_changing boolean) returns private.stored_classes
language plpgsql set search_path = '' as $$
begin
  perform private.require_desk();
  perform private.hold_timetable(is_changing);
  perform private.desk_class(class_id);
  perform from public.members where id = private.head_of(member) for no key update;
  return private.lock_class(class_id);
end $$;

create function private.require_seat(class uuid, member uuid) returns public.class_bookings
language plpgsql stable set search_path = '' as $$
declare
  seat public.class_bookings;
begin
  select * into seat from public.class_bookings where class_id = class and user_id = member and status = 'booked';
  if not found then perform private.refuse('not_on_roster'); end if;
  return seat;
end $$;
