-- What makes someone a coach's student: a seat that they did not miss, or a confirmed appointment.
create view private.lessons as
select coalesce(c.substitute_id, c.coach_id) as coach_id, b.user_id
from public.class_bookings b join public.classes c on c.id = b.class_id
where b.status = 'booked' and b.attendance is distinct from 'absent'
union all
select coach_id, user_id from public.appointments where status = 'accepted';

-- Each pair in that view, once. Triggers keep it, so that counting a coach's students does not read every past class.
create table private.coach_students (
  coach_id uuid not null references public.coaches on delete cascade,
  user_id uuid not null references public.members on delete cascade,
  primary key (coach_id, user_id)
);
create index on private.coach_students (user_id);
alter table private.coach_students enable row level security;

create function private.add_student(coach uuid, person uuid) returns void
language sql set search_path = '' as $$
  insert into private.coach_students (coach_id, user_id) select id, person from public.coaches where id = coach
  on conflict do nothing
$$;

-- With no coach named, it checks each of the person's.
create function private.recheck_student(coach uuid, person uuid) returns void
language sql set search_path = '' as $$
  delete from private.coach_students s
  where s.user_id = person and s.coach_id = coalesce(coach, s.coach_id)
    and not exists (select from private.lessons l where l.user_id = person and l.coach_id = s.coach_id)
$$;

create function private.count_booking() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  teacher uuid := (select coalesce(substitute_id, coach_id) from public.classes where id = coalesce(new.class_id, old.class_id));
begin
  if new.status = 'booked' and new.attendance is distinct from 'absent' then
    perform private.add_student(teacher, new.user_id);
  elsif old.status = 'booked' then
    perform private.recheck_student(teacher, old.user_id);
  end if;
  return null;
end $$;

create trigger count_students after insert or delete or update of status, attendance on public.class_bookings
  for each row execute function private.count_booking();

create function private.count_appointment() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if new.status = 'accepted' then perform private.add_student(new.coach_id, new.user_id); end if;
  if old.status = 'accepted' then perform private.recheck_student(old.coach_id, old.user_id); end if;
  return null;
end $$;

create trigger count_students after insert or delete or update of status, coach_id on public.appointments
  for each row execute function private.count_appointment();

create function private.count_change_of_teacher() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.add_student(coalesce(new.substitute_id, new.coach_id), user_id),
    private.recheck_student(coalesce(old.substitute_id, old.coach_id), user_id)
  from public.class_bookings where class_id = new.id and status = 'booked' and attendance is distinct from 'absent';
  return null;
end $$;

create trigger count_students after update on public.classes for each row
  when (coalesce(old.substitute_id, old.coach_id) is distinct from coalesce(new.substitute_id, new.coach_id))
  execute function private.count_change_of_teacher();
