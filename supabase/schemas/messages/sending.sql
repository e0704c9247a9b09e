-- When a sender last asked for work, and where it puts mail.
create table private.mail_sender (
  only_row boolean primary key default true check (only_row),
  delivery text not null check (delivery in ('smtp', 'folder')),
  seen_at timestamptz not null
);
alter table private.mail_sender enable row level security;

create function private.letterhead() returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object('business', private.published_business('en') - '{orderingUrl,announcement,hours,holidays}'::text[])
    || private.published_brand()
$$;

-- A message's facts as they now stand, since a seat may have been paid for meanwhile. Null once it has nothing true to say.
create function private.present_facts(message private.outbox) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  if message.stale_at <= now() then
    return null;
  elsif message.kind in ('booked', 'promoted', 'class-moved', 'coach-changed', 'class-restored', 'reminder') then
    return (
      select message.facts || private.seat_facts(c.id, b.user_id)
      from public.class_bookings b join private.stored_classes c on c.id = b.class_id
      where c.id = message.about and b.user_id = message.member_id and b.status in ('booked', 'waiting') and c.starts_at > now());
  elsif message.kind = 'pass-running-out' then
    return (select private.pass_warning(p) from public.passes p where id = message.about);
  elsif message.kind = 'invitation' then
    return (select message.facts from public.members where id = message.member_id and account_id is null and guardian_id is null);
  end if;
  return message.facts;
end $$;

create function private.present_address(message private.outbox) returns text
language sql stable set search_path = '' as $$
  select case
    when message.kind = 'contact' then (select email from public.business)
    when message.is_address_given then message.address
    else private.address_of(message.member_id)
  end
$$;

-- Decides a message that is due: it is claimed, or else closed with the cause.
create function private.claim_message(message private.outbox, via text, lease interval, skips_examples boolean) returns private.outbox
language plpgsql set search_path = '' as $$
declare
  present jsonb := private.present_facts(message);
  mailbox text := private.present_address(message);
  hindrance text := case
    when present is null then 'outdated'
    when not message.is_address_given and not private.is_active_member(message.member_id) then 'account-closed'
    when message.kind like '%reminder' and not private.wants_reminders(message.member_id) then 'reminders-off'
    when skips_examples and mailbox ~* '[@.](example\.(com|net|org)|example|test|invalid)$' then 'example-address'
    -- A sender that is first started, or a backup that is restored, must not send last month's news.
    when message.created_at < now() - interval '3 days' then 'expired'
  end;
begin
  if hindrance is null and mailbox <> '' then
    update private.outbox
    set facts = present, address = mailbox, delivery = via, attempts = attempts + 1, is_claimed = true, next_try_at = now() + lease
    where id = message.id returning * into message;
  else
    update private.outbox set cause = hindrance, is_claimed = false,
      status = case when hindrance is null then 'unreachable' when hindrance = 'expired' then 'failed' else 'dropped' end
    where id = message.id returning * into message;
  end if;
  return message;
end $$;

create function private.describe_to_sender(message private.outbox) returns jsonb
language plpgsql set search_path = '' as $$
declare
  reader public.members := (select m from public.members m where id = private.head_of(message.member_id) and not message.is_address_given);
begin
  return jsonb_build_object(
    'id', message.id, 'attempt', message.attempts, 'createdAt', message.created_at, 'kind', message.kind, 'facts', message.facts,
    'to', message.address, 'language', coalesce(message.language, reader.language, 'en'), 'memberId', message.member_id,
    'readerName', coalesce(nullif(btrim(reader.first_name), ''), nullif(btrim(reader.display_name), '')),
    'childName', case when reader.id <> message.member_id then private.person_name(message.member_id, 'roster') end,
    'hasAccount', reader.account_id is not null,
    'reminderToken', case when message.kind like '%reminder' then (private.hold_message_settings(reader.id)).reminder_token end);
end $$;

-- Queues what time has made due, then leases messages to the caller, who settles each. One that is not settled within the
-- lease is offered again. `skips_examples` is for a real mail server, where the demo's addresses could only bounce.
create function public.claim_messages(
  delivery text, batch_size integer default 20, lease_seconds integer default 300, skips_examples boolean default false
) returns jsonb
language plpgsql security definer set search_path = '' set jit = off as $$
declare
  message private.outbox;
  claimed jsonb := '[]';
begin
  perform private.hold_timetable(false);
  if pg_try_advisory_xact_lock(hashtext('outbox')) then
    insert into private.mail_sender as was (delivery, seen_at) values (claim_messages.delivery, now())
    on conflict (only_row) do update set delivery = excluded.delivery, seen_at = excluded.seen_at
    where was.delivery <> excluded.delivery or was.seen_at < now() - interval '1 minute';
    perform private.queue_reminders(), private.queue_pass_warnings() where private.is_booking_built_in();
  end if;
  -- The bound keeps a long backlog of stale messages within a statement's time.
  for turn in 1..500 loop
    exit when jsonb_array_length(claimed) >= least(batch_size, 100);
    select * into message from private.outbox where status = 'waiting' and next_try_at <= now()
    order by kind = 'invitation', next_try_at, created_at limit 1 for update skip locked;
    exit when not found;
    message := private.claim_message(message, delivery, make_interval(secs => greatest(lease_seconds, 1)), skips_examples);
    if message.is_claimed then claimed := claimed || private.describe_to_sender(message); end if;
  end loop;
  return private.letterhead() || jsonb_build_object('messages', claimed);
end $$;
grant execute on function public.claim_messages to service_role;

-- `outcome` is sent, retry or failed. Retries come after 1, 2, 4 and 8 minutes, then every 15, for two days. A mail that
-- went out is recorded whatever has happened since; a failure counts only from the sender who holds that `attempt`.
create function public.settle_message(message_id uuid, attempt integer, outcome text, error text default null) returns void
language plpgsql security definer set search_path = '' as $$
begin
  if outcome = 'sent' then
    update private.outbox set status = 'sent', sent_at = now(), is_claimed = false, cause = null, error = null
    where id = message_id and status <> 'sent';
  elsif outcome in ('retry', 'failed') then
    update private.outbox set is_claimed = false, error = left(settle_message.error, 500),
      status = case when outcome = 'retry' and created_at > now() - interval '2 days' then 'waiting' else 'failed' end,
      next_try_at = now() + interval '1 minute' * least(2 ^ least(attempts - 1, 4), 15)
    where id = message_id and status = 'waiting' and is_claimed and attempts = attempt;
  else
    perform private.refuse('missing_information');
  end if;
end $$;
grant execute on function public.settle_message to service_role;
