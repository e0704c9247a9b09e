-- Whether the owner's own content or timetable rests on a sample row.
create function private.is_built_on(kind public.content_kind, item text) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  return case kind
    when 'menu_categories' then exists (select from public.drinks where category = item)
    when 'choice_groups' then exists (select from public.drink_options where group_id::text = item and not is_sample)
    when 'programs' then
      exists (select from public.class_series where program = item and coalesce(last_day >= private.today(), true))
      or exists (select from private.stored_classes where program = item and starts_at > now() and not is_cancelled)
      or exists (select from public.pass_types where item = any (programs) and not is_sample) or private.passes_only_for(item) > 0
    when 'coaches' then private.is_coach_expected(item::uuid)
    else false
  end;
end $$;

-- Ends the sample's weekly classes. Of their past weeks, only those that somebody booked or changed stay on the schedule.
-- The rooms that only they used are retired, but for the busiest, since a class needs one.
create function private.remove_sample_timetable() returns void
language plpgsql set search_path = '' as $$
declare
  series uuid[] := array(select id from public.class_series where is_sample);
  changed uuid[] := array(select id from public.classes where series_id = any (series) and not is_sample);
  spare uuid[] := array(select room_id from public.class_series where is_sample group by room_id order by count(*) desc offset 1);
begin
  perform public.settle_sample_timetable(false);
  update public.class_series set last_day = first_day - 1 where id = any (series);
  delete from public.classes c
  where series_id = any (series) and id <> all (changed) and not exists (select from public.class_bookings where class_id = c.id);
  update public.rooms r set is_retired = true where id = any (spare)
    and not exists (select from public.class_series where room_id = r.id and coalesce(last_day >= private.today(), true))
    and not exists (select from private.stored_classes where room_id = r.id and starts_at > now() and not is_cancelled);
end $$;

-- Deletes those of `[{"kind", "key"}]` that are still sample, in the order given. A row that someone has since made their own
-- stays, as does one that their own content needs. A coach whom members still expect is hidden instead.
create function public.remove_sample(items jsonb, with_timetable boolean, with_art boolean) returns void
language plpgsql security definer set search_path = '' as $$
declare
  item record;
  stored jsonb;
begin
  perform private.begin_content_edit();
  if with_timetable then perform private.remove_sample_timetable(); end if;
  if with_art then update public.brand set uses_art = false where uses_art; end if;
  for item in select * from jsonb_to_recordset(items) as given (kind public.content_kind, key text) loop
    stored := private.locked_content(item.kind, item.key);
    continue when (stored @> '{"is_sample": true}') is not true;
    if not private.is_built_on(item.kind, item.key) then
      perform public.delete_content(item.kind, item.key, (stored ->> 'version')::integer);
    elsif item.kind = 'coaches' then
      update public.coaches set is_published = false where id = item.key::uuid and is_published;
    end if;
  end loop;
end $$;
grant execute on function public.remove_sample to authenticated;
