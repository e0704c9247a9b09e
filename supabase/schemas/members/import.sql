-- Whom a file's person is: beyond doubt, or by the manager's choice, which `memberId` names. Null for someone new.
create function private.import_target(person jsonb) returns uuid
language plpgsql stable set search_path = '' as $$
declare
  member uuid := private.recognised_member(person);
begin
  if member is not null or person ->> 'memberId' is null then return member; end if;
  member := private.require_member((person ->> 'memberId')::uuid);
  if not (select private.is_open_to_import(m, private.contacts_in(person)) from public.members m where id = member) then
    perform private.refuse('account_unproven');
  end if;
  return member;
end $$;

-- Notes a thing as imported. False if it was already, or for a pass, if `copy` such passes were.
create function private.mark_imported(member uuid, its_kind text, its_mark text, copy integer default 1) returns boolean
language plpgsql set search_path = '' as $$
begin
  if private.count_marks(member, its_kind, its_mark) >= copy then return false; end if;
  insert into private.import_marks (member_id, kind, mark) values (member, its_kind, its_mark);
  return true;
end $$;

-- `pass` is { name, credits, endsOn, mark, copy }, with no credits for any number of classes. One that has ended comes in
-- too, for a manager to extend. Returns whether it was added.
create function private.import_pass(member uuid, pass jsonb) returns boolean
language plpgsql set search_path = '' as $$
declare
  credits integer := pass ->> 'credits';
  last_day date := pass ->> 'endsOn';
  its_name text := nullif(btrim(pass ->> 'name'), '');
  added uuid;
begin
  if credits not between 1 and 1000 or credits is null and last_day is null or char_length(its_name) > 80 then
    perform private.refuse('bad_pass');
  end if;
  if not private.mark_imported(member, 'pass', pass ->> 'mark', coalesce((pass ->> 'copy')::integer, 1)) then return false; end if;
  insert into public.passes (member_id, kind, name, is_unlimited, starts_on, ends_on)
  values (
    member, case when credits is null then 'month' else 'pack' end::public.pass_kind,
    private.in_both(
      coalesce(its_name, case when credits is null then 'Unlimited classes' else 'Class credits' end),
      coalesce(its_name, case when credits is null then 'Clases ilimitadas' else 'Créditos de clases' end)
    ),
    credits is null, least(private.today(), last_day), last_day
  ) returning id into added;
  insert into public.credit_entries (pass_id, change, reason, made_by) values (added, coalesce(credits, 0), 'import', private.me());
  return true;
end $$;

-- A file never overwrites what is stored, and an account's details are its owner's. A child is reached through their guardian.
create function private.fill_from_import(member uuid, given public.members) returns void
language plpgsql set search_path = '' as $$
begin
  update public.members set
    email = case when email = '' and guardian_id is null then given.email else email end,
    phone = coalesce(phone, case when guardian_id is null then given.phone end),
    birthday = coalesce(birthday, given.birthday), language = coalesce(language, given.language)
  where id = member and account_id is null and (
    guardian_id is null and (email = '' and given.email <> '' or phone is null and given.phone is not null)
    or birthday is null and given.birthday is not null or language is null and given.language is not null
  );
end $$;

create function private.import_person(person jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  member uuid := private.import_target(person);
  is_new boolean := member is null;
  details jsonb := coalesce(person -> 'details', '{}') || jsonb_build_object('first_name', person -> 'firstName', 'last_name', person -> 'lastName');
  guardian uuid;
  other uuid;
  item jsonb;
  has_new_credit boolean := false;
begin
  if is_new then
    if person ->> 'guardian' is not null then
      guardian := private.head_of(private.require_member(private.import_target(person -> 'guardian')));
    end if;
    member := private.add_member(gen_random_uuid(), details || jsonb_build_object('guardian_id', guardian), 'import');
  else
    perform private.fill_from_import(member, private.checked_member(details));
  end if;

  insert into private.import_marks (member_id, kind, mark, birth_year)
  select member, 'person', md5(mark), year from jsonb_to_recordset(person -> 'marks') as (mark text, year integer)
  except select member_id, kind, mark, birth_year from private.import_marks where member_id = member;

  -- An account that has given no name yet may be anyone's, and must still be able to claim the record.
  for item in select jsonb_array_elements(person -> 'apartFrom') loop
    other := coalesce(private.current_member((item ->> 'memberId')::uuid), private.recognised_member(item));
    perform private.keep_apart(member, id) from public.members where id = other and id <> member and name_key is not null;
  end loop;
  for item in select jsonb_array_elements(person -> 'notes') loop
    if private.mark_imported(member, 'note', md5(item #>> '{}')) then
      insert into private.member_notes (id, member_id, body, written_by) values (gen_random_uuid(), member, item #>> '{}', private.me());
    end if;
  end loop;
  for item in select jsonb_array_elements(person -> 'passes') loop
    if private.import_pass(member, item) then has_new_credit := true; end if;
  end loop;
  if has_new_credit and not is_new then perform private.use_new_credit(member); end if;

  if (person ->> 'invites')::boolean and private.count_marks(member, 'invitation', '') = 0 then
    if private.invite_member(member) then perform private.mark_imported(member, 'invitation', ''); end if;
  end if;
end $$;

-- Imports one batch, all or none. Each person is as `recognised_member` takes them, with { memberId, details, guardian,
-- passes, notes, apartFrom, invites }. A guardian comes before their children. Whatever was imported before is passed over.
create function public.import_members(people jsonb) returns void
language plpgsql security definer set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  person jsonb;
begin
  perform private.require_import_batch(people);
  perform private.hold_timetable(true);
  for person in select jsonb_array_elements(people) loop
    perform private.import_person(person);
  end loop;
end $$;
grant execute on function public.import_members to authenticated;
