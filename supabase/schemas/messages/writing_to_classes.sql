-- A manager's words in either language or both, or null for none.
create function private.managers_words(english text, spanish text, most integer) returns jsonb
language plpgsql set search_path = '' as $$
begin
  if greatest(char_length(english), char_length(spanish)) > most then
    perform private.refuse('words_too_long', jsonb_build_object('most', most));
  end if;
  return nullif(private.in_both(btrim(english, E' \t\r\n'), btrim(spanish, E' \t\r\n')), '{"en": "", "es": ""}');
end $$;

-- Those who are booked or waiting, or were until the class was cancelled.
create function private.people_in(class uuid) returns setof uuid
language sql stable set search_path = '' as $$
  select user_id from public.class_bookings
  where class_id = class and private.is_active_member(user_id) and (
    status in ('booked', 'waiting') or status = 'class-cancelled' and (select is_off from private.stored_classes where id = class))
$$;

-- How to reach a member without mail. A child is reached through their guardian.
create function private.describe_reader(member uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'id', member, 'name', private.person_name(member, 'office'), 'phone', phone, 'language', language,
    'guardianName', case when id <> member then private.person_name(id, 'office') end)
  from public.members where id = private.head_of(member)
$$;

-- Who would hear of a cancellation or a message, and who could not.
create function public.class_audience(class_id uuid, and_following boolean default false) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  class private.stored_classes;
begin
  perform private.require_role('manager');
  class := private.find_class(class_id);
  return (
    select jsonb_build_object(
      'delivery', private.mail_delivery(), 'mailed', count(*) filter (where address <> ''),
      'unreachable', coalesce(jsonb_agg(private.describe_reader(member) order by private.person_name(member, 'office')) filter (where address = ''), '[]'))
    from (
      select distinct member from private.stored_classes c, private.people_in(c.id) member
      where c.id = class.id or and_following and c.series_id in (select id from private.runs_of(class.series_id))
        and c.series_day >= class.series_day and c.starts_at > now() and not c.is_off
    ) people, private.address_of(member) address
  );
end $$;
grant execute on function public.class_audience to authenticated;

-- A household gets one copy, however many of them are in the class.
create function public.write_to_class(request_id uuid, class_id uuid, body_en text default '', body_es text default '') returns void
language plpgsql security definer set search_path = '' as $$
declare
  class private.stored_classes;
  body jsonb;
begin
  perform private.require_role('manager');
  body := private.managers_words(body_en, body_es, 2000);
  if body is null or request_id is null then perform private.refuse('missing_information'); end if;
  perform private.hold_timetable(true);
  perform private.require_same(
    jsonb_build_object('classId', facts -> 'classId', 'body', facts -> 'body'), jsonb_build_object('classId', class_id, 'body', body))
  from private.outbox where about = request_id limit 1;
  if found then return; end if;
  class := private.find_class(class_id);
  perform private.queue_mail(
    'class-message', member, request_id, private.class_facts(class.id) || jsonb_build_object('body', body, 'isCancelled', class.is_off))
  from (
    select distinct on (head) member from private.people_in(class.id) member, private.head_of(member) head order by head, member <> head, member
  ) households;
  if not found then perform private.refuse('nobody_in_class'); end if;
end $$;
grant execute on function public.write_to_class to authenticated;
