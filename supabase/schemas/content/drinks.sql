-- `[{"key", "name_en", "name_es", "extra_cents", "is_default"}]`. One name will do, and the flag may be left out.
create function private.is_size_list(sizes jsonb) returns boolean
language sql immutable set search_path = '' as $$
  select case when jsonb_typeof(sizes) <> 'array' then false else (
    select count(*) <= 50 and count(distinct size ->> 'key') = count(*)
      and count(*) filter (where size @> '{"is_default": true}') <= 1
      and count(*) = count(*) filter (
        where size ->> 'key' ~ '^[a-z0-9]+(-[a-z0-9]+)*$' and char_length(size ->> 'key') <= 80
          and concat(size ->> 'name_en', size ->> 'name_es') ~ '\S'
          and greatest(char_length(size ->> 'name_en'), char_length(size ->> 'name_es')) <= 120
          and size ->> 'extra_cents' ~ '^(\d{1,5}|100000)$'
      )
    from jsonb_array_elements(sizes) size
  ) end
$$;
grant execute on function private.is_size_list to service_role;

-- Every item of the menu, whether a drink, food or goods.
create table public.drinks (
  id uuid primary key default gen_random_uuid(),
  slug text not null unique check (slug ~ '^[a-z0-9]+(-[a-z0-9]+)*$' and char_length(slug) <= 80),
  category text not null references public.menu_categories on delete restrict,
  name_en text not null default '' check (char_length(name_en) <= 120),
  name_es text not null default '' check (char_length(name_es) <= 120),
  description_en text not null default '' check (char_length(description_en) <= 500),
  description_es text not null default '' check (char_length(description_es) <= 500),
  long_description_en text not null default '' check (char_length(long_description_en) <= 2000),
  long_description_es text not null default '' check (char_length(long_description_es) <= 2000),
  ingredients_en text[] not null default '{}' check (private.is_short_list(ingredients_en)),
  ingredients_es text[] not null default '{}' check (private.is_short_list(ingredients_es)),
  notes_en text not null default '' check (char_length(notes_en) <= 500),
  notes_es text not null default '' check (char_length(notes_es) <= 500),
  price_cents integer not null check (price_cents between 0 and 100000),
  -- The item's own sizes, each adding to its price.
  sizes jsonb not null default '[]' check (private.is_size_list(sizes)),
  is_taxed boolean not null default true,
  calories integer check (calories between 0 and 5000),
  protein_g integer check (protein_g between 0 and 500),
  carbs_g integer check (carbs_g between 0 and 500),
  fat_g integer check (fat_g between 0 and 500),
  sugar_g integer check (sugar_g between 0 and 500),
  caffeine_mg integer check (caffeine_mg between 0 and 1000),
  -- Null means not entered yet; an empty list means none of the nine.
  allergens text[] check (
    allergens <@ array['milk', 'eggs', 'fish', 'shellfish', 'tree-nuts', 'peanuts', 'wheat', 'soy', 'sesame']
  ),
  position integer not null default 0,
  is_featured boolean not null default false,
  -- Hidden, it is neither on the site nor at the till.
  is_hidden boolean not null default false,
  is_on_site boolean not null default true,
  is_at_till boolean not null default true,
  is_sample boolean not null default false,
  check (btrim(name_en || name_es) <> ''),
  constraint drinks_offered_somewhere check (is_on_site or is_at_till)
);
call private.publish_table('public.drinks');

create trigger require_category before insert or update of category on public.drinks
  for each row execute function private.require_categories('category');

create table public.drink_options (
  slug text primary key check (slug ~ '^[a-z0-9]+(-[a-z0-9]+)*$' and char_length(slug) <= 80),
  name_en text not null default '' check (char_length(name_en) <= 120),
  name_es text not null default '' check (char_length(name_es) <= 120),
  description_en text not null default '' check (char_length(description_en) <= 500),
  description_es text not null default '' check (char_length(description_es) <= 500),
  price_cents integer not null check (price_cents between 0 and 100000),
  group_id uuid references public.choice_groups on delete cascade,
  -- With no group, it is an extra for these. In a group, they narrow the group's reach, unless there are none.
  categories text[] not null default '{}',
  is_default boolean not null default false,
  position integer not null default 0,
  is_sample boolean not null default false,
  check (btrim(name_en || name_es) <> '')
);
call private.publish_table('public.drink_options');

create trigger require_categories before insert or update of categories on public.drink_options
  for each row execute function private.require_categories('categories');
