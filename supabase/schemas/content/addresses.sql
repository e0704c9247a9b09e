-- The top-level addresses that the owner has chosen for pages, such as /kids-dance. One list serves both languages and
-- every kind of page, so that any address can lead to its page in either language.
create table private.addresses (
  address text primary key,
  kind text not null,
  key text not null,
  -- A former address leads to its page until another page takes it.
  is_former boolean not null default false
);
alter table private.addresses enable row level security;

-- The first segment of every route, and of all else that the server or a static host answers.
create function private.is_reserved_address(address text) returns boolean
language sql immutable set search_path = '' as $$
  select address in (
    '404', 'about', 'account', 'assets', 'auth', 'cdn-cgi', 'challenge', 'class-schedule', 'coaches', 'consent', 'contact',
    'en', 'es', 'functions', 'graphql', 'healthz', 'inbox', 'index', 'media', 'menu', 'offline', 'order', 'our-coaches',
    'preview', 'pricing', 'privacy-policy', 'realtime', 'remotes', 'rest', 'staff', 'storage', 'studio'
  )
$$;

-- A blank address is that of the other language, or else the row's key.
create function private.fill_addresses() returns trigger
language plpgsql set search_path = '' as $$
begin
  new.address_en := coalesce(nullif(new.address_en, ''), nullif(new.address_es, ''), to_jsonb(new) ->> tg_argv[0]);
  new.address_es := coalesce(nullif(new.address_es, ''), new.address_en);
  return new;
end $$;

-- Refuses an address that this page could not take now.
create function private.check_address(wanted text, its_kind text, its_key text) returns void
language plpgsql set search_path = '' as $$
declare
  facts jsonb := jsonb_build_object('address', wanted);
begin
  if wanted !~ '^[a-z0-9]+(-[a-z0-9]+)*$' or char_length(wanted) > 80 then perform private.refuse('address_invalid', facts); end if;
  if private.is_reserved_address(wanted) then perform private.refuse('address_reserved', facts); end if;
  perform private.refuse('address_in_use', facts) from private.addresses
  where address = wanted and not is_former and (kind, key) <> (its_kind, its_key);
end $$;

-- Edits take turns, so nothing comes between the check and the claim.
create function private.claim_address(wanted text, its_kind text, its_key text) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.check_address(wanted, its_kind, its_key);
  insert into private.addresses (address, kind, key) values (wanted, its_kind, its_key)
  on conflict (address) do update set kind = excluded.kind, key = excluded.key, is_former = false;
end $$;

create function private.keep_addresses() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  its_key text := to_jsonb(coalesce(new, old)) ->> tg_argv[0];
begin
  if tg_op = 'DELETE' then
    delete from private.addresses where kind = tg_table_name and key = its_key;
  else
    update private.addresses set is_former = true where kind = tg_table_name and key = its_key;
    perform private.claim_address(wanted, tg_table_name, its_key) from (values (new.address_en) union values (new.address_es)) own (wanted);
  end if;
  return null;
end $$;

-- Gives each row of a table a page address in each language.
create procedure private.address_table(pages regclass, key_column text)
language plpgsql set search_path = '' as $$
begin
  execute format(
    'alter table %s add column address_en text not null default '''', add column address_es text not null default ''''', pages);
  execute format(
    'create trigger fill_addresses before insert or update of address_en, address_es on %s
      for each row execute function private.fill_addresses(%L)', pages, key_column);
  execute format(
    'create trigger keep_addresses after insert or delete or update of address_en, address_es on %s
      for each row execute function private.keep_addresses(%L)', pages, key_column);
end $$;

-- A page's path in one language, and every other path that leads to it.
create function private.published_address(its_kind text, its_key text, own text) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object('path', '/' || own, 'otherPaths', array(
    select '/' || address from private.addresses where kind = its_kind and key = its_key and address <> own order by address
  ))
$$;
