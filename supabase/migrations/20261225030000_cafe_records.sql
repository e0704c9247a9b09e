create type public.tender as enum ('cash', 'card');

-- Apart from public.drinks, where every change republishes the site.
create table public.sold_out_drinks (
  drink_id uuid primary key references public.drinks on delete cascade
);

create table public.drawers (
  id uuid primary key,
  day date not null,
  opened_at timestamptz not null,
  opened_by uuid references public.profiles on delete set null,
  float_cents integer not null check (float_cents >= 0),
  closed_at timestamptz,
  closed_by uuid references public.profiles on delete set null,
  counted_cents integer check (counted_cents >= 0),
  note text not null default '' check (char_length(note) <= 500),
  check ((closed_at is null) = (counted_cents is null))
);
create unique index one_open_drawer on public.drawers ((true)) where closed_at is null;
create index on public.drawers (day);

-- Cash that enters or leaves the drawer without a sale: change from the bank, a drop to the safe, tips paid out.
create table public.cash_movements (
  id uuid primary key,
  drawer_id uuid not null references public.drawers,
  made_at timestamptz not null,
  made_by uuid references public.profiles on delete set null,
  cents integer not null check (cents <> 0),
  reason text not null check (char_length(reason) between 1 and 500)
);
create index on public.cash_movements (drawer_id);

create table public.sales (
  id uuid primary key,
  number integer not null unique,
  request_digest text not null,
  made_at timestamptz not null,
  -- The business's day at that moment, so that a later change of time zone moves no takings.
  day date not null,
  cashier_id uuid references public.profiles on delete set null,
  member_id uuid references public.profiles on delete set null,
  tender public.tender not null,
  drawer_id uuid references public.drawers,
  subtotal_cents integer not null,
  discount_cents integer not null check (discount_cents >= 0),
  discount_reason text not null check (char_length(discount_reason) <= 500),
  reward_cents integer not null check (reward_cents >= 0),
  net_cents integer not null check (net_cents >= 0 and net_cents = subtotal_cents - discount_cents - reward_cents),
  tax_rate_ppm integer not null,
  tax_cents integer not null check (tax_cents >= 0),
  tip_cents integer not null check (tip_cents >= 0),
  total_cents integer not null check (total_cents = net_cents + tax_cents + tip_cents),
  cash_cents integer check (cash_cents >= total_cents),
  points_per_dollar integer not null,
  points_earned integer not null,
  points_spent integer not null,
  points_after integer,
  check ((tender = 'cash') = (cash_cents is not null) and (tender = 'cash') = (drawer_id is not null))
);
create index on public.sales (day, number);
create index on public.sales (member_id, number) where member_id is not null;
create index on public.sales (drawer_id) where drawer_id is not null;

-- Each line carries its share of the sale's discounts and tax, so any refunds of it add up to what was paid.
create table public.sale_lines (
  sale_id uuid not null references public.sales,
  position integer not null,
  -- No foreign key: the line outlives the drink.
  drink_id uuid not null,
  name jsonb not null,
  options jsonb not null,
  note text not null check (char_length(note) <= 500),
  quantity integer not null check (quantity > 0),
  unit_cents integer not null check (unit_cents >= 0),
  net_cents integer not null check (net_cents between 0 and unit_cents * quantity),
  tax_cents integer not null check (tax_cents >= 0),
  primary key (sale_id, position)
);

create table public.refunds (
  id uuid primary key,
  sale_id uuid not null references public.sales,
  made_at timestamptz not null,
  day date not null,
  made_by uuid references public.profiles on delete set null,
  drawer_id uuid references public.drawers,
  reason text not null check (char_length(reason) between 1 and 500),
  net_cents integer not null check (net_cents >= 0),
  tax_cents integer not null check (tax_cents >= 0),
  tip_cents integer not null check (tip_cents >= 0),
  total_cents integer not null check (total_cents = net_cents + tax_cents + tip_cents),
  points_taken integer not null check (points_taken >= 0),
  points_returned integer not null check (points_returned >= 0)
);
create index on public.refunds (sale_id);
create index on public.refunds (day);
create index on public.refunds (drawer_id) where drawer_id is not null;

