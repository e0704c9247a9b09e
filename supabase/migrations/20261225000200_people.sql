create type public.app_role as enum ('customer', 'barista', 'coach', 'manager', 'admin');

create table public.profiles (
  id uuid primary key references auth.users on delete cascade,
  email text not null default '',
  display_name text not null default '' check (char_length(display_name) <= 201),
  first_name text not null default '' check (char_length(first_name) <= 100),
  last_name text not null default '' check (char_length(last_name) <= 100),
  phone text check (phone ~ '^\+[1-9]\d{6,14}$'),
  birthday date,
  language text check (language in ('en', 'es')),
  must_change_password boolean not null default false,
  password_changed_at timestamptz,
  onboarded_at timestamptz,
  deactivated_at timestamptz,
  -- Set, with deactivated_at, when people delete their own account. The purge counts from it.
  closed_at timestamptz,
  created_at timestamptz not null default now()
);

create table public.user_roles (
  user_id uuid not null references public.profiles on delete cascade,
  role public.app_role not null,
  hourly_rate_cents integer check (hourly_rate_cents between 0 and 100000),
  primary key (user_id, role)
);

-- Whose token this is, or null once its session has ended: a token outlives signing out by up to an hour.
create function private.signed_in() returns uuid
language plpgsql stable security definer set search_path = '' as $$
declare session_id uuid := auth.jwt() ->> 'session_id';
begin
  return case when session_id is null or exists (select from auth.sessions where id = session_id) then auth.uid() end;
end $$;

create function private.owes_second_step() returns boolean
language plpgsql stable security definer set search_path = '' as $$
begin
  return auth.jwt() ->> 'aal' is distinct from 'aal2'
    and exists (select from auth.mfa_factors where user_id = auth.uid() and status = 'verified');
end $$;

-- The caller, or null while their account unlocks nothing. Policies use this, never auth.uid().
create function private.me() returns uuid
language plpgsql stable security definer set search_path = '' as $$
begin
  return (
    select id from public.profiles
    where id = (select private.signed_in()) and deactivated_at is null and not must_change_password
      and not private.owes_second_step()
  );
end $$;

-- An admin may do all that any role may, and a manager all that a barista or coach may.
create function private.has_role(wanted public.app_role) returns boolean
language sql stable security definer set search_path = '' as $$
  select exists (
    select from public.user_roles
    where user_id = private.me() and (role in (wanted, 'admin') or (role = 'manager' and wanted <> 'admin'))
  )
$$;

create function private.is_staff() returns boolean
language sql stable security definer set search_path = '' as $$
  select exists (select from public.user_roles where user_id = private.me() and role <> 'customer')
$$;

-- The first line of a function that needs a role. Returns the caller.
create function private.require_role(wanted public.app_role) returns uuid
language plpgsql stable set search_path = '' as $$
begin
  if not private.has_role(wanted) then
    raise insufficient_privilege using message = 'not_allowed';
  end if;
  return private.me();
end $$;

create function private.require_staff() returns uuid
language plpgsql stable set search_path = '' as $$
begin
  if not private.is_staff() then
    raise insufficient_privilege using message = 'not_allowed';
  end if;
  return private.me();
end $$;

grant execute on function private.me, private.has_role, private.is_staff, private.require_role, private.require_staff
  to anon, authenticated, service_role;

-- What the site needs to know of whoever is signed in, and the step that they must take first, if any.
create function public.my_access() returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'id', p.id,
    'email', p.email,
    'displayName', case when private.owes_second_step() then '' else p.display_name end,
    'language', p.language,
    'roles', (select coalesce(jsonb_agg(role order by role), '[]') from public.user_roles where user_id = private.me()),
    'pending', case
      when p.deactivated_at is not null then 'deactivated'
      when private.owes_second_step() then 'second-step'
      when p.must_change_password or p.onboarded_at is null then 'onboarding'
    end
  )
  from public.profiles p where p.id = (select private.signed_in())
$$;

grant execute on function public.my_access to authenticated;

alter table public.profiles enable row level security;
alter table public.user_roles enable row level security;

grant select on public.profiles, public.user_roles to authenticated;
grant update (display_name, first_name, last_name, phone, birthday, language) on public.profiles to authenticated;
grant all on public.profiles, public.user_roles to service_role;

create policy "People read their own profile, and managers all" on public.profiles for select to authenticated
  using (id = (select private.me()) or (select private.has_role('manager')));
create policy "People edit their own profile" on public.profiles for update to authenticated
  using (id = (select private.me()));
create policy "People read their own roles and pay, and managers all" on public.user_roles for select to authenticated
  using (user_id = (select private.me()) or (select private.has_role('manager')));
