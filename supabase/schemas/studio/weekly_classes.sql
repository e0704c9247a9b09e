-- A weekly class is one or more runs, each a row of class_series, so that a change from one week on leaves earlier weeks
-- as they were held. The ids of its runs begin alike.
create function private.runs_of(series uuid) returns setof public.class_series
language sql stable set search_path = '' as $$
  select * from public.class_series where left(id::text, 19) = left(series::text, 19)
$$;

-- A week's id begins with 28 characters of its run's. A run that takes over another's dates keeps those, so that the ids
-- which members hold stay good. Any other must not, or its weeks could take the ids of stored ones.
create function private.next_run_id(series uuid, keeps_week_ids boolean) returns uuid
language sql set search_path = '' as $$
  select (left(series::text, kept) || right(gen_random_uuid()::text, -kept))::uuid
  from (select case when keeps_week_ids then 28 else 19 end as kept) prefix
$$;

create function private.start_run(run uuid, details jsonb, first_day date, last_day date) returns uuid
language sql set search_path = '' as $$
  insert into public.class_series select * from jsonb_populate_record(
    null::public.class_series, details || jsonb_build_object('id', run, 'first_day', first_day, 'last_day', last_day))
  returning id
$$;

create function private.runs_from(series uuid, from_day date) returns setof public.class_series
language sql stable set search_path = '' as $$
  select * from private.runs_of(series) where first_day >= from_day and coalesce(last_day >= first_day, true)
$$;

-- Null while it repeats for good.
create function private.last_day_of(series uuid) returns date
language sql stable set search_path = '' as $$
  select nullif(max(coalesce(last_day, 'infinity')), 'infinity') from private.runs_from(series, '-infinity')
$$;

-- The first of a run's weekdays that is not before a day.
create function private.week_from(run public.class_series, from_day date) returns date
language sql immutable set search_path = '' as $$
  select run.first_day + 7 * greatest(0, ceil((from_day - run.first_day) / 7.0))::integer
$$;

-- That week, in the columns of a class.
create function private.class_from(run public.class_series, from_day date) returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(run) || jsonb_build_object('day', private.week_from(run, from_day))
$$;

-- Weeks that have begun get rows of their own, so that no change to their run can reach them.
create function private.keep_held_weeks(run uuid, from_day date) returns void
language sql set search_path = '' as $$
  select private.lock_class(id) from private.timetable(from_day, private.today()) where series_id = run and starts_at <= now()
$$;

-- Afterwards the run lies wholly before the day, and any later weeks of it are a run of their own.
create function private.split_run(run public.class_series, from_day date) returns void
language plpgsql set search_path = '' as $$
declare
  first_week date := private.week_from(run, from_day);
  rest uuid;
begin
  perform private.keep_held_weeks(run.id, from_day);
  if first_week = run.first_day or first_week > run.last_day then return; end if;
  rest := private.start_run(private.next_run_id(run.id, true), to_jsonb(run), first_week, run.last_day);
  update public.class_series set last_day = first_week - 1 where id = run.id;
  update public.classes set series_id = rest where series_id = run.id and series_day >= first_week;
end $$;

-- Carries a change to one later week, which its run has moved by `shift` days into `new_run`. Whatever was changed for
-- that date alone stays.
create function private.follow_change(week private.stored_classes, run public.class_series, changes jsonb, new_run uuid, shift integer)
returns void
language plpgsql set search_path = '' as $$
declare
  plan public.classes := jsonb_populate_record(null::public.classes, to_jsonb(week) || (
    select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(changes) where to_jsonb(week) -> key = to_jsonb(run) -> key));
begin
  plan.series_id := new_run;
  plan.series_day := week.series_day + shift;
  plan.substitute_id := nullif(plan.substitute_id, plan.coach_id);
  if week.day = week.series_day then plan.day := plan.series_day; end if;
  if week.is_cancelled or week.starts_at <= now() then
    update public.classes set series_id = plan.series_id, series_day = plan.series_day where id = week.id;
  elsif plan.day <> week.day and exists (select from private.closed_days where day in (week.day, plan.day))
    and exists (select from public.class_bookings where class_id = week.id)
  then
    -- Its members' notices and history must name the date that they booked.
    perform private.call_off_class(week.id);
  else
    perform private.rewrite_class(plan);
  end if;
