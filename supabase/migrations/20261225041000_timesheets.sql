create table public.shift_corrections (
  id uuid primary key,
  shift_id uuid not null references public.shifts on delete cascade,
  -- Null before a shift was added, and after it was removed.
  before jsonb,
  after jsonb,
  reason text not null check (char_length(btrim(reason)) between 1 and 1000),
  corrected_by uuid references public.profiles on delete set null,
  is_own boolean not null,
  corrected_at timestamptz not null default clock_timestamp()
);

create index on public.shift_corrections (shift_id);

-- A week is locked while it has a row here that was not reopened. Its bounds are kept, since settings can change.
create table public.week_approvals (
  id uuid primary key default gen_random_uuid(),
  first_day date not null,
  last_day date not null,
  starts_at timestamptz not null,
  ends_at timestamptz not null,
  approved_by uuid references public.profiles on delete set null,
  approved_at timestamptz not null default clock_timestamp(),
  -- The approver worked that week too, and another manager has yet to approve those hours.
  awaits_second boolean not null default false,
  seconded_by uuid references public.profiles on delete set null,
  reopened_by uuid references public.profiles on delete set null,
  reopened_at timestamptz,
  reopen_reason text check (char_length(btrim(reopen_reason)) between 1 and 1000),
  exclude using gist (daterange(first_day, last_day, '[]') with &&) where (reopened_at is null)
);

alter table public.shift_corrections enable row level security;
alter table public.week_approvals enable row level security;
grant select on public.shift_corrections, public.week_approvals to authenticated;
grant all on public.shift_corrections, public.week_approvals to service_role;

create policy "Corrections are read with their shift" on public.shift_corrections for select to authenticated
  using (exists (select from public.shifts where id = shift_id));
create policy "Managers read approvals" on public.week_approvals for select to authenticated
  using ((select private.has_role('manager')));

create type private.workweek as (first_day date, last_day date, during tstzrange, approval_id uuid);

create function private.midnight(day date) returns timestamptz
language sql stable set search_path = '' as $$
  select day::timestamp at time zone private.time_zone()
$$;

-- After a change of start day or time zone, approved weeks keep their bounds and their neighbours give way,
-- so that no hour is paid twice or not at all.
create function private.workweek_of(day date) returns private.workweek
language plpgsql stable set search_path = '' as $$
declare
  starts_on integer := coalesce((select workweek_starts_on from public.business_rules), 1);
  opens date := day - (extract(isodow from day)::integer - starts_on + 7) % 7;
  earlier public.week_approvals;
  later public.week_approvals;
begin
  select * into earlier from public.week_approvals
  where reopened_at is null and first_day <= day and last_day >= opens - 1 order by first_day desc limit 1;
  if earlier.last_day >= day then
    return (earlier.first_day, earlier.last_day, tstzrange(earlier.starts_at, earlier.ends_at), earlier.id);
  end if;
  select * into later from public.week_approvals
  where reopened_at is null and first_day > day and first_day <= opens + 7 order by first_day limit 1;
  return (
    coalesce(earlier.last_day + 1, opens),
    coalesce(later.first_day - 1, opens + 6),
    tstzrange(coalesce(earlier.ends_at, private.midnight(opens)), coalesce(later.starts_at, private.midnight(opens + 7))),
    null::uuid
  );
end $$;

-- A pay period is whole workweeks, because overtime is owed by the week.
create function private.workweeks(day date, weeks integer) returns private.workweek[]
language plpgsql stable set search_path = '' as $$
declare
  period private.workweek[] := array[private.workweek_of(coalesce(day, private.today()))];
begin
  if coalesce(weeks, 0) not between 1 and 6 then perform private.refuse('bad_period'); end if;
  for place in 2..weeks loop
    period := period || private.workweek_of((period[place - 1]).last_day + 1);
  end loop;
  return period;
end $$;

create function private.span_of(period private.workweek[]) returns tstzrange
language sql immutable set search_path = '' as $$
  select range_merge((period[1]).during, (period[cardinality(period)]).during)
$$;

-- No shift is longer than 25 hours, so one with no end may reach that far, and the index can narrow the search.
create function private.shifts_during(span tstzrange, person uuid) returns setof public.shifts
language sql stable set search_path = '' as $$
  select * from public.shifts
  where started_at >= lower(span) - interval '25 hours' and started_at < upper(span)
    and (started_at >= lower(span) or coalesce(ended_at, 'infinity') > lower(span)) and (person is null or user_id = person)
$$;

-- Paid seconds of each shift on each of the week's days: all of it but the meal breaks.
create function private.paid_time(week private.workweek, person uuid, counts_running boolean)
returns table (shift_id uuid, worker_key text, rate_cents integer, day date, seconds integer)
language sql stable set search_path = '' as $$
  with days as materialized (
    select day, tstzrange(
      case when day = week.first_day then lower(week.during) else private.midnight(day) end,
      case when day = week.last_day then upper(week.during) else private.midnight(day + 1) end
    ) as during
    from (select week.first_day + n as day from generate_series(0, week.last_day - week.first_day) n) each_day
  ),
  paid as materialized (
    select s.id, s.worker_key, s.hourly_rate_cents,
      tstzmultirange(tstzrange(s.started_at, coalesce(s.ended_at, greatest(s.started_at, now())))) - (
        select coalesce(range_agg(tstzrange(b.started_at, b.ended_at)), '{}')
        from public.shift_breaks b where b.shift_id = s.id and b.kind = 'meal'
      ) as spans
    from private.shifts_during(week.during, person) s
    where not s.is_removed and (s.ended_at is not null or counts_running and not private.is_forgotten(s))
  )
  select paid.id, paid.worker_key, paid.hourly_rate_cents, days.day, sum(extract(epoch from upper(span) - lower(span)))::integer
  from paid join days on paid.spans && days.during, unnest(paid.spans * tstzmultirange(days.during)) span
  group by 1, 2, 3, 4
