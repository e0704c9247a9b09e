create type public.break_kind as enum ('rest', 'meal');

create table public.shifts (
  id uuid primary key,
  user_id uuid references public.profiles on delete set null,
  -- Keeps one person's shifts together after their account is purged, so that past overtime stays as it was paid.
  worker_key text not null,
  role public.app_role not null check (role <> 'customer'),
  hourly_rate_cents integer check (hourly_rate_cents between 0 and 100000),
  started_at timestamptz not null,
  ended_at timestamptz check (ended_at >= started_at),
  -- The person has left, and nobody knows when. The end stays empty until a manager enters it.
  missed_clock_out boolean not null default false check (not missed_clock_out or ended_at is null),
  note text not null default '' check (char_length(note) <= 1000),
  is_removed boolean not null default false,
  version integer not null default 1,
  -- A running shift reaches to infinity, so this also allows only one of them.
  exclude using gist (user_id with =, tstzrange(started_at, ended_at) with &&) where (not is_removed and not missed_clock_out)
);

create index on public.shifts (started_at);
create index on public.shifts (user_id, started_at);
create index on public.shifts (user_id) where ended_at is null and not is_removed;
create trigger next_version before update on public.shifts for each row execute function private.next_version();

create table public.shift_breaks (
  id uuid primary key,
  shift_id uuid not null references public.shifts on delete cascade,
  kind public.break_kind not null,
  started_at timestamptz not null,
  ended_at timestamptz check (ended_at >= started_at),
  exclude using gist (shift_id with =, tstzrange(started_at, ended_at) with &&)
);

create index on public.shift_breaks (shift_id);

alter table public.shifts enable row level security;
alter table public.shift_breaks enable row level security;
grant select on public.shifts, public.shift_breaks to authenticated;
grant all on public.shifts, public.shift_breaks to service_role;

create policy "People read their own shifts, and managers all" on public.shifts for select to authenticated
  using (user_id = (select private.me()) or (select private.has_role('manager')));
create policy "Breaks are read with their shift" on public.shift_breaks for select to authenticated
  using (exists (select from public.shifts where id = shift_id));

create function private.key_worker() returns trigger
language plpgsql set search_path = '' as $$
begin
  new.worker_key := coalesce(new.worker_key, md5(new.user_id::text));
  return new;
end $$;

create trigger key_worker before insert on public.shifts for each row execute function private.key_worker();

create function private.is_forgotten(shift public.shifts) returns boolean
language sql stable set search_path = '' as $$
  select shift.ended_at is null and (shift.missed_clock_out or shift.started_at < now() - interval '16 hours')
$$;

-- Puts one person's punches in a line, whatever the tabs. The time is read after the wait, so punches never run backwards.
create function private.punch_time(person uuid) returns timestamptz
language plpgsql set search_path = '' as $$
begin
  perform pg_advisory_xact_lock(hashtext('time clock'), hashtext(person::text));
  return date_trunc('second', clock_timestamp());
end $$;

-- The person's own shift, for a punch. Updating it tells a manager who has it open that it has changed.
create function private.punched_shift(person uuid, shift_id uuid) returns public.shifts
language plpgsql set search_path = '' as $$
declare
  shift public.shifts;
begin
  select * into shift from public.shifts where id = shift_id and user_id = person and not is_removed;
  if not found then perform private.refuse('not_clocked_in'); end if;
  if shift.ended_at is null then update public.shifts set note = note where id = shift.id; end if;
  return shift;
end $$;

create function public.clock_in(shift_id uuid, as_role public.app_role) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.require_staff();
  punched timestamptz := private.punch_time(me);
begin
  if exists (select from public.shifts where id = shift_id and user_id = me) then return; end if;
  insert into public.shifts (id, user_id, role, hourly_rate_cents, started_at)
  select shift_id, me, role, hourly_rate_cents, punched
  from public.user_roles where user_id = me and role = as_role and role <> 'customer';
  if not found then perform private.refuse('role_not_held'); end if;
exception when exclusion_violation then
  perform private.refuse('already_clocked_in');
end $$;

create function public.clock_out(shift_id uuid) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.require_staff();
  punched timestamptz := private.punch_time(me);
  shift public.shifts := private.punched_shift(me, shift_id);
