-- A program that the owner had reworded is theirs.
update public.programs p set is_sample = false
where is_sample and exists (
  select from public.page_wording where message like 'marketing:programs.' || p.slug || '.%' and btrim(text_en || text_es) <> ''
);

-- These words now live in the categories. A blank language is filled as it was shown, since no form is left in which to translate it.
update public.page_wording
set text_en = private.in_language('en', text_en, text_es), text_es = private.in_language('es', text_en, text_es)
where message ~ '^menu:(featured\.)?categories\.' and (text_en = '') <> (text_es = '');
