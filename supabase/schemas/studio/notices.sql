-- A person has one notice about a class or an appointment: the latest. Its facts are copied in, so it still makes sense
-- once its coach is gone.
create table public.studio_notices (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references public.members on delete cascade,
  kind text not null check (kind in (
    'promoted', 'class-cancelled', 'class-restored', 'class-moved', 'coach-changed',
    'appointment-accepted', 'appointment-declined', 'appointment-cancelled', 'appointment-restored',
    'client-appointment-cancelled', 'client-appointment-restored',
    'teaching-given', 'teaching-taken', 'teaching-moved', 'teaching-cancelled', 'teaching-restored'
  )),
  facts jsonb not null,
  created_at timestamptz not null default clock_timestamp()
);
create index on public.studio_notices (user_id, created_at);
create index studio_notices_by_class on public.studio_notices ((facts ->> 'classId'), user_id);
create index studio_notices_by_appointment on public.studio_notices ((facts ->> 'id'));
call private.seal_table('public.studio_notices');

create function private.is_staff_notice(kind text) returns boolean
language sql immutable set search_path = '' as $$
  select kind like 'client-%' or kind like 'teaching-%'
$$;

create function private.class_facts(class uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object('classId', id, 'name', private.in_both(name_en, name_es), 'startsAt', starts_at)
  from private.stored_classes where id = class
$$;

-- "You keep your place" must not outlive the place.
create function private.withdraw_notices() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  delete from public.studio_notices
  where user_id = new.user_id and facts ->> 'classId' = new.class_id::text
    and (kind <> 'class-cancelled' or new.status <> 'class-cancelled');
  -- The people of a cancelled class have just been mailed that news, which must stay.
  perform private.withdraw_mail(new.user_id, new.class_id) where new.status <> 'class-cancelled';
  return null;
end $$;

create trigger withdraw_notices after update of status on public.class_bookings
  for each row when (old.status <> 'waiting' or new.status <> 'booked') execute function private.withdraw_notices();

-- What a member plans around. A hidden coach's name is left out, as it is on the schedule.
create function private.class_particulars(class uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'startsAt', c.starts_at, 'endsAt', c.ends_at,
    'room', (select jsonb_build_object('id', id, 'name', private.in_both(name_en, name_es)) from public.rooms where id = c.room_id),
    'coach', (select jsonb_build_object('id', id, 'name', name) from public.coaches where id = c.teacher_id and is_published)
  ) from private.stored_classes c where c.id = class
$$;

create function private.remember_particulars() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update public.class_bookings set known_as = private.class_particulars(old.id)
  where class_id = old.id and known_as is null and old.day >= private.today()
    and (status in ('booked', 'waiting') or user_id in (select user_id from private.owed_places where class_id = old.id));
  return new;
end $$;

create trigger remember_particulars before update on public.classes for each row when (
  old.day <> new.day or old.start_time <> new.start_time or old.minutes <> new.minutes or old.room_id <> new.room_id
  or coalesce(old.substitute_id, old.coach_id) is distinct from coalesce(new.substitute_id, new.coach_id)
) execute function private.remember_particulars();

-- What there is to say when `news` follows `unread` news, of a class that was last known as `was`. Two moves read as one,
-- and a move that is taken back leaves nothing to say.
create function private.combined_news(news text, unread text, was jsonb, present jsonb) returns text
language sql immutable set search_path = '' as $$
  select case
    when news not in ('class-moved', 'coach-changed') then news
    -- That they have a place at all matters more than the change.
    when unread in ('booked', 'promoted', 'class-restored') then unread
    when was = present then null
    when was - 'coach' <> present - 'coach' then 'class-moved'
    when was is not null then 'coach-changed'
    else news
  end
$$;

-- Mails the member, and replaces their notice about the class. `was` is the class as they knew it before any notice that
-- they have not dismissed. `reason` is why it was cancelled.
create function private.tell_member(class uuid, person uuid, news text, reason jsonb default null) returns void
language plpgsql set search_path = '' as $$
declare
  present jsonb := private.class_particulars(class);
  untold jsonb := (select known_as from public.class_bookings where class_id = class and user_id = person);
  earlier public.studio_notices;
  was jsonb;
begin
  update public.class_bookings set known_as = null,
    excused_at = case when news in ('promoted', 'class-restored') or untold -> 'startsAt' <> present -> 'startsAt' then now() else excused_at end
  where class_id = class and user_id = person;
  perform private.mail_class_news(class, person, news, untold, reason);
  with replaced as (delete from public.studio_notices where facts ->> 'classId' = class::text and user_id = person returning *)
  select * into earlier from replaced order by created_at desc limit 1;
  was := coalesce(earlier.facts -> 'was', untold);
  news := private.combined_news(news, earlier.kind, was, present);
  if news is null then return; end if;
  insert into public.studio_notices (user_id, kind, facts) values (person, news, private.class_facts(class) || case
    when news = 'class-cancelled' then jsonb_strip_nulls(jsonb_build_object('reason', reason))
    when was <> present then jsonb_build_object('was', was, 'now', present)
    else '{}'
  end);
end $$;

create function private.tell_class(class uuid, kind text, reason jsonb default null) returns void
language sql set search_path = '' as $$
  select private.tell_member(class, user_id, kind, reason) from public.class_bookings
  where class_id = class and status in ('booked', 'waiting')
$$;

-- Whatever was said of an appointment ends with the status that it spoke of. A coach hears when someone else cancels
-- one or brings it back, and the managers hear for a coach who has no account or has left.
create function private.follow_appointment() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  coach public.coaches := (select k from public.coaches k where id = new.coach_id);
  can_hear boolean := exists (select from public.profiles where id = coach.user_id and deactivated_at is null and private.may_coach(id));
begin
  delete from public.studio_notices where facts ->> 'id' = new.id::text;
  perform private.withdraw_mail(new.user_id, new.id);
  if 'cancelled' not in (old.status, new.status) or coach.id is null then return null; end if;
  insert into public.studio_notices (user_id, kind, facts)
  select p.id, case new.status when 'cancelled' then 'client-appointment-cancelled' else 'client-appointment-restored' end,
    jsonb_build_object(
      'id', new.id, 'kind', new.kind, 'startsAt', new.starts_at, 'coachName', coach.name,
      'wasConfirmed', 'accepted' in (old.status, new.status), 'isByMember', new.user_id is not distinct from auth.uid(),
      'hasCoachLeft', coach.user_id is not null and not can_hear)
  from public.profiles p
  where p.id is distinct from auth.uid() and p.deactivated_at is null and p.id = any (case
    when can_hear then array[coach.user_id] else array(select user_id from public.user_roles where role in ('manager', 'admin'))
  end);
  return null;
end $$;

create trigger follow_appointment after update of status on public.appointments
  for each row when (old.status <> new.status) execute function private.follow_appointment();

-- The member's name is not among the stored facts, so it goes when their account does.
create function public.staff_notices() returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_role('coach');
  select coalesce(jsonb_agg(facts || jsonb_build_object('id', id, 'notice', kind) || case
    when facts ? 'id' then jsonb_build_object('memberName', (
      select private.person_name(a.user_id, 'roster') from public.appointments a where a.id = (facts ->> 'id')::uuid
    )) else '{}'
  end order by created_at desc), '[]')
  from (
    select * from public.studio_notices
    where user_id = (select private.me()) and private.is_staff_notice(kind) order by created_at desc limit 20
  ) latest
$$;
grant execute on function public.staff_notices to authenticated;

create function public.dismiss_studio_notice(notice_id uuid) returns void
language sql security definer set search_path = '' as $$
  select private.require_role('customer');
  delete from public.studio_notices where id = notice_id and user_id = any (private.household_of(private.me()));
$$;
grant execute on function public.dismiss_studio_notice to authenticated;