create table public.refund_lines (
  refund_id uuid not null references public.refunds,
  sale_id uuid not null,
  position integer not null,
  quantity integer not null check (quantity > 0),
  net_cents integer not null,
  tax_cents integer not null,
  primary key (refund_id, position),
  foreign key (sale_id, position) references public.sale_lines
);
create index on public.refund_lines (sale_id, position);

-- Below zero when a purchase is refunded after its points were spent.
create table public.point_balances (
  member_id uuid primary key references public.profiles on delete cascade,
  points integer not null
);

-- Sales that a till was told did not go through. Their requests may still be on the way.
create table private.abandoned_sales (id uuid primary key);
alter table private.abandoned_sales enable row level security;

-- The one change allowed is forgetting a person, in the columns that the trigger names. Words are blanked only by
-- another trigger, `forget_sale_notes`.
create function private.keep_cafe_record() returns trigger
language plpgsql set search_path = '' as $$
begin
  if tg_op = 'DELETE' or exists (
    select from jsonb_each(to_jsonb(new))
    where value <> to_jsonb(old) -> key and not (
      key = any (coalesce(tg_argv, '{}')) and (value = 'null' or value in ('""', '"…"') and pg_trigger_depth() > 1)
    )
  ) then
    raise exception using message = 'record_is_final';
  end if;
  return new;
end $$;

create trigger keep before update or delete on public.sales
  for each row execute function private.keep_cafe_record('cashier_id', 'member_id', 'discount_reason');
create trigger keep before update or delete on public.sale_lines for each row execute function private.keep_cafe_record('note');
create trigger keep before update or delete on public.refunds
  for each row execute function private.keep_cafe_record('made_by', 'reason');
create trigger keep before update or delete on public.refund_lines for each row execute function private.keep_cafe_record();
create trigger keep before update or delete on public.cash_movements
  for each row execute function private.keep_cafe_record('made_by');
create trigger keep before update or delete on public.drawers
  for each row when (old.closed_at is not null) execute function private.keep_cafe_record('opened_by', 'closed_by');

-- The amounts stay for the books. What was typed on a member's purchases, such as a name or an allergy, does not.
create function private.forget_sale_notes() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update public.sale_lines set note = '' where note <> '' and sale_id in (select id from public.sales where member_id = old.id);
  update public.refunds set reason = '…' where sale_id in (select id from public.sales where member_id = old.id);
  update public.sales set discount_reason = '…' where member_id = old.id and discount_reason <> '';
  return old;
end $$;

create trigger forget_sale_notes before delete on public.profiles for each row execute function private.forget_sale_notes();

-- Managers may read these tables. Everything else, and every write, goes through a function.
do $$
declare
  name text;
begin
  foreach name in array array[
    'sold_out_drinks', 'drawers', 'cash_movements', 'sales', 'sale_lines', 'refunds', 'refund_lines', 'point_balances'
  ] loop
    execute format('alter table public.%I enable row level security', name);
    execute format('grant select on public.%I to authenticated', name);
    execute format('grant all on public.%I to service_role', name);
    execute format(
      'create policy "Managers read it" on public.%I for select to authenticated using ((select private.has_role(''manager'')))',
      name);
  end loop;
end $$;

-- Writes that move money or points take turns, each for a few milliseconds. One lock cannot deadlock, keeps receipt
-- numbers free of gaps, and lets no sale slip between a balance or a drawer being read and being changed.
create function private.take_till_turn() returns void
language sql set search_path = '' as $$
  select pg_advisory_xact_lock('public.sales'::regclass::oid::bigint)
$$;

create function private.till_name(person uuid) returns text
language sql stable set search_path = '' as $$
  select coalesce(nullif(btrim(display_name), ''), nullif(btrim(first_name || ' ' || last_name), ''), split_part(email, '@', 1))
  from public.profiles where id = person
$$;

create function private.till_reason(reason text) returns text
language plpgsql set search_path = '' as $$
begin
  if coalesce(reason, '') !~ '\S' or char_length(reason) > 500 then
    perform private.refuse('reason_required');
  end if;
  return btrim(reason);
end $$;
