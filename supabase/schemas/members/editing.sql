create function private.require_guardian_if_young(member public.members) returns void
language plpgsql stable set search_path = '' as $$
begin
  if member.guardian_id is null and private.is_younger_than(13, member.birthday) then perform private.refuse('needs_guardian'); end if;
end $$;

create function public.add_member(member_id uuid, details jsonb) returns uuid
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_role('manager');
  perform private.require_guardian_if_young(private.checked_member(details));
  return private.add_member(member_id, details, 'desk');
end $$;
grant execute on function public.add_member to authenticated;

-- Holds a record that managers may change: one with an account is its owner's.
create function private.lock_record(member uuid) returns public.members
language plpgsql set search_path = '' as $$
declare
  stored public.members;
begin
  perform private.hold_timetable(true);
  perform private.require_unmerged(member);
  select * into stored from public.members where id = member for no key update;
  if stored.account_id is not null then perform private.refuse('member_has_account'); end if;
  return stored;
end $$;

create function public.save_member(member uuid, changes jsonb, seen jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  stored public.members;
  asked public.members;
begin
  perform private.require_role('manager');
  stored := private.lock_record(member);
  perform private.require_unchanged(private.member_details(stored), changes, seen);
  asked := private.checked_member(private.member_details(stored) || changes);
  -- An imported child may have no guardian yet, and their phone can still be corrected.
  if changes ?| '{birthday,guardian_id}' then perform private.require_guardian_if_young(asked); end if;
  if asked.guardian_id = member then perform private.refuse('bad_guardian'); end if;
  update public.members set
    first_name = asked.first_name, last_name = asked.last_name, email = asked.email, phone = asked.phone,
    birthday = asked.birthday, language = asked.language, guardian_id = asked.guardian_id
  where id = member;
  if asked.guardian_id is distinct from stored.guardian_id then perform private.use_new_credit(member); end if;
end $$;
grant execute on function public.save_member to authenticated;

-- False if that address has an invitation on its way, or had one within a day.
create function public.invite_member(member uuid) returns boolean
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_role('manager');
  perform from public.members where id = private.require_member(member) and account_id is null and guardian_id is null and email <> '';
  if not found then perform private.refuse('cannot_invite'); end if;
  return private.invite_member(private.current_member(member));
end $$;
grant execute on function public.invite_member to authenticated;

-- Erases a member who has no account, and their children. `seen` is their `holdings` as the manager was shown them.
create function public.erase_member(member uuid, seen jsonb) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_role('manager');
  perform private.hold_timetable(true);
  if private.current_member(member) is null then return; end if;
  perform private.lock_record(member);
  perform private.take_till_turn();
  if private.holdings(member) is distinct from seen then perform private.refuse('member_changed'); end if;
  delete from public.members where id = member;
end $$;
grant execute on function public.erase_member to authenticated;
