CREATE OR REPLACE FUNCTION private.priced_choices(item public.drinks, asked jsonb, line_position integer)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  slugs jsonb := coalesce(asked -> 'choices', asked -> 'options', '[]');
  chosen jsonb;
begin
  select coalesce(jsonb_agg(jsonb_build_object('name', name, 'priceCents', price_cents) order by group_place, place, slug), '[]')
  into chosen from private.choices_for(item) where slugs ? slug;
  if jsonb_array_length(chosen) <> jsonb_array_length(slugs) then
    perform private.refuse('off_the_menu');
  end if;
  -- The facts are flat, since a till stores them with its cart and reads back only text and numbers.
  perform private.refuse(case when taken = 0 then 'choice_required' else 'too_many_choices' end, jsonb_strip_nulls(jsonb_build_object(
    'position', line_position, 'max', max_choices, 'groupEn', group_name -> 'en', 'groupEs', group_name -> 'es',
    'itemEn', private.in_language('en', item.name_en, item.name_es), 'itemEs', private.in_language('es', item.name_en, item.name_es)
  )))
  from (
    select group_name, is_required, max_choices, count(*) filter (where slugs ? slug) as taken,
      bool_or(is_default and price_cents = 0) and not asked ? 'choices' and group_id not like 'size:%' as is_implied
    from private.choices_for(item) group by group_place, group_id, group_name, is_required, max_choices order by group_place
  ) rules
  where taken > max_choices or taken = 0 and is_required and not is_implied;
  return chosen;
end $function$;
