-- A household's choices, under its head. The two tokens are apart so that a forwarded reminder gives away no calendar.
create table private.message_settings (
  member_id uuid primary key references public.members on delete cascade,
  wants_reminders boolean not null default true,
  reminder_token text not null unique default gen_random_uuid(),
  -- Null until the member asks for a feed.
  calendar_token text unique
);
alter table private.message_settings enable row level security;

create function private.hold_message_settings(member uuid) returns private.message_settings
language sql set search_path = '' as $$
  insert into private.message_settings (member_id) values (member) on conflict do nothing;
  select * from private.message_settings where member_id = member;
$$;

create function private.wants_reminders(member uuid) returns boolean
language sql stable set search_path = '' as $$
  select coalesce((select wants_reminders from private.message_settings where member_id = private.head_of(member)), true)
$$;

create function public.my_message_settings() returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'wantsReminders', private.wants_reminders(me), 'calendarToken', (select calendar_token from private.message_settings where member_id = me))
  from private.require_role('customer') me
$$;
grant execute on function public.my_message_settings to authenticated;

create function public.set_reminders(wanted boolean) returns void
language sql security definer set search_path = '' as $$
  insert into private.message_settings (member_id, wants_reminders) values (private.require_role('customer'), wanted)
  on conflict (member_id) do update set wants_reminders = excluded.wants_reminders
$$;
grant execute on function public.set_reminders to authenticated;

-- For the link in a reminder, and its List-Unsubscribe header. The token is good for nothing else.
create function public.set_reminders_by_token(token text, wanted boolean default false) returns void
language plpgsql security definer set search_path = '' as $$
begin
  update private.message_settings set wants_reminders = wanted where reminder_token = token;
  if not found then perform private.refuse('unknown_link'); end if;
end $$;
grant execute on function public.set_reminders_by_token to anon, authenticated, service_role;

-- Makes the first address of the caller's feed, or replaces the one that they have `seen`. So a repeat, or a stale tab,
-- does not end an address that a calendar has just been given.
create function public.renew_calendar_feed(seen text default null) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.require_role('customer');
begin
  perform private.hold_message_settings(me);
  update private.message_settings set calendar_token = gen_random_uuid() where member_id = me and calendar_token is not distinct from seen;
  return public.my_message_settings();
end $$;
grant execute on function public.renew_calendar_feed to authenticated;
