-- The tables that the owner's editor may change. They have no write grants, so every edit passes the checks here.
create type public.content_kind as enum (
  'business', 'business_rules', 'booking_provider', 'opening_hours', 'holiday_hours',
  'drinks', 'drink_options', 'coaches', 'testimonials', 'impact_figures', 'page_wording',
  'menu_categories', 'choice_groups', 'programs', 'brand', 'page_layouts', 'pages', 'pass_types'
);

create function private.content_key(kind public.content_kind) returns text
language sql immutable set search_path = '' as $$
  select case
    when kind in ('business', 'business_rules', 'booking_provider', 'brand') then 'only_row'
    when kind = 'opening_hours' then 'weekday'
    when kind = 'holiday_hours' then 'day'
    when kind in ('drink_options', 'menu_categories', 'programs') then 'slug'
    when kind = 'page_layouts' then 'page'
    when kind = 'page_wording' then 'message'
    else 'id'
  end
$$;

create function private.is_ordered(kind public.content_kind) returns boolean
language sql immutable set search_path = '' as $$
  select kind in (
    'drinks', 'drink_options', 'menu_categories', 'choice_groups', 'programs', 'coaches', 'testimonials', 'impact_figures',
    'pages', 'pass_types'
  )
$$;

-- Edits take turns. Each would wait for this row anyway, and taking it first keeps two batches from deadlocking.
-- The timetable comes before it for the same reason, since hours and the time zone reach bookings.
create function private.begin_content_edit() returns void
language plpgsql set search_path = '' as $$
begin
  perform private.require_role('manager');
  perform private.hold_timetable(true);
  perform from private.content_revision for update;
end $$;

create function private.locked_content(kind public.content_kind, item text) returns jsonb
language plpgsql set search_path = '' as $$
declare
  stored jsonb;
begin
  execute format('select to_jsonb(t) from public.%I t where %I::text = $1 for update', kind, private.content_key(kind))
  into stored using item;
  return stored;
end $$;

-- The given values as their columns would hold them, less those that are stored already.
create function private.content_changes(kind public.content_kind, given jsonb, stored jsonb) returns jsonb
language plpgsql set search_path = '' as $$
declare
  typed jsonb;
begin
  execute format('select to_jsonb(jsonb_populate_record(null::public.%I, $1))', kind) into typed using given;
  perform private.refuse('not_editable', jsonb_build_object('name', name)) from jsonb_object_keys(given) name
  where not typed ? name or name in (private.content_key(kind), 'version', 'position')
    or (name = 'is_sample' and typed -> name <> 'false');
  return (
    select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(typed)
    where given ? key and value is distinct from stored -> key
  );
end $$;

