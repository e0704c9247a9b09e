-- A household is a guardian and their children, one level deep.
create function private.check_guardian() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform from public.members where id = new.guardian_id and guardian_id is null for no key update;
  if not found or exists (select from public.members where guardian_id = new.id) then
    perform private.refuse('bad_guardian');
  end if;
  return new;
end $$;

create trigger check_guardian before insert or update of guardian_id on public.members
  for each row when (new.guardian_id is not null) execute function private.check_guardian();

-- Who books, signs and is written to for a member: their guardian, or else they themselves.
create function private.head_of(member uuid) returns uuid
language sql stable set search_path = '' as $$
  select coalesce(guardian_id, id) from public.members where id = member
$$;

-- A member and their children.
create function private.household_of(member uuid) returns uuid[]
language sql stable set search_path = '' as $$
  select array(select id from public.members where id = member or guardian_id = member order by id <> member, created_at, id)
$$;

-- False for a closed or deactivated account, for its children, and for a member who is no more.
create function private.is_active_member(member uuid) returns boolean
language sql stable set search_path = '' as $$
  select exists (select from public.members where id = private.head_of(member) and deactivated_at is null)
$$;

-- Whom the caller acts for: the child of theirs that they name, or else themselves.
create function private.require_own_member(member uuid) returns uuid
language plpgsql stable set search_path = '' as $$
declare
  me uuid := private.require_role('customer');
begin
  if member is not null and private.head_of(member) is distinct from me then
    raise insufficient_privilege using message = 'not_allowed';
  end if;
  return coalesce(member, me);
end $$;
