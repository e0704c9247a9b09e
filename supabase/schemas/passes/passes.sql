-- A member's pass. Its terms are copied in, so that editing what is on sale changes nothing that was bought.
create table public.passes (
  id uuid primary key default gen_random_uuid(),
  member_id uuid not null references public.members on delete cascade,
  -- No foreign key: the pass outlives the offer. Null for one that was imported.
  pass_type_id uuid,
  kind public.pass_kind not null,
  name jsonb not null,
  programs text[] not null default '{}',
  is_unlimited boolean not null,
  starts_on date not null,
  -- The last day on which a class is covered.
  ends_on date,
  -- Months in a row all count from the first one's day, so that the 31st comes back after February.
  months_from date,
  -- Taken back by a refund. Credits go by the ledger instead, since those that were booked may yet return.
  is_void boolean not null default false,
  sale_id uuid,
  sale_position integer,
  -- Its length as it was sold. A refund pays for no day that was added since.
  days_sold integer,
  created_at timestamptz not null default clock_timestamp(),
  foreign key (sale_id, sale_position) references public.sale_lines,
  unique (sale_id, sale_position),
  constraint unlimited_pass_ends check (not is_unlimited or ends_on is not null)
);
create index on public.passes (member_id);
call private.seal_table('public.passes');

-- The ledger: a pass's balance is the sum of its entries. Those of an unlimited pass are all 0, and only tell its story.
create table public.credit_entries (
  id uuid primary key default gen_random_uuid(),
  pass_id uuid not null references public.passes on delete cascade,
  change integer not null,
  reason text not null check (reason in ('sale', 'import', 'gift', 'booking', 'return', 'challenge', 'refund', 'adjustment', 'extension')),
  -- Of a booking or its return: the class, and who had the seat, since a guardian's credits cover their children.
  class_id uuid references public.classes on delete set null,
  seated_id uuid references public.members on delete set null,
  -- Of an extension: the pass's new last day.
  ends_on date,
  note text not null default '' check (char_length(note) <= 500),
  made_by uuid references public.profiles on delete set null,
  made_at timestamptz not null default clock_timestamp()
);
create index on public.credit_entries (pass_id);
create index on public.credit_entries (class_id) where class_id is not null;
create index on public.credit_entries (seated_id) where seated_id is not null;
create index on public.credit_entries (made_by) where made_by is not null;
call private.seal_table('public.credit_entries');

create function private.credits_left(pass uuid) returns integer
language sql stable set search_path = '' as $$
  select coalesce(sum(change), 0)::integer from public.credit_entries where pass_id = pass
$$;

create function private.refuse_overdraft() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform from public.passes where id = new.pass_id for no key update;
  if private.credits_left(new.pass_id) + new.change < 0 then
    perform private.refuse('not_enough_credits', jsonb_build_object('left', private.credits_left(new.pass_id)));
  end if;
  return new;
end $$;

create trigger refuse_overdraft before insert on public.credit_entries
  for each row when (new.change < 0) execute function private.refuse_overdraft();

-- An entry goes only with its pass, and its amount never changes.
create function private.keep_credit_entry() returns trigger
language plpgsql set search_path = '' as $$
begin
  if tg_op = 'UPDATE' or pg_trigger_depth() = 1 then
    raise exception using message = 'record_is_final';
  end if;
  return old;
end $$;

create trigger keep before delete or update of pass_id, change, reason, ends_on, note, made_at on public.credit_entries
  for each row execute function private.keep_credit_entry();

-- Whether it can still cover anything, now or later.
create function private.is_live(pass public.passes) returns boolean
language sql stable set search_path = '' as $$
  select not pass.is_void and coalesce(pass.ends_on >= private.today(), true) and (pass.is_unlimited or private.credits_left(pass.id) > 0)
$$;

create function private.describe_pass(pass public.passes) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'id', pass.id, 'memberId', pass.member_id, 'kind', pass.kind, 'name', pass.name, 'programs', pass.programs,
    'left', case when not pass.is_unlimited then private.credits_left(pass.id) end,
    'startsOn', pass.starts_on, 'endsOn', pass.ends_on, 'isLive', private.is_live(pass)
  )
$$;