$$;

-- The US federal rule: past 40 hours, one and a half times the week's weighted average rate. Gross pay is rounded once.
create function private.pay_for_week(seconds bigint, cent_seconds numeric) returns jsonb
language sql immutable set search_path = '' as $$
  select jsonb_build_object(
    'regularSeconds', regular, 'overtimeSeconds', seconds - regular,
    'regularCents', regular_cents, 'overtimeCents', gross_cents - regular_cents, 'grossCents', gross_cents
  )
  from least(seconds, 40 * 3600) regular,
    round(cent_seconds * regular / (greatest(seconds, 1) * 3600)) regular_cents,
    round(cent_seconds * (regular + 1.5 * (seconds - regular)) / (greatest(seconds, 1) * 3600)) gross_cents
$$;

create function private.corrections_of(shift uuid) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', id, 'before', before, 'after', after, 'reason', reason,
    'by', private.team_name(corrected_by), 'isOwn', is_own, 'at', corrected_at
  ) order by corrected_at desc), '[]')
  from public.shift_corrections where shift_id = shift
$$;

create function private.timecards(period private.workweek[], person uuid) returns jsonb
language sql stable set search_path = '' as $$
  with paid as materialized (
    select n as week, p.*
    from generate_subscripts(period, 1) n, private.paid_time(period[n], person, person is not null) p
  ),
  by_week as (
    select worker_key, week, private.pay_for_week(sum(seconds), sum(seconds::bigint * coalesce(rate_cents, 0)))
      || jsonb_build_object('firstDay', (period[week]).first_day, 'daysWorked', count(distinct day)) as pay
    from paid group by worker_key, week
  ),
  by_shift as (select shift_id, sum(seconds) as seconds from paid group by shift_id),
  by_worker as (
    select s.worker_key, s.user_id, jsonb_agg(private.describe_shift(s) || jsonb_build_object(
      'paidSeconds', coalesce(by_shift.seconds, 0), 'corrections', private.corrections_of(s.id)
    ) order by s.started_at) as shifts
    from private.shifts_during(private.span_of(period), person) s
    left join by_shift on by_shift.shift_id = s.id
    group by s.worker_key, s.user_id
  )
  select coalesce(jsonb_agg(jsonb_build_object(
    'key', w.worker_key,
    'userId', w.user_id,
    'name', private.team_name(w.user_id),
    'email', (select email from public.profiles where id = w.user_id),
    'shifts', w.shifts,
    'weeks', (select coalesce(jsonb_agg(pay order by week), '[]') from by_week where by_week.worker_key = w.worker_key),
    'isApproved', not exists (
      select from unnest(period) week left join public.week_approvals a on a.id = week.approval_id
      where a.id is null or a.awaits_second and a.approved_by = w.user_id
    )
  ) order by private.folded(private.team_name(w.user_id)), w.worker_key), '[]')
  from by_worker w
$$;

-- Changes whenever a shift in the span does, so that a manager approves only what they saw.
create function private.timesheet_fingerprint(span tstzrange) returns text
language sql stable set search_path = '' as $$
  select md5(coalesce(string_agg(id || ':' || version, ',' order by id), '')) from private.shifts_during(span, null)
$$;

create function private.describe_period(period private.workweek[]) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  earlier_day date := (period[1]).first_day;
begin
  for place in 1..cardinality(period) loop
    earlier_day := (private.workweek_of(earlier_day - 1)).first_day;
  end loop;
  return jsonb_build_object(
    'firstDay', (period[1]).first_day,
    'lastDay', (period[cardinality(period)]).last_day,
    'earlierDay', earlier_day,
    'isOver', upper(private.span_of(period)) <= now()
  );
end $$;

-- The caller's own week, with the running shift counted up to now.
create function public.my_timesheet(day date default null) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  me uuid := private.require_staff();
  period private.workweek[] := private.workweeks(day, 1);
begin
  return private.describe_period(period) || jsonb_build_object('timecard', private.timecards(period, me) -> 0);
end $$;

-- A small shop may have one manager, who then has nobody to ask.
create function private.has_other_leader() returns boolean
language sql stable set search_path = '' as $$
  select exists (
    select from public.user_roles r join public.profiles p on p.id = r.user_id
    where r.role in ('manager', 'admin') and p.id <> private.me() and p.deactivated_at is null
  )
$$;

create function public.timesheet(day date default null, weeks integer default 1) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  me uuid := private.require_role('manager');
  period private.workweek[] := private.workweeks(day, weeks);
  span tstzrange := private.span_of(period);
begin
  return private.describe_period(period) || jsonb_build_object(
    'timecards', private.timecards(period, null),
    'fingerprint', private.timesheet_fingerprint(span),
    'mayCorrectOwn', not private.has_other_leader(),
    'openWeeks', (select count(*) from unnest(period) where approval_id is null),
    'approvals', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'firstDay', first_day, 'lastDay', last_day,
        'by', private.team_name(approved_by), 'at', approved_at, 'isMine', coalesce(approved_by = me, false),
        'awaitsSecond', awaits_second, 'secondedBy', private.team_name(seconded_by),
        'reopenedBy', private.team_name(reopened_by), 'reopenedAt', reopened_at, 'reopenReason', reopen_reason
      ) order by first_day, approved_at), '[]')
      from public.week_approvals where tstzrange(starts_at, ends_at) && span
    )
  );
end $$;

grant execute on function public.my_timesheet, public.timesheet to authenticated;