begin
  if shift.ended_at is not null then return; end if;
  if private.is_forgotten(shift) then perform private.refuse('clock_out_missed'); end if;
  update public.shift_breaks b set ended_at = punched where b.shift_id = shift.id and b.ended_at is null;
  update public.shifts set ended_at = punched where id = shift.id;
end $$;

-- Sets the shift aside for a manager, so that the person can clock in again.
create function public.report_missed_clock_out(shift_id uuid, note text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.require_staff();
begin
  perform private.punch_time(me);
  perform private.punched_shift(me, shift_id);
  update public.shifts set missed_clock_out = true, note = btrim(report_missed_clock_out.note)
  where id = shift_id and ended_at is null;
end $$;

create function public.start_break(break_id uuid, shift_id uuid, kind public.break_kind) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.require_staff();
  punched timestamptz := private.punch_time(me);
  shift public.shifts := private.punched_shift(me, shift_id);
begin
  if exists (select from public.shift_breaks where id = break_id) then return; end if;
  if shift.ended_at is not null then perform private.refuse('not_clocked_in'); end if;
  if private.is_forgotten(shift) then perform private.refuse('clock_out_missed'); end if;
  insert into public.shift_breaks (id, shift_id, kind, started_at) values (break_id, shift.id, kind, punched);
exception when exclusion_violation then
  perform private.refuse('already_on_break');
end $$;

create function public.end_break(break_id uuid) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.require_staff();
  punched timestamptz := private.punch_time(me);
  shift public.shifts := private.punched_shift(me, (select shift_id from public.shift_breaks where id = break_id));
begin
  if private.is_forgotten(shift) then perform private.refuse('clock_out_missed'); end if;
  update public.shift_breaks set ended_at = punched where id = break_id and ended_at is null;
end $$;

-- Someone who is deactivated or leaves the team in mid-shift cannot clock out.
create function private.flag_interrupted_shift() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update public.shifts set missed_clock_out = true
  where user_id = new.user_id and ended_at is null and not is_removed
    and (new.change = 'deactivated' or private.rates_of(new.user_id) = '{}');
  return null;
end $$;

create trigger flag_interrupted_shift after insert on public.team_changes
  for each row when (new.change in ('deactivated', 'role_removed')) execute function private.flag_interrupted_shift();

create function private.shift_facts(shift public.shifts) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'role', shift.role,
    'rateCents', shift.hourly_rate_cents,
    'startedAt', shift.started_at,
    'endedAt', shift.ended_at,
    'breaks', (
      select coalesce(jsonb_agg(
        jsonb_build_object('id', id, 'kind', kind, 'startedAt', started_at, 'endedAt', ended_at) order by started_at, ended_at
      ), '[]')
      from public.shift_breaks where shift_id = shift.id
    )
  )
$$;

create function private.describe_shift(shift public.shifts) returns jsonb
language sql stable set search_path = '' as $$
  select private.shift_facts(shift) || jsonb_build_object(
    'id', shift.id,
    'version', shift.version,
    'userId', shift.user_id,
    'name', private.team_name(shift.user_id),
    'note', shift.note,
    'isForgotten', private.is_forgotten(shift),
    'isRemoved', shift.is_removed
  )
$$;

-- It carries the server's time, so that a device whose clock is wrong still shows the right time worked.
create function public.my_clock() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  me uuid := private.require_staff();
begin
  return jsonb_build_object(
    'now', now(),
    'roles', (
      select jsonb_agg(jsonb_build_object('role', role, 'rateCents', hourly_rate_cents) order by role)
      from public.user_roles where user_id = me and role <> 'customer'
    ),
    'shift', (
      select private.describe_shift(s) from public.shifts s
      where user_id = me and ended_at is null and not is_removed and not missed_clock_out
    )
  );
end $$;

-- Who is in now, and who never clocked out.
create function public.unended_shifts() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_role('manager');
  return (
    select coalesce(jsonb_agg(private.describe_shift(s) order by started_at), '[]')
    from public.shifts s where ended_at is null and not is_removed
  );
end $$;

grant execute on function public.clock_in, public.clock_out, public.report_missed_clock_out, public.start_break,
  public.end_break, public.my_clock, public.unended_shifts to authenticated;
