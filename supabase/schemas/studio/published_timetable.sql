-- Two weeks, so that a copy a week old still has a full week ahead.
create function private.last_published_day() returns date
language sql stable set search_path = '' as $$
  select private.today() + 13
$$;

-- What `class_schedule` gives a visitor, less the seats. Null while a provider takes the bookings.
create function private.published_timetable() returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'from', from_day, 'to', to_day,
    'classes', (
      select coalesce(jsonb_agg(private.published_class(c) order by c.starts_at, c.id), '[]')
      from private.timetable(from_day, to_day) c
      where c.day not in (select day from private.closed_days) and not private.is_left_over(c)
    ),
    'closedDays', private.closed_between(from_day, to_day)
  )
  from private.today() from_day, private.last_published_day() to_day
  where private.is_booking_built_in()
$$;

-- A change to any other day needs no publishing of its own: that day is read when it comes within the two weeks.
create function private.is_published_day(day date) returns boolean
language sql stable set search_path = '' as $$
  select day between private.today() and private.last_published_day() and private.is_booking_built_in()
$$;

-- The run's weeks among the published days. Those that `split_run` is handing from one run to another belong to
-- neither, since nothing about them changes.
create function private.published_weeks(run public.class_series) returns date[]
language sql stable set search_path = '' as $$
  select array(
    select day from unnest(array[0, 7]) later, lateral (select private.week_from(run, private.today()) + later as day) week
    where day <= coalesce(run.last_day, 'infinity') and private.is_published_day(day)
      and not exists (
        select from public.class_series other
        where other.id <> run.id and left(other.id::text, 28) = left(run.id::text, 28)
          and day between other.first_day and coalesce(other.last_day, 'infinity')))
$$;

-- The triggers below count a change to the published timetable as an edit of content. Closed days, coaches, programs, the
-- time zone and the provider are content already. A manager's change holds the timetable before it reaches the revision,
-- which is the order that `begin_content_edit` keeps.
create function private.count_series_edit() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  unshown constant text[] := '{capacity,first_day,last_day}';
  was date[] := case when tg_op = 'INSERT' then '{}' else private.published_weeks(old) end;
  weeks date[] := case when tg_op = 'DELETE' then '{}' else private.published_weeks(new) end;
begin
  if weeks <> was or (weeks <> '{}' and to_jsonb(new) - unshown <> to_jsonb(old) - unshown) then
    perform private.move_revision();
  end if;
  return null;
end $$;

create trigger count_change after insert or update or delete on public.class_series
  for each row execute function private.count_series_edit();

create function private.count_class_edit() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  unshown constant text[] := '{capacity,series_id,series_day}';
begin
  if to_jsonb(new) - unshown is distinct from to_jsonb(old) - unshown
    and (private.is_published_day(old.day) or private.is_published_day(new.day))
  then
    perform private.move_revision();
  end if;
  return null;
end $$;

-- A week of a series gets its row from `lock_class`, as at its first booking, and looks no different for it.
-- So bookings never wait for the revision.
create trigger count_addition after insert on public.classes
  for each row when (new.series_id is null) execute function private.count_class_edit();

create trigger count_change after update or delete on public.classes for each row execute function private.count_class_edit();

create function private.count_room_edit() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if private.is_booking_built_in()
    and exists (select from private.timetable(private.today(), private.last_published_day()) where room_id = new.id)
  then
    perform private.move_revision();
  end if;
  return null;
end $$;

create trigger count_change after update on public.rooms
  for each row when (old.name_en <> new.name_en or old.name_es <> new.name_es) execute function private.count_room_edit();