end $$;

-- Makes `changes`, and no others, to a class and to the weeks that follow it. A new day moves them all to its weekday.
create function private.change_following(class private.stored_classes, plan public.classes, changes jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  next_week date := case when changes ? 'day' then plan.day end;
  run public.class_series;
  changed public.class_series;
  shift integer;
begin
  perform private.split_run(each_run, class.series_day) from private.runs_of(class.series_id) each_run;
  plan.series_id := (select series_id from public.classes where id = class.id);
  for run in select * from private.runs_from(class.series_id, class.series_day) order by first_day loop
    changed := jsonb_populate_record(run, changes);
    shift := coalesce(next_week - run.first_day, 0);
    changed.is_sample := shift = 0 and private.stays_sample(to_jsonb(run), changes);
    if shift = 0 then
      update public.class_series set
        program = changed.program, name_en = changed.name_en, name_es = changed.name_es, description_en = changed.description_en,
        description_es = changed.description_es, coach_id = changed.coach_id, room_id = changed.room_id,
        capacity = changed.capacity, start_time = changed.start_time, minutes = changed.minutes, is_sample = changed.is_sample
      where id = run.id;
    else
      update public.class_series set last_day = first_day - 1 where id = run.id;
      changed.id := private.start_run(private.next_run_id(run.id, false), to_jsonb(changed), next_week, run.last_day + shift);
    end if;
    perform private.tell_coaches(private.class_from(run, run.first_day), changes || jsonb_build_object('day', run.first_day + shift), true);
    perform private.follow_change(week, run, changes, changed.id, shift) from private.stored_classes week
    where week.series_id = run.id and week.id <> class.id and (week.series_day <= coalesce(run.last_day, 'infinity') or not week.is_cancelled);
    if run.id = plan.series_id then
      plan.series_id := changed.id;
      plan.series_day := plan.series_day + shift;
    end if;
    next_week := next_week + 7 * ((run.last_day - run.first_day) / 7 + 1);
  end loop;
  perform private.rewrite_class(plan);
end $$;

create function private.stop_run(series uuid, from_day date) returns void
language sql set search_path = '' as $$
  select private.tell_coaches(private.class_from(run, from_day), '{"is_off": true}', true) from public.class_series run
  where id = series and private.week_from(run, from_day) <= coalesce(last_day, 'infinity');
  update public.class_series set last_day = least(last_day, from_day - 1) where id = series;
$$;

-- Weeks that were stored stay behind as cancelled classes, for the history of those who had booked.
create function private.end_series(series uuid, from_day date, reason jsonb default null) returns void
language sql set search_path = '' as $$
  select private.keep_held_weeks(series, from_day);
  select private.stop_run(series, from_day);
  select private.call_off_class(id, reason) from private.stored_classes where series_id = series and series_day >= from_day and starts_at > now();
$$;

-- Gives a weekly class another last day, or none. Added weeks are a new run, so they are open whatever was cancelled before.
create function private.repeat_until(class private.stored_classes, new_end date) returns void
language plpgsql set search_path = '' as $$
declare
  is_sooner boolean := coalesce(new_end, 'infinity') < coalesce(private.last_day_of(class.series_id), 'infinity');
  last_run public.class_series;
  first_added date;
begin
  if new_end < class.series_day then perform private.refuse('ends_before_class'); end if;
  if is_sooner then perform private.end_series(id, new_end + 1) from private.runs_of(class.series_id) order by first_day; end if;
  select * into last_run from private.runs_from(class.series_id, '-infinity') order by last_day desc nulls first limit 1;
  if last_run.last_day is null then return; end if;
  first_added := private.week_from(last_run, greatest(last_run.last_day, private.today()) + 1);
  if first_added > new_end then
    update public.class_series set last_day = new_end where id = last_run.id;
  elsif not is_sooner then
    perform private.start_run(private.next_run_id(last_run.id, false), to_jsonb(last_run), first_added, new_end);
    perform private.refuse_clashes(last_run.id, first_added);
    perform private.tell_of_new_class(private.class_from(last_run, first_added), true);
  end if;
end $$;
