drop function private.make_room_for_message();

CREATE OR REPLACE FUNCTION private.is_inbox_full()
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select count(*) >= 5000 from private.contact_messages where done_at is null
$function$;

CREATE OR REPLACE FUNCTION public.list_messages(is_done boolean DEFAULT NULL::boolean, words text DEFAULT ''::text, page integer DEFAULT 1)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  pattern text := private.containing(btrim(coalesce(words, '')));
  -- A number is found however it is punctuated.
  digits text := case when words ~ '^[\d\s().+-]+$' then nullif(regexp_replace(words, '\D', '', 'g'), '') end;
begin
  perform private.require_role('manager');
  return (
    with matching as (
      select * from private.contact_messages
      where (is_done is null or is_done = (done_at is not null))
        and (pattern = '%%' or private.folded(concat_ws(' ', name, email, body)) like pattern or strpos(phone, digits) > 0)
    )
    select jsonb_build_object('total', (select count(*) from matching), 'messages', coalesce(jsonb_agg(jsonb_build_object(
      'id', id, 'name', name, 'email', email, 'phone', phone, 'body', body, 'language', language, 'sentAt', sent_at,
      'doneAt', done_at, 'doneBy', private.person_name(done_by, 'office'), 'version', version
    ) order by sent_at desc, id), '[]'),
    'foundIds', array(select id from matching where pattern <> '%%'), 'isFull', private.is_inbox_full())
    from (select * from matching order by sent_at desc, id limit 20 offset (greatest(page, 1) - 1) * 20::bigint) shown
  );
end $function$;

CREATE OR REPLACE FUNCTION public.send_message(request uuid, name text, contact text, body text, written_in text, website text DEFAULT ''::text)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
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
    private.me());
end $function$;
