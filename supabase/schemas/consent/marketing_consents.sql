create type public.consent_channel as enum ('email', 'sms');

-- One row each time someone agrees. It is the proof of what they agreed to, so it is ended, never edited or removed.
create table public.marketing_consents (
  id uuid primary key default gen_random_uuid(),
  request_id uuid not null,
  channel public.consent_channel not null,
  contact text not null,
  wording text not null check (char_length(btrim(wording)) between 1 and 2000),
  language text not null check (language in ('en', 'es')),
  source text not null check (char_length(btrim(source)) between 1 and 200),
  given_at timestamptz not null default now(),
  given_by uuid references public.profiles on delete set null,
  ended_at timestamptz,
  ended_how text check (ended_how in ('renewed', 'withdrawn_online', 'withdrawn_by_staff')),
  -- When a withdrawal was overtaken by a new consent of the same contact.
  agreed_again_at timestamptz,
  unique (request_id, channel),
  check ((ended_at is null) = (ended_how is null))
);
create unique index on public.marketing_consents (channel, contact) where ended_at is null;
create index on public.marketing_consents (channel, contact);
create index on public.marketing_consents (given_at desc, id);
create index on public.marketing_consents (given_by);
alter table public.marketing_consents enable row level security;
grant select on public.marketing_consents to authenticated;
grant all on public.marketing_consents to service_role;
create policy "Managers read the list" on public.marketing_consents for select to authenticated
  using ((select private.has_role('manager')));

-- The last hour's sign-ups, by a hash of the network address that the gateway reports.
create table private.consent_attempts (caller text, made_at timestamptz not null default now());
alter table private.consent_attempts enable row level security;

-- Hosted Supabase stands behind Cloudflare, which writes `cf-connecting-ip` itself. A caller can put anything at the start
-- of `x-forwarded-for`, so elsewhere only the last entry, which the nearest proxy wrote, is believed.
create function private.caller_address() returns text
language sql stable set search_path = '' as $$
  select nullif(btrim(coalesce(headers ->> 'cf-connecting-ip', split_part(headers ->> 'x-forwarded-for', ',', -1))), '')
  from (select nullif(current_setting('request.headers', true), '')::jsonb as headers) request
$$;

-- Counts attempts, whoever they name, so that reaching the limit says nothing of who is on the list.
create function private.limit_consent_attempts() returns void
language plpgsql set search_path = '' as $$
declare this_caller text := md5(private.caller_address());
begin
  delete from private.consent_attempts where made_at < now() - interval '1 hour';
  if (select count(*) >= 1000 or count(*) filter (where caller = this_caller) >= 100 from private.consent_attempts) then
    perform private.refuse('too_many_sign_ups');
  end if;
  insert into private.consent_attempts (caller) values (this_caller);
end $$;

create function private.consent_contact(channel public.consent_channel, typed text) returns text
language plpgsql set search_path = '' as $$
declare
  contact text := lower(btrim(coalesce(typed, '')));
begin
  if channel = 'email' and (char_length(contact) > 254 or contact !~ '^[^@\s,;<>]+@[^@\s,;<>.]+(\.[^@\s,;<>.]+)+$') then
    perform private.refuse('invalid_email');
  elsif channel = 'sms' and contact !~ '^\+[1-9]\d{6,14}$' then
    perform private.refuse('invalid_phone');
  end if;
  return contact;
end $$;

-- No mail reaches these, as with a pasted `mailto:`.
create function private.is_undeliverable(email text) returns boolean
language sql immutable set search_path = '' as $$
  select email ~ '[:()\[\]\\"]|^\.|\.[.@]|@.*[/?#&=]'
$$;

-- `choices` is {"email": {"contact", "wording"}, "sms": {...}}, with one channel or both.
create function public.give_consent(request uuid, choices jsonb, shown_in text, given_on text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  chosen public.consent_channel;
  address text;
  asked jsonb := '{}';
  stored jsonb;
begin
  if not coalesce(jsonb_typeof(choices) = 'object' and choices ?| array['email', 'sms'], false) then
    perform private.refuse('nothing_chosen');
  end if;
  foreach chosen in array enum_range(null::public.consent_channel) loop
    continue when not choices ? chosen::text;
    asked := asked || jsonb_build_object(chosen, private.consent_contact(chosen, choices -> chosen::text ->> 'contact'));
  end loop;
  -- Withdrawing does not ask this, so whatever is stored can be taken off.
  if private.is_undeliverable(asked ->> 'email') then
    perform private.refuse('invalid_email');
  end if;

  -- Sign-ups take turns, so the limit holds and a repeat finds its first try.
  perform pg_advisory_xact_lock(hashtext('consent_attempts'));
  stored := (select jsonb_object_agg(channel, contact) from public.marketing_consents where request_id = request);
  if stored is not null then
    perform private.require_same(stored, asked);
    return;
  end if;

  perform private.limit_consent_attempts();
  for chosen, address in select * from jsonb_each_text(asked) loop
    update public.marketing_consents set agreed_again_at = now()
    where channel = chosen and contact = address and ended_how <> 'renewed' and agreed_again_at is null;
    update public.marketing_consents set ended_at = now(), ended_how = 'renewed'
    where channel = chosen and contact = address and ended_at is null;
    insert into public.marketing_consents (request_id, channel, contact, wording, language, source, given_by)
    values (request, chosen, address, coalesce(choices -> chosen::text ->> 'wording', ''), shown_in, given_on, private.me());
  end loop;
end $$;
grant execute on function public.give_consent to anon, authenticated, service_role;

-- Never limited, and it adds no rows, so a flood can neither stop a withdrawal nor fill the table with them.
create function public.withdraw_consent(email text default null, phone text default null) returns void
language plpgsql security definer set search_path = '' as $$
declare
  contacts text[] := array[
    case when email is not null then private.consent_contact('email', email) end,
    case when phone is not null then private.consent_contact('sms', phone) end
  ];
begin
  if email is null and phone is null then
    perform private.refuse('nothing_chosen');
  end if;
  update public.marketing_consents
  set ended_at = now(), ended_how = case when private.has_role('manager') then 'withdrawn_by_staff' else 'withdrawn_online' end
  where ended_at is null and (channel, contact) in (('email', contacts[1]), ('sms', contacts[2]));
end $$;
grant execute on function public.withdraw_consent to anon, authenticated, service_role;
