create function public.inbox_waiting() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_role('manager');
  return jsonb_build_object('waiting', (select count(*) from private.contact_messages where done_at is null));
end $$;
grant execute on function public.inbox_waiting to authenticated;

-- Twenty to a page, newest first. With no `is_done` it lists both kinds. A search also names all that it found, so that
-- a flood is deleted in one step and a message that arrives meanwhile is not.
create function public.list_messages(is_done boolean default null, words text default '', page integer default 1) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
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
end $$;
grant execute on function public.list_messages to authenticated;

-- The first manager to mark it keeps the credit, and the second is told who that was.
create function public.mark_message(message uuid, is_done boolean, seen_version integer) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.require_role('manager');
  stored private.contact_messages;
begin
  select * into stored from private.contact_messages where id = message for update;
  if not found then
    perform private.refuse('message_gone');
  elsif is_done and stored.done_by <> me then
    perform private.refuse('already_done', jsonb_build_object('name', private.person_name(stored.done_by, 'office')));
  elsif is_done = (stored.done_at is not null) then
    return;
  elsif stored.version is distinct from seen_version then
    perform private.refuse('edit_conflict');
  end if;
  update private.contact_messages
  set done_at = case when is_done then now() end, done_by = case when is_done then me end, version = version + 1
  where id = message;
end $$;
grant execute on function public.mark_message to authenticated;

create function public.delete_messages(messages uuid[]) returns void
language sql security definer set search_path = '' as $$
  select private.require_role('manager');
  delete from private.contact_messages where id = any (messages);
$$;
grant execute on function public.delete_messages to authenticated;
