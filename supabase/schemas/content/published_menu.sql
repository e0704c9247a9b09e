create function private.published_drinks(language text) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'slug', slug, 'category', category,
    'name', private.in_language(language, name_en, name_es),
    'description', private.in_language(language, description_en, description_es),
    'longDescription', private.in_language(language, long_description_en, long_description_es),
    'ingredients', private.list_in_language(language, ingredients_en, ingredients_es),
    'notes', private.in_language(language, notes_en, notes_es),
    'priceCents', price_cents, 'allergens', allergens, 'isFeatured', is_featured, 'isSample', is_sample,
    'nutrition', jsonb_build_object(
      'calories', calories, 'protein', protein_g, 'carbs', carbs_g, 'fat', fat_g, 'sugar', sugar_g, 'caffeine', caffeine_mg
    )
  ) order by category_place, category, position, slug), '[]')
  from private.items_at('site') join (select slug as category, position as category_place from public.menu_categories) c using (category)
$$;

create function private.published_menu(language text) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'drinks', private.published_drinks(language),
    'menuCategories', private.categories_at('site', language),
    'choiceGroups', private.groups_at('site', language),
    'drinkOptions', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'slug', slug, 'name', private.in_language(language, name_en, name_es),
        'description', private.in_language(language, description_en, description_es),
        'priceCents', price_cents, 'categories', categories
      ) order by position, slug), '[]') from public.drink_options
      where group_id is null and (
        categories && array(select category from private.items_at('site'))
        or not categories && array(select category from private.items_at('till'))
      )
    )
  )
$$;
