-- Left alone, Auth gives the account to whoever holds the link, and a mistyped address is a stranger's. So the owner,
-- signed in, must hand in the link first. That stands for the old mailbox's answer, which Auth counts in
-- `email_change_confirm_status`: people often change address because they have lost the old one.
create function public.approve_email_change(token_hash text) returns void
language plpgsql security definer set search_path = '' as $$
declare caller uuid := private.require_role('customer');
begin
  update auth.users set email_change_confirm_status = 1
  where id = caller and email_change_token_new = token_hash and token_hash <> '';
  if not found then
    perform private.refuse('no_such_email_change');
  end if;
end $$;
grant execute on function public.approve_email_change to authenticated;

-- It holds whatever Auth's own settings are.
create function private.guard_email_change() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  -- An admin's change of address leaves `email_change` alone.
  if new.email = old.email_change and coalesce(new.email_change, '') = '' then
    if old.email_change_confirm_status is distinct from 1 then
      perform private.refuse('email_change_not_approved');
    end if;
    -- With the address, so that the old one never counts as proven, even within this statement.
    update public.profiles set email = new.email, email_proven_at = now() where id = new.id;
  else
    update public.profiles set email_proven_at = null where id = new.id;
  end if;
  return new;
end $$;

-- Triggers run in the order of their names, and `void_mailed_links` must follow this one.
create trigger guard_email_change before update of email on auth.users
  for each row when (new.email is distinct from old.email) execute function private.guard_email_change();

create function private.withdraw_email_approval() returns trigger
language plpgsql set search_path = '' as $$
begin
  new.email_change_confirm_status := 0;
  return new;
end $$;

-- An approval is for one link.
create trigger withdraw_email_approval before update of email_change_token_new on auth.users
  for each row when (new.email_change_token_new <> '' and new.email_change_token_new is distinct from old.email_change_token_new)
  execute function private.withdraw_email_approval();

-- The address says which change is meant: another tab may have finished it, or asked for a newer one.
create function public.cancel_email_change(email text) returns void
language plpgsql security definer set search_path = '' as $$
declare caller uuid := private.require_role('customer');
begin
  update auth.users u
  set email_change = '', email_change_token_new = '', email_change_token_current = '', email_change_sent_at = 'epoch',
    email_change_confirm_status = 0
  where u.id = caller and u.email_change = cancel_email_change.email;
  if exists (select from auth.users u where u.id = caller and u.email = cancel_email_change.email) then
    perform private.refuse('email_already_changed');
  end if;
end $$;
grant execute on function public.cancel_email_change to authenticated;
