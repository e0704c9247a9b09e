create type public.pass_kind as enum ('drop-in', 'pack', 'month', 'intro', 'challenge');

-- What the studio sells. A `challenge` is one entry to the challenge, and covers no class.
create table public.pass_types (
  id uuid primary key default gen_random_uuid(),
  kind public.pass_kind not null,
  name_en text not null default '' check (char_length(name_en) <= 80),
  name_es text not null default '' check (char_length(name_es) <= 80),
  description_en text not null default '' check (char_length(description_en) <= 300),
  description_es text not null default '' check (char_length(description_es) <= 300),
  price_cents integer not null check (price_cents between 0 and 500000),
  -- Null for any number of classes.
  credits integer check (credits between 1 and 500),
  -- Counted from the day of the sale, which is the first. Null for a pass that never ends, and for a month.
  valid_days integer check (valid_days between 1 and 1830),
  -- Empty for every program.
  programs text[] not null default '{}',
  is_taxed boolean not null default false,
  position integer not null default 0,
  is_hidden boolean not null default false,
  is_sample boolean not null default false,
  constraint pass_type_has_name check (btrim(name_en || name_es) <> ''),
  constraint pass_type_terms check (case kind
    when 'month' then credits is null and valid_days is null
    when 'pack' then credits is not null
    when 'intro' then credits is not null or valid_days is not null
    else credits is not distinct from 1
  end)
);
call private.publish_table('public.pass_types');

-- An outside booking provider sells its own class passes.
create function private.is_kind_in_use(kind public.pass_kind) returns boolean
language sql stable set search_path = '' as $$
  select kind = 'challenge' or private.is_booking_built_in()
$$;

create function private.passes_on_sale() returns setof public.pass_types
language sql stable set search_path = '' as $$
  select * from public.pass_types where not is_hidden and private.is_kind_in_use(kind)
$$;

-- While nothing is on sale, classes have no price, and no seat is owed for.
create function private.sells_classes() returns boolean
language sql stable set search_path = '' as $$
  select exists (select from private.passes_on_sale() where kind <> 'challenge')
$$;

create function private.is_pass_required() returns boolean
language sql stable set search_path = '' as $$
  select coalesce((select requires_pass from public.business_rules), false) and private.sells_classes()
$$;

create function private.describe_pass_type(offer public.pass_types) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'id', offer.id, 'kind', offer.kind, 'name', private.in_both(offer.name_en, offer.name_es), 'priceCents', offer.price_cents,
    'credits', offer.credits, 'validDays', offer.valid_days, 'programs', offer.programs, 'isTaxed', offer.is_taxed
  )
$$;
