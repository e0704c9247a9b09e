-- Added to whatever a guardian is shown, to say that it is a child's. Empty for anyone else.
create function private.child_label(member uuid) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce((
    select jsonb_build_object('child', jsonb_build_object('id', id, 'name', coalesce(nullif(first_name, ''), last_name)))
    from public.members where id = member and guardian_id is not null
  ), '{}')
$$;

create function private.child_details(child public.members) returns jsonb
language sql immutable set search_path = '' as $$
  select jsonb_build_object('first_name', child.first_name, 'last_name', child.last_name, 'birthday', child.birthday)
$$;

create function public.my_children() returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_role('customer');
  select coalesce(jsonb_agg(
    jsonb_build_object('id', id, 'details', private.child_details(child), 'hasWaiver', private.has_waiver(id)) order by created_at, id
  ), '[]')
  from public.members child where guardian_id = (select private.me())
$$;
grant execute on function public.my_children to authenticated;

-- The caller. A household's changes go one at a time, and in turn with its bookings.
create function private.hold_guardian() returns public.members
language sql set search_path = '' as $$
  select * from public.members where id = (select private.require_role('customer')) for no key update
$$;

-- A child's row with what their guardian may set, checked. A birthday that staff left out, or that has since made them
-- an adult, may stay as it is.
create function private.with_child_details(stored public.members, details jsonb) returns public.members
language plpgsql stable set search_path = '' as $$
declare
  asked public.members := jsonb_populate_record(stored, details);
  child public.members := stored;
begin
  child.first_name := btrim(coalesce(asked.first_name, ''));
  child.last_name := btrim(coalesce(asked.last_name, ''));
  child.birthday := asked.birthday;
  if child.first_name = '' then perform private.refuse('missing_name'); end if;
  if (stored.created_at is null or child.birthday is distinct from stored.birthday)
    and (child.birthday > private.today() or not private.is_younger_than(18, child.birthday))
  then
    perform private.refuse('not_a_child');
  end if;
  if exists (
    select from public.members twin
    where twin.guardian_id = child.guardian_id and twin.id <> child.id and twin.birthday is not distinct from child.birthday
      and private.folded(twin.first_name || ' ' || twin.last_name) = private.folded(child.first_name || ' ' || child.last_name)
  ) then
    perform private.refuse('child_exists', jsonb_build_object('name', child.first_name));
  end if;
  return child;
end $$;

create function public.add_child(child_id uuid, details jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  most constant integer := 12;
  guardian public.members := private.hold_guardian();
  stored public.members := (select m from public.members m where id = child_id);
  child public.members;
begin
  if stored.id is not null then perform private.require_own_child(child_id); end if;
  child.id := child_id;
  child.guardian_id := guardian.id;
  child := private.with_child_details(child, details);
  if stored.id is not null then
    perform private.require_same(private.child_details(stored), private.child_details(child));
  elsif private.is_younger_than(18, guardian.birthday) then
    perform private.refuse('guardian_too_young');
  elsif (select count(*) from public.members where guardian_id = guardian.id) >= most then
    perform private.refuse('too_many_children', jsonb_build_object('most', most));
  else
    perform private.add_member(child_id, private.child_details(child) || jsonb_build_object('guardian_id', guardian.id), 'guardian');
  end if;
end $$;
grant execute on function public.add_child to authenticated;

-- Someone else's child gets the same answer as one who was removed.
create function private.require_own_child(child_id uuid) returns public.members
language plpgsql set search_path = '' as $$
declare
  child public.members;
begin
  select * into child from public.members where id = child_id and guardian_id = private.me() for no key update;
  if not found then perform private.refuse('child_gone'); end if;
  return child;
end $$;

create function public.save_child(child_id uuid, changes jsonb, seen jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  child public.members;
begin
  perform private.hold_guardian();
  child := private.require_own_child(child_id);
  perform private.require_unchanged(private.child_details(child), changes, seen);
  child := private.with_child_details(child, changes);
  update public.members set first_name = child.first_name, last_name = child.last_name, birthday = child.birthday where id = child_id;
end $$;
grant execute on function public.save_child to authenticated;

-- Erases the child's record. It never costs the family a seat or a pass: those are settled first.
create function public.remove_child(child_id uuid) returns void
language plpgsql security definer set search_path = '' as $$
declare
  guardian uuid := private.require_role('customer');
begin
  perform private.hold_timetable(true);
  perform private.hold_guardian();
  if not exists (select from public.members where id = child_id and guardian_id = guardian) then return; end if;
  if exists (select from public.passes p where member_id = child_id and private.is_live(p)) then
    perform private.refuse('child_has_pass');
  elsif exists (select from private.held_classes(child_id, private.today() - 1, 'infinity') where ends_at > now()) then
    perform private.refuse('child_has_seat');
  end if;
  perform private.take_till_turn();
  delete from public.members where id = child_id;
end $$;
grant execute on function public.remove_child to authenticated;
