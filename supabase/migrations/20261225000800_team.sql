-- The name that the back office and payroll know a person by. Null once their account is purged.
create function private.team_name(person uuid) returns text
language sql stable set search_path = '' as $$
  select coalesce(nullif(btrim(first_name || ' ' || last_name), ''), nullif(btrim(display_name), ''), email)
  from public.profiles where id = person
$$;

create function private.is_leader(person uuid) returns boolean
language sql stable set search_path = '' as $$
  select exists (select from public.user_roles where user_id = person and role in ('manager', 'admin'))
$$;

create function private.may_manage(person uuid) returns boolean
language sql stable set search_path = '' as $$
  select person is distinct from private.me() and (private.has_role('admin') or not private.is_leader(person))
$$;
