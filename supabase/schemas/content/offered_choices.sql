create type private.outlet as enum ('site', 'till');

create function private.is_offered(item public.drinks, outlet private.outlet) returns boolean
language sql immutable set search_path = '' as $$
  select not item.is_hidden and case outlet when 'site' then item.is_on_site else item.is_at_till end
$$;

create function private.items_at(outlet private.outlet) returns setof public.drinks
language sql stable set search_path = '' as $$
  select * from public.drinks d where private.is_offered(d, outlet)
$$;

-- Every choice that an item can take, with its group's rule. The menus and the pricing all read this. The item's own
-- sizes come first as one group, and choices with no group last as another. A group with no choice for the item has no
-- row here, so its rule cannot stop a sale.
create function private.choices_for(item public.drinks)
returns table (
  group_id text, group_name jsonb, is_required boolean, max_choices integer, is_by_category boolean, group_place bigint,
  slug text, name jsonb, description jsonb, price_cents integer, is_default boolean, categories text[], place bigint
)
language sql stable set search_path = '' as $$
  select 'size:' || item.slug, private.in_both('Size', 'Tamaño'), true, 1, false, -1::bigint,
    'size:' || (size ->> 'key'), private.in_both(size ->> 'name_en', size ->> 'name_es'), private.in_both('', ''),
    (size ->> 'extra_cents')::integer,
    case when item.sizes @> '[{"is_default": true}]' then size @> '{"is_default": true}' else place = 1 end, '{}'::text[], place
  from jsonb_array_elements(item.sizes) with ordinality as sizes (size, place)
  union all
  select coalesce(g.id::text, 'extras'), private.in_both(coalesce(g.name_en, 'Extras'), g.name_es),
    coalesce(g.is_required, false), g.max_choices, coalesce(item.category = any (g.categories), true), g.position,
    o.slug, private.in_both(o.name_en, o.name_es), private.in_both(o.description_en, o.description_es),
    o.price_cents, o.is_default, o.categories, o.position
  from public.drink_options o left join public.choice_groups g on g.id = o.group_id
  where (item.category = any (o.categories) or g.id is not null and o.categories = '{}')
    and (g.id is null or item.category = any (g.categories) or item.id = any (g.drink_ids))
$$;

-- The groups that reach an outlet's items. Names are in one language, or in both if none is given.
create function private.groups_at(outlet private.outlet, language text default null) returns jsonb
language sql stable set search_path = '' as $$
  with offered as (
    select d.slug as item, d.category, c.* from private.items_at(outlet) d, private.choices_for(d) c
  ),
  groups as (
    select group_id, group_place, jsonb_build_object(
      'id', group_id, 'name', coalesce(group_name -> language, group_name), 'isRequired', is_required, 'max', max_choices,
      'categories', coalesce(array_agg(distinct category) filter (where is_by_category), '{}'),
      'items', coalesce(array_agg(distinct item) filter (where not is_by_category), '{}')
    ) as facts
    from offered group by group_id, group_place, group_name, is_required, max_choices
  ),
  choices as (
    select group_id, jsonb_agg(jsonb_build_object(
      'slug', slug, 'name', coalesce(name -> language, name), 'description', coalesce(description -> language, description),
      'priceCents', price_cents, 'isDefault', is_default, 'categories', categories
    ) order by place, slug) as list
    from (select distinct group_id, slug, name, description, price_cents, is_default, categories, place from offered) once
    group by group_id
  )
  select coalesce(jsonb_agg(facts || jsonb_build_object('choices', list) order by group_place, group_id), '[]')
  from groups join choices using (group_id)
$$;

-- The categories that hold an outlet's items, with names as above.
create function private.categories_at(outlet private.outlet, language text default null) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(jsonb_build_object('slug', slug, 'kind', kind) || (
    select jsonb_object_agg(key, coalesce(words -> language, words)) from (values
      ('name', private.in_both(name_en, name_es)),
      ('shortName', private.in_both(coalesce(nullif(short_name_en, ''), name_en), coalesce(nullif(short_name_es, ''), name_es))),
      ('singular', private.in_both(coalesce(nullif(singular_en, ''), name_en), coalesce(nullif(singular_es, ''), name_es))),
      ('homeLabel', private.in_both(
        coalesce(nullif(home_label_en, ''), nullif(singular_en, ''), name_en), coalesce(nullif(home_label_es, ''), nullif(singular_es, ''), name_es)
      )),
      ('description', private.in_both(description_en, description_es))
    ) texts (key, words)
  ) order by position, slug), '[]')
  from public.menu_categories where slug in (select category from private.items_at(outlet))
$$;
