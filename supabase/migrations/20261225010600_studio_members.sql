create function public.my_studio() returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'notices', (
      select coalesce(jsonb_agg(facts || jsonb_build_object('id', id, 'notice', kind) order by created_at desc), '[]')
      from (select * from public.studio_notices where user_id = me order by created_at desc limit 20) latest
    ),
    'classes', (
      select coalesce(jsonb_agg(private.describe_class_to(me, c) order by c.starts_at), '[]')
      from public.class_bookings b join private.stored_classes c on c.id = b.class_id
      where b.user_id = me and (b.status = 'booked' and c.ends_at > now() or b.status = 'waiting' and c.starts_at > now())
    ),
    'appointments', (
      select coalesce(jsonb_agg(private.describe_appointment(id) order by starts_at), '[]')
      from private.open_appointments where user_id = me
    )
  ) from private.require_role('customer') me
$$;

create function public.my_studio_history(page integer default 1) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_role('customer');
  with past as (
    select c.id, c.starts_at, private.in_both(c.name_en, c.name_es) as name, null as kind,
      coalesce(b.attendance, b.status::text) as outcome
    from public.class_bookings b join private.stored_classes c on c.id = b.class_id
    where b.user_id = (select private.me())
      and (b.status in ('cancelled-late', 'class-cancelled') or b.status = 'booked' and c.ends_at <= now())
    union all
    select id, starts_at, null, kind, 'booked' from public.appointments
    where user_id = (select private.me()) and status = 'accepted' and starts_at + interval '1 hour' <= now()
  )
  select jsonb_build_object(
    'total', (select count(*) from past),
    'attended', (select count(*) from past where outcome = 'present'),
    'visits', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'startsAt', starts_at, 'name', name, 'kind', kind, 'outcome', outcome
      ) order by starts_at desc, id), '[]')
      from (select * from past order by starts_at desc, id limit 5 offset (greatest(page, 1) - 1) * 5::bigint) shown
    )
  )
$$;

create function public.dismiss_studio_notice(notice_id uuid) returns void
language sql security definer set search_path = '' as $$
  select private.require_role('customer');
  delete from public.studio_notices where id = notice_id and user_id = private.me();
$$;

grant execute on function public.my_studio, public.my_studio_history, public.dismiss_studio_notice to authenticated;

-- Whoever can no longer sign in cannot cancel either, so their seats go to the waitlist.
create function private.give_up_seats() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  class uuid;
begin
  for class in
    select c.id from public.class_bookings b join private.stored_classes c on c.id = b.class_id
    where b.user_id = old.id and b.status in ('booked', 'waiting') and c.starts_at > now() order by c.id
  loop
    perform private.lock_class(class);
    update public.class_bookings set status = 'cancelled', attendance = null where class_id = class and user_id = old.id;
    perform private.fill_seats(class);
  end loop;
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

create function private.export_studio(person uuid) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'waiverAcceptedAt', (select accepted_at from public.waivers where user_id = person),
    'waiverTerms', (select terms from public.waivers where user_id = person),
    'bookings', (
      select coalesce(jsonb_agg(
        private.class_facts(class_id) || jsonb_build_object('status', status, 'attendance', attendance) order by turn
      ), '[]') from public.class_bookings where user_id = person
    ),
    'appointments', (
      select coalesce(jsonb_agg(private.describe_appointment(id) order by starts_at), '[]')
      from public.appointments where user_id = person
    ),
    'notices', (
      select coalesce(jsonb_agg(to_jsonb(n) - 'user_id' order by created_at), '[]') from public.studio_notices n where user_id = person
    ),
    'coachApplication', (select to_jsonb(a) - 'user_id' from public.coach_applications a where user_id = person),
    'coachProfile', (select private.answers_of(person) from public.coaches where user_id = person)
  )
$$;
