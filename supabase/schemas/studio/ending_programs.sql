-- A deleted program's classes stop from now on, as if each had been cancelled, so members and coaches are told and
-- `write_if_agreed` asks first. Those that were held keep their own names and rosters, and belong to no program.
create function private.end_program() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.hold_timetable(true);
  perform private.end_series(id, private.today()) from public.class_series where program = old.slug order by first_day;
  perform private.call_off_class(id) from private.stored_classes where program = old.slug and starts_at > now() and not is_cancelled;
  update public.coaches set programs = array_remove(programs, old.slug) where old.slug = any (programs);
  update public.coach_applications set classes = (
    select jsonb_agg(case when class ->> 'program' = old.slug then class || '{"program": ""}' else class end order by place)
    from jsonb_array_elements(classes) with ordinality offered (class, place)
  ) where classes @> jsonb_build_array(jsonb_build_object('program', old.slug));
  return old;
end $$;

create trigger end_program before delete on public.programs for each row execute function private.end_program();
