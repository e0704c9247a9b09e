-- A name as lists sort it and as duplicates are told by it. Null for an account that has given none yet.
create function private.name_key(first_name text, last_name text) returns text
language sql immutable parallel safe set search_path = '' as $$
  select nullif(private.folded(btrim(regexp_replace(first_name || ' ' || last_name, '\s+', ' ', 'g'))), '')
$$;
grant execute on function private.name_key to service_role;

-- Everyone whom the business serves. A member has an account, or none yet (imported, or added at the desk), or never
-- (a child, whose guardian books and signs). With an account the two share an id, and the details follow the profile.
create table public.members (
  id uuid primary key default gen_random_uuid(),
  account_id uuid unique references public.profiles on delete cascade check (account_id = id),
  guardian_id uuid references public.members on delete cascade check (guardian_id <> id),
  source text not null check (source in ('account', 'import', 'desk', 'guardian')),
  first_name text not null default '' check (char_length(first_name) <= 100),
  last_name text not null default '' check (char_length(last_name) <= 100),
  display_name text not null default '' check (char_length(display_name) <= 201),
  name_key text generated always as (private.name_key(first_name, last_name)) stored,
  search_words text generated always as (private.folded(display_name || ' ' || first_name || ' ' || last_name)) stored,
  email text not null default '',
  phone text check (phone ~ '^\+[1-9]\d{6,14}$'),
  birthday date,
  language text check (language in ('en', 'es')),
  deactivated_at timestamptz,
  created_at timestamptz not null default now(),
  constraint child_has_no_account check (account_id is null or guardian_id is null),
  constraint member_has_name check (account_id is not null or btrim(first_name || last_name) <> ''),
  constraint member_email check (account_id is not null or email = '' or email ~ '^[^@\s]+@[^@\s]+\.[^@\s]+$' and char_length(email) <= 254)
);
create index on public.members (guardian_id) where guardian_id is not null;
create index members_by_email on public.members (lower(email));
create index on public.members (phone);
create index on public.members (name_key, id);
call private.seal_table('public.members');

create function private.follow_account() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.members
    (id, account_id, source, first_name, last_name, display_name, email, phone, birthday, language, deactivated_at, created_at)
  values (
    new.id, new.id, 'account', new.first_name, new.last_name, new.display_name, new.email, new.phone, new.birthday, new.language,
    new.deactivated_at, new.created_at
  )
  on conflict (id) do update set
    first_name = excluded.first_name, last_name = excluded.last_name, display_name = excluded.display_name, email = excluded.email,
    phone = excluded.phone, birthday = excluded.birthday, language = excluded.language, deactivated_at = excluded.deactivated_at;
  return null;
end $$;

-- Triggers run in the order of their names. This one waits for a booking under way, so `give_up_seats` then finds it.
create trigger follow_account
  after insert or update of first_name, last_name, display_name, email, phone, birthday, language, deactivated_at on public.profiles
  for each row execute function private.follow_account();
