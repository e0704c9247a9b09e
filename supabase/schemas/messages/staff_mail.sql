create function private.mail_time_off() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.withdraw_mail(new.user_id, new.id);
  perform private.queue_mail('time-off', new.user_id, new.id, jsonb_build_object(
    'firstDay', new.first_day, 'lastDay', new.last_day, 'isApproved', new.status = 'approved', 'isReversed', new.is_reversed,
    'note', new.decision_note))
  where new.status in ('approved', 'denied');
  return null;
end $$;

create trigger mail_time_off after update of status on public.time_off_requests
  for each row when (old.status <> new.status) execute function private.mail_time_off();

-- To the business's address, in its first admin's language. Past 30 in an hour, a flood reaches only the inbox.
create function private.mail_contact_message(message private.contact_messages) returns void
language sql set search_path = '' as $$
  insert into private.outbox (kind, about, facts, address, is_address_given, language)
  select 'contact', message.id,
    jsonb_build_object('name', message.name, 'email', message.email, 'phone', message.phone, 'body', message.body, 'language', message.language),
    b.email, true, (
      select p.language from public.user_roles r join public.profiles p on p.id = r.user_id
      where r.role = 'admin' and p.deactivated_at is null order by p.created_at limit 1)
  from public.business b
  where (select count(*) from private.outbox where kind = 'contact' and created_at > now() - interval '1 hour') < 30
$$;

-- A message that is deleted, or purged with its writer, leaves no copy.
create function private.forget_contact_mail() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  delete from private.outbox where about = old.id and kind = 'contact';
  return null;
end $$;

create trigger forget_contact_mail after delete on private.contact_messages
  for each row execute function private.forget_contact_mail();
