-- The last day's messages, by a hash of the network that each came from.
create table private.contact_attempts (
  message_id uuid primary key,
  sender text,
  made_at timestamptz not null default now()
);
alter table private.contact_attempts enable row level security;

-- The overall limits look back only ten minutes, so the form opens again soon after a flood. Half of that room is kept
-- for networks that have sent nothing today, so a few busy ones cannot shut everybody out.
create function private.limit_messages(message uuid) returns void
language plpgsql set search_path = '' as $$
declare
  address text := lower(private.caller_address());
  -- One IPv6 customer has a whole /64 to choose from.
  network text := md5(coalesce(substring(address from '^(?:[0-9a-f]+:){4}'), address));
  seen record;
begin
  select count(*) filter (where is_recent) as recent, count(*) filter (where is_own) as own,
    count(*) filter (where is_own and is_recent) as own_recent
  into seen
  from (select made_at > now() - interval '10 minutes' as is_recent, sender = network as is_own from private.contact_attempts) made;
  if seen.own_recent >= 5 or seen.own >= 20 or seen.recent >= (case when seen.own > 0 then 30 else 60 end) then
    perform private.refuse('too_many_messages');
  end if;
  insert into private.contact_attempts (message_id, sender) values (message, network);
end $$;

-- Nothing here can tell a flood's messages from real ones, so none gives way: the sender is told, and so are the managers.
-- Only a manager makes a message done, so those need no limit.
create function private.is_inbox_full() returns boolean
language sql stable set search_path = '' as $$
  select count(*) >= 5000 from private.contact_messages where done_at is null
$$;

-- `contact` is an e-mail address or an E.164 number. `website` is a field that people cannot see, and scripts fill in.
create function public.send_message(request uuid, name text, contact text, body text, written_in text, website text default '')
returns void
language plpgsql security definer set search_path = '' as $$
declare
  is_email boolean := coalesce(contact like '%@%', true);
  sender_name text := btrim(regexp_replace(coalesce(name, ''), '[\s[:cntrl:]]+', ' ', 'g'));
  words text := btrim(coalesce(body, ''), E' \t\r\n');
  address text := private.consent_contact(case when is_email then 'email' else 'sms' end::public.consent_channel, contact);
  stored private.contact_messages;
begin
  if website <> '' then
    perform private.refuse('message_refused');
  elsif private.is_undeliverable(address) then
    perform private.refuse('invalid_email');
  elsif char_length(sender_name) not between 1 and 120 or char_length(words) not between 1 and 2000 then
    perform private.refuse('invalid_message');
  end if;

  -- Messages take turns, so the limits hold and a repeat finds its first try.
  perform pg_advisory_xact_lock(hashtext('contact_attempts'));
  select * into stored from private.contact_messages where id = request;
  if found then
    perform private.refuse('already_saved')
    where (stored.name, coalesce(stored.email, stored.phone), stored.body) <> (sender_name, address, words);
    return;
  end if;
  -- It arrived, and a manager has already deleted it.
  if exists (select from private.contact_attempts where message_id = request) then return; end if;

  perform public.purge_old_messages();
  perform private.refuse('too_many_messages') where private.is_inbox_full();
  perform private.limit_messages(request);
  insert into private.contact_messages (id, name, email, phone, body, language, sent_by)
  values (
    request, sender_name, case when is_email then address end, case when not is_email then address end, words, written_in,
    private.me())
  returning * into stored;
  perform private.mail_contact_message(stored);
end $$;
grant execute on function public.send_message to anon, authenticated, service_role;
