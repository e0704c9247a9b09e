-- As with consent, an address is the person's only once its mailbox has answered, and a phone number never is.
create function private.messages_of(person uuid) returns setof private.contact_messages
language sql stable set search_path = '' as $$
  select * from private.contact_messages
  where sent_by = person or email = (select lower(email) from public.profiles where id = person and email_proven_at is not null)
$$;

create function private.export_messages(person uuid) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(
    jsonb_build_object('name', name, 'contact', coalesce(email, phone), 'message', body, 'sentAt', sent_at) order by sent_at
  ), '[]')
  from private.messages_of(person)
$$;

create function private.forget_messages() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  delete from private.contact_messages where id in (select id from private.messages_of(old.id));
  return old;
end $$;

create trigger forget_messages before delete on public.profiles for each row execute function private.forget_messages();
