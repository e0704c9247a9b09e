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

create type public.team_change as enum (
  'role_granted', 'role_removed', 'rate_changed', 'deactivated', 'reactivated', 'password_issued', 'factors_cleared'
);

create table public.team_changes (
  id bigint primary key generated always as identity,
  user_id uuid not null references public.profiles on delete cascade,
  change public.team_change not null,
  role public.app_role,
  old_rate_cents integer,
  new_rate_cents integer,
  -- Null for a change made with the secret key or in SQL.
  changed_by uuid references public.profiles on delete set null,
  changed_at timestamptz not null default now(),
  request_id uuid,
  unique (user_id, request_id)
);

alter table public.team_changes enable row level security;
grant select on public.team_changes to authenticated;
grant all on public.team_changes to service_role;

create policy "Managers read the log" on public.team_changes for select to authenticated
  using ((select private.has_role('manager')));

-- Triggers write the log, so that it also holds what is done from outside the site.
create function private.log_role_change() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.team_changes (user_id, change, role, old_rate_cents, new_rate_cents, changed_by)
  select p.id, made.change::public.team_change, made.role, made.old_rate, made.new_rate, auth.uid()
  from (values
    ('role_removed', old.user_id, old.role, old.hourly_rate_cents, null, false),
    ('role_granted', new.user_id, new.role, null, new.hourly_rate_cents, false),
    ('rate_changed', new.user_id, new.role, old.hourly_rate_cents, new.hourly_rate_cents, true)
  ) made (change, user_id, role, old_rate, new_rate, keeps_role)
  join public.profiles p on p.id = made.user_id
  where made.role <> 'customer' and made.keeps_role = ((old.user_id, old.role) is not distinct from (new.user_id, new.role))
    and (not made.keeps_role or made.old_rate is distinct from made.new_rate);
  return null;
end $$;

create trigger log_role_change after insert or update or delete on public.user_roles
  for each row execute function private.log_role_change();

-- Changes to who may do what go one at a time. Closing one's own account waits on the same rows.
create function private.hold_admins() returns void
language sql set search_path = '' as $$
  select from public.user_roles where role = 'admin' order by user_id for update
$$;

create function private.require_an_admin() returns void
language plpgsql set search_path = '' as $$
begin
  perform private.hold_admins();
  if not exists (
    select from public.user_roles r join public.profiles p on p.id = r.user_id where r.role = 'admin' and p.deactivated_at is null
  ) then
    perform private.refuse('last_admin');
  end if;
end $$;

create function private.keep_an_admin() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_an_admin();
  return null;
end $$;

create trigger keep_an_admin after update of user_id, role or delete on public.user_roles
  for each row when (old.role = 'admin') execute function private.keep_an_admin();

create function private.note_activation() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if exists (select from public.user_roles where user_id = new.id and role = 'admin') then perform private.require_an_admin(); end if;
  insert into public.team_changes (user_id, change, changed_by)
  values (new.id, case when new.deactivated_at is null then 'reactivated' else 'deactivated' end::public.team_change, auth.uid());
  return null;
end $$;

create trigger note_activation after update of deactivated_at on public.profiles
  for each row when ((old.deactivated_at is null) <> (new.deactivated_at is null)) execute function private.note_activation();

create function private.require_manageable(person uuid) returns uuid
language plpgsql set search_path = '' as $$
declare
  me uuid := private.require_role('manager');
begin
  perform private.hold_admins();
  -- Whoever went first may have taken the caller's own role away.
  perform private.require_role('manager');
  if not exists (select from public.profiles where id = person) then perform private.refuse('no_such_person'); end if;
  if person = me then perform private.refuse('own_account'); end if;
  if not private.may_manage(person) then perform private.refuse('admin_only'); end if;
  return me;
end $$;

-- `rates` names each staff role with its hourly rate in cents, or null for none: {"barista": 1500, "manager": null}.
create function private.require_grantable(rates jsonb) returns void
language plpgsql set search_path = '' as $$
begin
  if jsonb_typeof(rates) is distinct from 'object' or rates - array['barista', 'coach', 'manager', 'admin'] <> '{}' then
    perform private.refuse('bad_roles');
  end if;
  if exists (select from jsonb_each(rates) where value::text !~ '^(null|\d{1,5}|100000)$') then perform private.refuse('bad_rate'); end if;
  if rates ?| array['manager', 'admin'] and not private.has_role('admin') then perform private.refuse('admin_only'); end if;
end $$;

create function private.rates_of(person uuid) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_object_agg(role, hourly_rate_cents), '{}') from public.user_roles where user_id = person and role <> 'customer'
$$;

-- `seen` is what the caller's form started from, so that it cannot undo a change that they never saw.
create function public.set_roles(person uuid, rates jsonb, seen jsonb) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_manageable(person);
  perform private.require_grantable(rates);
  if private.rates_of(person) = rates then return; end if;
  if private.rates_of(person) is distinct from seen then perform private.refuse('roles_changed'); end if;
  insert into public.user_roles (user_id, role, hourly_rate_cents)
  select person, key::public.app_role, value::integer from jsonb_each_text(rates)
  on conflict (user_id, role) do update set hourly_rate_cents = excluded.hourly_rate_cents;
  delete from public.user_roles where user_id = person and role <> 'customer' and not rates ? role::text;
end $$;

create function public.set_active(person uuid, is_active boolean) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_manageable(person);
  update public.profiles set deactivated_at = case when not is_active then now() end
  where id = person and is_active <> (deactivated_at is null);
end $$;

create function private.export_team(person uuid) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(to_jsonb(c) - array['id', 'user_id', 'changed_by', 'request_id'] order by id), '[]')
  from public.team_changes c where user_id = person
$$;

grant execute on function public.set_roles, public.set_active to authenticated;
