-- A link that was mailed under an old password or to an old address is void. Hosted Auth cannot read a null token, and
-- judges a link by when it was sent.
create function private.void_mailed_links() returns trigger
language plpgsql set search_path = '' as $$
begin
  new.recovery_token := '';
  new.recovery_sent_at := 'epoch';
  new.email_change := '';
  new.email_change_token_new := '';
  new.email_change_token_current := '';
  new.email_change_sent_at := 'epoch';
  return new;
end $$;

-- It tells a new password from a new hash as `note_password_change` does.
create trigger void_mailed_links before update of email, recovery_token on auth.users
  for each row when (
    new.email is distinct from old.email
    or (new.encrypted_password is distinct from old.encrypted_password and new.encrypted_password <> '')
  ) execute function private.void_mailed_links();

-- Anyone can sign up with any address, and Auth keeps the first password that it was given. So that one ends when the
-- mailbox answers, and the account opens once the person who followed the link has chosen theirs.
create function private.drop_unproven_password() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  new.encrypted_password := '';
  update public.profiles set must_change_password = true, email_proven_at = now() where id = new.id;
  return new;
end $$;

create trigger drop_unproven_password before update of email_confirmed_at on auth.users
  for each row when (
    old.email_confirmed_at is null and new.email_confirmed_at is not null and old.confirmation_sent_at is not null
    and new.encrypted_password is not distinct from old.encrypted_password
  ) execute function private.drop_unproven_password();

create function private.note_reset_link_followed() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update public.profiles set email_proven_at = now() where id = new.id;
  return new;
end $$;

-- Auth keeps the token of a magic link in the same column, so that link proves the address too.
create trigger note_reset_link_followed after update of recovery_token on auth.users
  for each row when (
    old.recovery_token <> '' and coalesce(new.recovery_token, '') = '' and new.recovery_sent_at = old.recovery_sent_at
  ) execute function private.note_reset_link_followed();

-- Whether the caller may choose a password without giving the old one. Every kind of link gives the same kind of session,
-- so this one must have followed a reset link that is now spent.
create function public.came_by_reset_link() returns boolean
language sql stable security definer set search_path = '' as $$
  select exists (
    select from auth.sessions s join auth.users u on u.id = s.user_id
    where s.id = (auth.jwt() ->> 'session_id')::uuid
      and not coalesce(auth.jwt() -> 'amr' @> '[{"method": "password"}]', false)
      and coalesce(u.recovery_token, '') = ''
      and s.created_at between u.recovery_sent_at and u.recovery_sent_at + interval '1 hour'
      and s.created_at > now() - interval '15 minutes'
  )
$$;
grant execute on function public.came_by_reset_link to authenticated;