create function private.add_content(kind public.content_kind, item text, changes jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  last_position integer;
begin
  changes := changes || jsonb_build_object(private.content_key(kind), item);
  if private.is_ordered(kind) then
    execute format('select coalesce(max(position), 0) from public.%I', kind) into last_position;
    changes := changes || jsonb_build_object('position', last_position + 1);
  end if;
  execute format(
    'insert into public.%1$I (%2$s) select %2$s from jsonb_populate_record(null::public.%1$I, $1)',
    kind, (select string_agg(quote_ident(name), ', ') from jsonb_object_keys(changes) name)
  ) using changes;
end $$;

create function private.change_content(kind public.content_kind, item text, changes jsonb, stored jsonb) returns void
language plpgsql set search_path = '' as $$
begin
  changes := private.with_sample_flag(kind::text, item, stored, changes);
  execute format(
    'update public.%1$I set (%2$s) = (select %2$s from jsonb_populate_record(null::public.%1$I, $1)) where %3$I::text = $2',
    kind, (select string_agg(quote_ident(name), ', ') from jsonb_object_keys(changes) name), private.content_key(kind)
  ) using changes, item;
end $$;

create function private.may_coach(person uuid) returns boolean
language sql stable set search_path = '' as $$
  select exists (select from public.user_roles where user_id = person and role in ('coach', 'manager', 'admin'))
$$;

create function private.save_edit(kind public.content_kind, item text, seen_version integer, given jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  stored jsonb := private.locked_content(kind, item);
  changes jsonb := private.content_changes(kind, given, stored);
begin
  if changes ->> 'user_id' is not null and not private.may_coach((changes ->> 'user_id')::uuid) then
    perform private.refuse('account_not_staff');
  end if;
  if stored is null and seen_version is null then
    perform private.add_content(kind, item, changes);
  elsif stored is null then
    perform private.refuse('content_gone');
  elsif changes = '{}' then
    -- Nothing would change, as when a save whose answer was lost is sent again.
    return;
  -- Only the form that made this id knows it, so this is its own save, amended after the answer was lost.
  elsif seen_version is null and private.content_key(kind) = 'id' then
    perform private.require_same(stored, stored || changes);
  -- A message or a page exists before its row does, so two first edits of it conflict like any others.
  elsif seen_version is null and kind not in ('page_wording', 'page_layouts') then
    perform private.refuse('already_there');
  elsif seen_version is distinct from (stored ->> 'version')::integer then
    perform private.refuse('edit_conflict');
  else
    perform private.change_content(kind, item, changes, stored);
  end if;
end $$;

-- Saves all of `[{"key", "version", "values"}]` or none. `version` is the one that the editor saw, or null for a new row.
create function public.save_content(kind public.content_kind, edits jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  edit jsonb;
  broken text;
begin
  perform private.begin_content_edit();
  if jsonb_array_length(edits) > 500 then
    perform private.refuse('too_many_edits');
  end if;
  for edit in select jsonb_array_elements(edits) loop
    perform private.save_edit(kind, edit ->> 'key', (edit ->> 'version')::integer, coalesce(edit -> 'values', '{}'));
  end loop;
exception when unique_violation then
  get stacked diagnostics broken = constraint_name;
  perform private.refuse(case broken
    when 'coaches_slug_key' then 'address_taken'
    when 'coaches_trainer_id_key' then 'trainer_id_taken'
    when 'coaches_user_id_key' then 'account_taken'
    else 'already_there'
  end);
end $$;
grant execute on function public.save_content to authenticated;

-- The timetable's references let go of a deleted coach, which would leave booked members with nobody to meet.
create function private.is_coach_expected(coach uuid) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  return exists (select from public.class_series where coach_id = coach and coalesce(last_day >= private.today(), true))
    or exists (select from public.classes where coach in (coach_id, substitute_id) and day >= private.today() and not is_cancelled)
    or exists (select from private.open_appointments where coach_id = coach);
end $$;

create function public.delete_content(kind public.content_kind, item text, seen_version integer) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.begin_content_edit();
  if not (private.is_ordered(kind) or kind = 'holiday_hours') then
    perform private.refuse('not_editable');
  elsif (private.locked_content(kind, item) ->> 'version')::integer <> coalesce(seen_version, 0) then
    perform private.refuse('edit_conflict');
  elsif kind = 'coaches' then
    perform private.refuse('content_in_use') where private.is_coach_expected(item::uuid);
  end if;
  execute format('delete from public.%I where %I::text = $1', kind, private.content_key(kind)) using item;
exception when foreign_key_violation or restrict_violation then
  perform private.refuse('content_in_use');
end $$;
grant execute on function public.delete_content to authenticated;

-- Names a neighbour, not a place, so that a repeat changes nothing and two people's moves both hold.
create function public.move_content(kind public.content_kind, item text, neighbour text, goes_after boolean) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.begin_content_edit();
  if not private.is_ordered(kind) then
    perform private.refuse('not_editable');
  elsif private.locked_content(kind, item) is null or private.locked_content(kind, neighbour) is null then
    perform private.refuse('content_gone');
  end if;
  execute format($move$
    with ranked as (select %2$I::text as key, row_number() over (order by position, %2$I) as place from public.%1$I),
    moved as (
      select key, row_number() over (
        order by case when key = $1 then (select place from ranked where key = $2) + $3 else place end
      ) as place from ranked
    )
    update public.%1$I t set position = moved.place from moved where t.%2$I::text = moved.key and t.position <> moved.place
  $move$, kind, private.content_key(kind)) using item, neighbour, case when goes_after then 0.5 else -0.5 end;
end $$;
grant execute on function public.move_content to authenticated;
