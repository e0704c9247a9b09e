create function private.needs_attention(message private.outbox) returns boolean
language sql stable set search_path = '' as $$
  select not message.is_handled and message.stale_at > now() and message.created_at > now() - interval '7 days'
$$;

-- 'stopped' when no sender has asked for work in a quarter of an hour, or ever.
create function private.mail_delivery() returns text
language sql stable set search_path = '' as $$
  select coalesce((select delivery from private.mail_sender where seen_at > now() - interval '15 minutes'), 'stopped')
$$;

create function public.outbox_waiting() returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_role('manager');
  select jsonb_build_object('waiting', count(*)) from private.outbox o where status in ('failed', 'unreachable') and private.needs_attention(o);
$$;
grant execute on function public.outbox_waiting to authenticated;

create function private.can_send_again(message private.outbox) returns boolean
language sql stable set search_path = '' as $$
  select message.status not in ('waiting', 'dropped') and private.present_facts(message) is not null and private.present_address(message) <> ''
$$;

create function private.describe_to_manager(message private.outbox) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'id', message.id, 'kind', message.kind, 'facts', message.facts, 'member', private.describe_reader(message.member_id),
    'to', message.address, 'status', message.status, 'cause', message.cause, 'error', message.error, 'delivery', message.delivery,
    'attempts', message.attempts, 'createdAt', message.created_at, 'sentAt', message.sent_at,
    'nextTryAt', case when message.status = 'waiting' and not message.is_claimed and message.attempts > 0 then message.next_try_at end,
    'needsAttention', message.status in ('failed', 'unreachable') and private.needs_attention(message),
    'canSendAgain', private.can_send_again(message))
$$;

-- Twenty to a page, newest first. `list` is attention, waiting, sent, unsent, or null for all. A search finds a member or
-- their guardian, an address, or a class by name.
create function public.list_outbox(list text default null, words text default '', page integer default 1) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off set plan_cache_mode = force_custom_plan as $$
declare
  pattern text := private.containing(btrim(left(coalesce(words, ''), 200)));
begin
  perform private.require_role('manager');
  return (
    with named as (select id from private.matching_members(words)),
    matching as (
      select id, created_at from private.outbox o
      where case list
        when 'attention' then status in ('failed', 'unreachable') and private.needs_attention(o)
        when 'unsent' then status in ('failed', 'unreachable', 'dropped')
        else list is null or status = list
      end and (
        pattern = '%%' or member_id in (table named union all select id from public.members where guardian_id in (table named))
        or lower(address) like pattern
        or about in (
          select id from public.classes where day >= private.today() - 91 and private.folded(name_en || ' ' || name_es) like pattern)
      )
    )
    select jsonb_build_object(
      'total', (select count(*) from matching),
      'messages', coalesce(jsonb_agg(private.describe_to_manager(o) order by o.created_at desc, o.id), '[]'),
      'needAttention', public.outbox_waiting() -> 'waiting', 'delivery', private.mail_delivery(), 'senderSeenAt', (select seen_at from private.mail_sender))
    from (select id from matching order by created_at desc, id limit 20 offset (greatest(page, 1) - 1) * 20::bigint) shown
    join private.outbox o using (id)
  );
end $$;
grant execute on function public.list_outbox to authenticated;

-- The copy is a new message, since a mailbox discards one whose id it has seen. It goes to the member's present address.
create function public.send_again(request_id uuid, message_id uuid) returns void
language plpgsql security definer set search_path = '' as $$
declare
  message private.outbox;
begin
  perform private.require_role('manager');
  perform private.hold_timetable(false);
  select * into message from private.outbox where id = message_id for update;
  if exists (select from private.outbox where id = request_id) then return; end if;
  if message.id is null or not private.can_send_again(message) then perform private.refuse('cannot_send_again'); end if;
  insert into private.outbox (id, kind, member_id, about, facts, address, is_address_given, language, stale_at)
  values (
    request_id, message.kind, message.member_id, message.about, message.facts, private.present_address(message),
    message.is_address_given, message.language, message.stale_at);
  update private.outbox set stale_at = now() where id = message_id;
end $$;
grant execute on function public.send_again to authenticated;

create function public.mark_mail_handled(message_id uuid) returns void
language sql security definer set search_path = '' as $$
  select private.require_role('manager');
  update private.outbox set is_handled = true where id = message_id and status in ('failed', 'unreachable');
$$;
grant execute on function public.mark_mail_handled to authenticated;
