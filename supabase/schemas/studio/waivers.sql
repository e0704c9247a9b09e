create table public.waivers (
  -- The member, who need not have an account.
  user_id uuid primary key references public.members on delete cascade,
  accepted_at timestamptz not null default now(),
  -- The owner's terms in both languages as they stood then, or null for those that ship with the site.
  terms jsonb,
  -- The name of the guardian who signed, as it stood then. Null when members signed for themselves.
  guardian_name text,
  -- Who was at the desk. Null when it was accepted online.
  taken_by uuid references public.profiles on delete set null
);
call private.seal_table('public.waivers');

create function private.has_waiver(member uuid) returns boolean
language sql stable set search_path = '' as $$
  select exists (select from public.waivers where user_id = member)
$$;

-- The owner's terms, or null while those that ship with the site stand.
create function private.waiver_terms() returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object('en', text_en, 'es', text_es) from public.page_wording
  where message = 'booking:waiver.terms' and text_en || text_es <> ''
$$;

create function private.sign_waiver(member uuid, at_desk_with uuid default null) returns void
language sql set search_path = '' as $$
  insert into public.waivers (user_id, terms, guardian_name, taken_by)
  select id, private.waiver_terms(), private.person_name(guardian_id, 'office'), at_desk_with
  from public.members where id = member
  on conflict do nothing
$$;
