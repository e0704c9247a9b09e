alter table public.menu_categories add column home_label_en text not null default ''::text;

alter table public.menu_categories add column home_label_es text not null default ''::text;

CREATE OR REPLACE FUNCTION private.categories_at(outlet private.outlet, language text DEFAULT NULL::text)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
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
$function$;

alter table public.menu_categories add constraint menu_categories_home_label_en_check CHECK (char_length(home_label_en) <= 120);

alter table public.menu_categories add constraint menu_categories_home_label_es_check CHECK (char_length(home_label_es) <= 120);

update public.menu_categories set home_label_en = english, home_label_es = spanish
from (values ('smoothie', 'Smoothie', 'Batido'), ('coffee', 'Protein Shake', 'Batido de proteína')) labels (category, english, spanish)
where slug = category;

update public.menu_categories
set home_label_en = left(private.in_language('en', text_en, text_es), 120), home_label_es = left(private.in_language('es', text_en, text_es), 120)
from public.page_wording where message = 'menu:featured.categories.' || slug and btrim(text_en || text_es) <> '';
