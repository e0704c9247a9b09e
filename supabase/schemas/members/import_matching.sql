-- What imports have brought, so that no later one brings it again. A merge carries these along, and an edit leaves them.
--   person      The digest of a name with one way to reach it, as a file had them.
--   pass        A pass's name and end. There is a row for each such pass.
--   note        The digest of a note.
--   invitation  They were invited.
create table private.import_marks (
  id uuid primary key default gen_random_uuid(),
  member_id uuid not null references public.members on delete cascade,
  kind text not null check (kind in ('person', 'pass', 'note', 'invitation')),
  mark text not null check (char_length(mark) <= 500),
  -- Tells a parent from a child of the same name. A swap of day and month leaves it alone.
  birth_year integer
);
create index on private.import_marks (member_id);
create index on private.import_marks (mark) where kind = 'person';
alter table private.import_marks enable row level security;

create function private.count_marks(member uuid, its_kind text, its_mark text) returns integer
language plpgsql stable set search_path = '' as $$
begin
  return (select count(*) filter (where kind = its_kind and mark = its_mark) from private.import_marks where member_id = member);
end $$;

create function private.contacts_in(person jsonb) returns text[]
language plpgsql immutable set search_path = '' as $$
begin
  return array(select lower(contact) from jsonb_array_elements_text(person -> 'contacts') contact where contact <> '');
end $$;

-- Anyone can sign up with another's address or phone. So a file reaches an account, or its children, only by a proven address.
create function private.is_open_to_import(member public.members, contacts text[]) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  return not exists (
    select from public.profiles
    where id = coalesce(member.guardian_id, member.id) and not (email_proven_at is not null and lower(email) = any (contacts))
  );
end $$;

-- The member that someone in a file is beyond doubt: by an earlier import, or by both their name and a way to reach them.
-- `person` is { firstName, lastName, isChild, contacts, marks: [{ mark, year }] }.
create function private.recognised_member(person jsonb) returns uuid
language plpgsql stable set search_path = '' as $$
declare
  contacts text[] := private.contacts_in(person);
  its_name text := private.name_key(person ->> 'firstName', person ->> 'lastName');
  its_year integer := person #>> '{marks,0,year}';
  given record;
  member uuid;
begin
  for given in select md5(mark) as digest, year from jsonb_to_recordset(person -> 'marks') as (mark text, year integer) loop
    select member_id into member from private.import_marks
    where kind = 'person' and mark = given.digest and coalesce(birth_year = given.year, true)
    order by birth_year is distinct from given.year, member_id limit 1;
    if found then return member; end if;
  end loop;
  return (
    select m.id from public.members m left join public.members guardian on guardian.id = m.guardian_id
    where m.name_key = its_name and coalesce(extract(year from m.birthday) = its_year, true)
      and (m.guardian_id is not null or not (person ->> 'isChild')::boolean)
      and case when array[lower(m.email), m.phone, lower(guardian.email), guardian.phone] && contacts
        then private.is_open_to_import(m, contacts) end
    order by m.account_id is null, m.guardian_id is not null, m.created_at, m.id limit 1
  );
end $$;

-- Those who share only a way to reach them, or only the name where one of the two has no such way. A child shares
-- their guardian's as a matter of course.
create function private.import_lookalikes(person jsonb) returns setof public.members
language plpgsql stable set search_path = '' as $$
declare
  contacts text[] := private.contacts_in(person);
  its_name text := private.name_key(person ->> 'firstName', person ->> 'lastName');
begin
  return query select * from public.members
  where (lower(email) = any (contacts) or phone = any (contacts)) and (name_key = its_name or not (person ->> 'isChild')::boolean)
    or name_key = its_name and (contacts = '{}' or email = '' and phone is null and guardian_id is null)
  order by name_key is distinct from its_name, created_at, id limit 5;
end $$;

create function private.describe_for_import(member public.members, person jsonb) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  is_adult_record boolean := member.account_id is null and member.guardian_id is null;
  pass_marks text[] := array(select mark from private.import_marks where member_id = member.id and kind = 'pass');
begin
  return jsonb_build_object(
    'id', member.id, 'name', private.person_name(member.id, 'office'), 'email', member.email, 'phone', member.phone,
    'isChild', member.guardian_id is not null,
    'isUnproven', not private.is_open_to_import(member, private.contacts_in(person)),
    'isUninvited', is_adult_record and private.count_marks(member.id, 'invitation', '') = 0,
    'lacks', array_remove(array[
      case when is_adult_record and member.email = '' then 'email' end,
      case when is_adult_record and member.phone is null then 'phone' end,
      case when member.account_id is null and member.birthday is null then 'birthday' end,
      case when member.account_id is null and member.language is null then 'language' end
    ], null),
    'lacksNotes', exists (
      select from jsonb_array_elements_text(person -> 'notes') note where private.count_marks(member.id, 'note', md5(note)) = 0
    ),
    'passMarks', pass_marks,
    'hasOwnPasses', (select count(*) from public.passes where member_id = member.id) > cardinality(pass_marks)
  );
end $$;

-- A call must end within a hosted project's 8 seconds, so a long file comes in batches.
create function private.require_import_batch(people jsonb) returns void
language plpgsql stable set search_path = '' as $$
begin
  perform private.require_role('manager');
  if jsonb_array_length(people) > 1000 or jsonb_array_length(jsonb_path_query_array(people, 'strict $[*].* ? (@.type() == "array")[*]')) > 2000 then
    perform private.refuse('batch_too_large');
  end if;
end $$;

-- For each of a file's people, in order: the member that they are, or else those whom they may be.
-- An import grows these tables faster than their statistics follow, so the planner is told to use the indexes.
create function public.preview_member_import(people jsonb) returns jsonb
language plpgsql stable security definer set search_path = '' set enable_seqscan = off set jit = off as $$
begin
  perform private.require_import_batch(people);
  return (
    with recognised as materialized (
      select person, place, private.recognised_member(person) as member from jsonb_array_elements(people) with ordinality listed (person, place)
    )
    select coalesce(jsonb_agg(jsonb_build_object(
      'member', (select private.describe_for_import(m, person) from public.members m where id = member),
      'lookalikes', array(select private.describe_for_import(m, person) from private.import_lookalikes(person) m where member is null)
    ) order by place), '[]')
    from recognised
  );
end $$;
grant execute on function public.preview_member_import to authenticated;
