-- The class passes on sale. Programs come with their names, since a hidden one is not published but can be booked.
create function private.published_passes(language text) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', id, 'kind', kind, 'name', private.in_language(language, name_en, name_es),
    'description', private.in_language(language, description_en, description_es),
    'priceCents', price_cents, 'isTaxed', is_taxed, 'credits', credits, 'validDays', valid_days,
    'programs', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'slug', p.slug, 'name', private.in_language(language, p.name_en, p.name_es)
      ) order by p.position, p.slug), '[]') from public.programs p where p.slug = any (offer.programs)
    )
  ) order by position, id), '[]') from private.passes_on_sale() offer where kind <> 'challenge'
$$;
