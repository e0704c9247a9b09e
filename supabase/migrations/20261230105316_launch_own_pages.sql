CREATE OR REPLACE FUNCTION private.lacks_translation(item jsonb)
 RETURNS boolean
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select exists (
    select from jsonb_path_query(item, 'strict $.** ? (@.type() == "object")') part, jsonb_each(part)
    where key ~ '_(en|es)$' and (coalesce(part -> (left(key, -2) || 'en'), '""') in ('""', '[]'))
      <> (coalesce(part -> (left(key, -2) || 'es'), '""') in ('""', '[]'))
  )
$function$;

CREATE OR REPLACE FUNCTION private.shown_content(language text)
 RETURNS TABLE(kind text, key text, name text, item jsonb)
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select 'business', 'true', name, to_jsonb(t) from public.business t
  union all
  select 'business_rules', 'true', '', to_jsonb(t) from public.business_rules t
  union all
  select 'holiday_hours', day::text, private.in_language(language, label_en, label_es), to_jsonb(t)
  from public.holiday_hours t where day >= private.today()
  union all
  select 'drinks', id::text, private.in_language(language, name_en, name_es),
    to_jsonb(t) - case when category in (select slug from public.menu_categories where kind = 'goods') then 'allergens' else '' end
  from public.drinks t where not is_hidden
  union all
  select 'drink_options', slug, private.in_language(language, name_en, name_es), to_jsonb(t) from public.drink_options t
  union all
  select 'menu_categories', slug, private.in_language(language, name_en, name_es), to_jsonb(t) from public.menu_categories t
  union all
  select 'choice_groups', id::text, private.in_language(language, name_en, name_es), to_jsonb(t) from public.choice_groups t
  union all
  select 'programs', slug, private.in_language(language, name_en, name_es), to_jsonb(t)
  from public.programs t where not is_hidden
  union all
  select 'coaches', id::text, name, to_jsonb(t) from public.coaches t where is_published
  union all
  select 'testimonials', id::text, author, to_jsonb(t) from public.testimonials t where not is_hidden
  union all
  select 'impact_figures', id::text, private.in_language(language, label_en, label_es), to_jsonb(t)
  from public.impact_figures t
  union all
  select 'page_wording', message, left(private.in_language(language, text_en, text_es), 40), to_jsonb(t)
  from public.page_wording t
  union all
  select 'pages', id::text, private.text_in(language, copy, 'name'), copy from public.live_pages where copy is not null
$function$;
