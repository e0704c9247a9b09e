create function private.free_seats_of(member uuid) returns void
language plpgsql set search_path = '' as $$
declare
  class uuid;
begin
  for class in
    select c.id from public.class_bookings b join private.stored_classes c on c.id = b.class_id
    where b.user_id = member and b.status in ('booked', 'waiting') and c.starts_at > now() order by c.id
  loop
    perform private.lock_class(class);
    update public.class_bookings set status = 'cancelled', attendance = null where class_id = class and user_id = member;
    perform private.fill_seats(class);
  end loop;
  delete from private.closed_bookings where user_id = member;
end $$;

create function private.free_erased_seats() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.free_seats_of(member) from unnest(private.household_of(old.id)) member;
  return old;
end $$;

create trigger free_erased_seats before delete on public.members
  for each row when (old.account_id is null) execute function private.free_erased_seats();

-- Whoever can no longer sign in cannot cancel either, so their seats and their children's go to the waitlist.
create function private.give_up_seats() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.free_seats_of(member) from unnest(private.household_of(old.id)) member;
  update public.appointments set status = 'cancelled'
  where id in (select id from private.open_appointments where user_id = old.id);
  perform private.settle_appointment(id, 'cancelled') from private.open_appointments
  where coach_id = (select id from public.coaches where user_id = old.id);
  return old;
end $$;

create trigger give_up_seats after update of deactivated_at on public.profiles
  for each row when (old.deactivated_at is null and new.deactivated_at is not null) execute function private.give_up_seats();

create trigger give_up_seats_first before delete on public.profiles for each row execute function private.give_up_seats();

-- A coach with no account counts as at work, so one whose closed account is erased must first leave the timetable.
create function private.retire_coach() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  coach uuid := (select id from public.coaches where user_id = old.id);
begin
  delete from public.coach_availability where coach_id = coach;
  update public.class_series set coach_id = null where coach_id = coach and coalesce(last_day >= private.today(), true);
  update public.classes set coach_id = nullif(coach_id, coach), substitute_id = nullif(substitute_id, coach)
  where coach in (coach_id, substitute_id) and day >= private.today();
  return old;
end $$;

create trigger retire_coach before delete on public.profiles
  for each row when (old.deactivated_at is not null) execute function private.retire_coach();
