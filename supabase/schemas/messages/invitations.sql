-- Asks a member with an address and no account to sign up, at most once a day for that address. Returns whether it did.
create function private.invite_member(member uuid) returns boolean
language plpgsql set search_path = '' as $$
begin
  perform from public.members where id = member for no key update;
  perform private.queue_mail('invitation', id, id, jsonb_build_object('passes', array(
    select private.describe_pass(p) from public.passes p where member_id = member and private.is_live(p) order by created_at
  )))
  from public.members m
  where id = member and account_id is null and guardian_id is null and deactivated_at is null and email <> '' and not exists (
    select from private.outbox
    where member_id = member and kind = 'invitation'
      and (status = 'waiting' or address = m.email and created_at > now() - interval '1 day'));
  return found;
end $$;
