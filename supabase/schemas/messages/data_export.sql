-- The tokens are left out, as passwords are.
create function private.export_mail(person uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'wantsReminders', private.wants_reminders(person),
    'hasCalendarFeed', exists (select from private.message_settings where member_id = person and calendar_token is not null),
    'messages', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'kind', kind, 'facts', facts, 'memberId', member_id, 'to', address, 'status', status, 'createdAt', created_at, 'sentAt', sent_at
      ) order by created_at), '[]')
      from private.outbox where member_id = any (private.household_of(person))
    ))
$$;
