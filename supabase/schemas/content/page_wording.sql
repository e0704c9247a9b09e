-- The owner's words in place of a message that ships with the site. With both languages blank, the original shows,
-- unless the message is left out.
create table public.page_wording (
  message text primary key check (message ~ '^[\w-]+:[\w.-]+$' and char_length(message) <= 200),
  text_en text not null default '' check (char_length(text_en) <= 20000),
  text_es text not null default '' check (char_length(text_es) <= 20000),
  changed_at timestamptz not null default now(),
  is_left_out boolean not null default false
);
call private.publish_table('public.page_wording');

create function private.stamp_wording() returns trigger
language plpgsql set search_path = '' as $$
begin
  new.changed_at := now();
  return new;
end $$;

create trigger stamp before insert or update on public.page_wording
  for each row execute function private.stamp_wording();
