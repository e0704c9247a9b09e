-- A sample row stays sample until each fact that was made up for it is replaced, or a manager confirms the row.

-- A sample row as it stood before its first edit.
create table private.sample_originals (
  kind text not null,
  key text not null,
  original jsonb not null,
  primary key (kind, key)
);
alter table private.sample_originals enable row level security;

create type private.sample_fact as enum (
  'name', 'contact', 'taxRate', 'price', 'ingredients', 'nutrition', 'biography', 'credentials', 'quote', 'figure'
);

-- Which made-up facts a row still holds. One that is left in either language, or in one figure of several, counts.
create function private.sample_facts(its_kind text, its_key text, item jsonb) returns private.sample_fact[]
language sql stable set search_path = '' as $$
  select array(
    select distinct fact::private.sample_fact
    from (values
      ('business', 'name', '{name}'),
      ('business', 'contact', '{phone,email,street}'),
      ('business_rules', 'taxRate', '{tax_rate_ppm}'),
      ('drinks', 'price', '{price_cents}'),
      ('drinks', 'ingredients', '{ingredients_en,ingredients_es}'),
      ('drinks', 'nutrition', '{calories,protein_g,carbs_g,fat_g,sugar_g,caffeine_mg}'),
      ('drink_options', 'price', '{price_cents}'),
      ('pass_types', 'price', '{price_cents}'),
      ('coaches', 'name', '{name}'),
      ('coaches', 'biography', '{bio_en,bio_es}'),
      ('coaches', 'credentials', '{certifications,badges_en,badges_es}'),
      ('testimonials', 'name', '{author}'),
      ('testimonials', 'quote', '{quote_en,quote_es}'),
      ('impact_figures', 'figure', '{amount}')
    ) made_up (kind, fact, columns), unnest(columns::text[]) name
    where kind = its_kind and item @> '{"is_sample": true}' and item -> name not in ('null', '""', '[]')
      and item -> name = coalesce((select original from private.sample_originals o where o.kind = its_kind and key = its_key), item) -> name
    order by 1
  )
$$;

-- The changes to save, with the flag cleared if they replace the last made-up fact. Hiding a row replaces nothing.
create function private.with_sample_flag(kind text, key text, stored jsonb, changes jsonb) returns jsonb
language plpgsql set search_path = '' as $$
begin
  if not stored @> '{"is_sample": true}' or changes - 'is_hidden' = '{}' then
    return changes;
  end if;
  insert into private.sample_originals values (kind, key, stored) on conflict do nothing;
  return jsonb_build_object('is_sample', private.sample_facts(kind, key, stored || changes) <> '{}') || changes;
end $$;
