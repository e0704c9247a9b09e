-- Records with an account's address that stand alone, and that no manager has told apart from it.
create function private.records_at_address(account public.profiles) returns setof public.members
language sql stable set search_path = '' as $$
  select * from public.members m
  where lower(email) = lower(account.email) and email <> '' and account_id is null and guardian_id is null
    and not exists (select from private.distinct_members where member_id = account.id and other_id = m.id)
$$;

-- Couples share a mailbox, so another first name or year of birth is somebody else until a manager says otherwise.
create function private.could_be(account public.profiles, member public.members) returns boolean
language sql stable set search_path = '' as $$
  select coalesce(split_part(private.name_key(account.first_name, ''), ' ', 1) = split_part(member.name_key, ' ', 1), true)
    and coalesce(extract(year from account.birthday) = extract(year from member.birthday), true)
$$;

-- Gives an account with a proven address the one record that is plainly its owner's, and makes an adult the guardian of
-- young children who were entered under that address. Anything less plain is left for a manager, as possible duplicates.
create function private.claim_records(person uuid) returns void
language plpgsql set search_path = '' as $$
declare
  account public.profiles := (select p from public.profiles p where id = person and email_proven_at is not null and deactivated_at is null);
  older public.members[];
begin
  if not exists (select from private.records_at_address(account)) then return; end if;
  perform private.hold_timetable(true);
  older := array(select m from private.records_at_address(account) m where not private.is_younger_than(13, birthday));
  if cardinality(older) > 1 or cardinality(older) = 1 and not private.could_be(account, older[1]) then return; end if;

  perform private.merge_members(person, id) from unnest(older);
  update public.members set guardian_id = person
  where id in (select id from private.records_at_address(account) where cardinality(private.household_of(id)) = 1)
    and account.birthday is not null and not private.is_younger_than(18, account.birthday);
  if found then perform private.use_new_credit(person); end if;
end $$;

create function private.claim_own_records() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.claim_records(new.id);
  return null;
end $$;

-- Its name puts it after `follow_account`, so the account's record has its new address by then.
create trigger take_own_records after update of email_proven_at on public.profiles
  for each row when (new.email_proven_at is not null) execute function private.claim_own_records();

-- For a record that was imported or added after the address was proven.
create trigger take_own_records after update of last_sign_in_at on auth.users
  for each row when (new.last_sign_in_at is distinct from old.last_sign_in_at) execute function private.claim_own_records();
