-- What may be typed about a member who has no account.
create function private.member_details(member public.members) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'first_name', member.first_name, 'last_name', member.last_name, 'email', member.email, 'phone', member.phone,
    'birthday', member.birthday, 'language', member.language, 'guardian_id', member.guardian_id
  )
$$;

-- Those details as they are stored, or the refusal that says which is wrong. A missing or blank one is none.
create function private.checked_member(details jsonb) returns public.members
language plpgsql stable set search_path = '' as $$
declare
  member public.members;
begin
  member.first_name := btrim(coalesce(details ->> 'first_name', ''));
  member.last_name := btrim(coalesce(details ->> 'last_name', ''));
  member.email := lower(btrim(coalesce(details ->> 'email', '')));
  member.phone := nullif(details ->> 'phone', '');
  member.birthday := nullif(details ->> 'birthday', '');
  member.language := nullif(details ->> 'language', '');
  member.guardian_id := nullif(details ->> 'guardian_id', '');
  if member.first_name || member.last_name = '' then
    perform private.refuse('missing_name');
  elsif greatest(char_length(member.first_name), char_length(member.last_name)) > 100 then
    perform private.refuse('name_too_long');
  elsif member.email <> '' and (member.email !~ '^[^@\s]+@[^@\s]+\.[^@\s]+$' or char_length(member.email) > 254) then
    perform private.refuse('invalid_email');
  elsif member.phone !~ '^\+[1-9]\d{6,14}$' then
    perform private.refuse('invalid_phone');
  elsif member.birthday not between '1900-01-01' and private.today() then
    perform private.refuse('invalid_birthday');
  end if;
  if member.guardian_id is not null then member.guardian_id := private.require_member(member.guardian_id); end if;
  return member;
end $$;

-- False when the birthday is not known.
create function private.is_younger_than(years integer, birthday date) returns boolean
language sql stable set search_path = '' as $$
  select coalesce(birthday > private.today() - make_interval(years => years), false)
$$;

-- Adds a member with no account, from `member_details`' keys. Returns their id, which for a repeat is that of the record
-- that they have been merged into since. An amended repeat is told the stored name only: not every caller may see the rest.
create function private.add_member(id uuid, details jsonb, source text) returns uuid
language plpgsql set search_path = '' as $$
declare
  asked public.members := private.checked_member(details);
  stored public.members;
begin
  if exists (select from private.former_members f where f.id = add_member.id) then return private.require_member(id); end if;
  insert into public.members (id, source, first_name, last_name, email, phone, birthday, language, guardian_id)
  values (id, source, asked.first_name, asked.last_name, asked.email, asked.phone, asked.birthday, asked.language, asked.guardian_id)
  on conflict do nothing;
  select * into stored from public.members m where m.id = add_member.id;
  if stored.account_id is not null or source = 'guardian' and stored.guardian_id is distinct from asked.guardian_id then
    raise insufficient_privilege using message = 'not_allowed';
  elsif private.member_details(stored) <> private.member_details(asked) then
    perform private.refuse('already_saved', jsonb_build_object('name', private.person_name(id, 'roster')));
  end if;
  return id;
end $$;
