CREATE OR REPLACE FUNCTION private.keep_drink_slot()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  insert into public.picture_slots (slot, art, drink_id) values (
    'drink:' || new.slug, case when new.category in ('smoothie', 'coffee', 'tea') then 'drink-' || new.category || '.svg' else '' end, new.id
  )
  -- A category's drawing goes with the category. One that was drawn for the item stays.
  on conflict (drink_id) do update set slot = excluded.slot,
    art = case when picture_slots.art in ('', 'drink-smoothie.svg', 'drink-coffee.svg', 'drink-tea.svg') then excluded.art else picture_slots.art end;
  return null;
end $function$;

create or replace view private.named_slots as
 SELECT s.media_file_id,
    d."position" AS drink_position,
    c."position" AS coach_position,
    s.slot,
    jsonb_build_object('slot', s.slot, 'kind', s.kind, 'hasArt', s.art <> ''::text AND (EXISTS ( SELECT
           FROM public.brand
          WHERE brand.uses_art)), 'name',
        CASE
            WHEN s.drink_id IS NOT NULL OR s.coach_id IS NOT NULL THEN jsonb_build_object('en', COALESCE(c.name, private.in_language('en'::text, d.name_en, d.name_es)), 'es', COALESCE(c.name, private.in_language('es'::text, d.name_en, d.name_es)))
            WHEN s.program IS NOT NULL THEN private.in_both(p.name_en, p.name_es)
            WHEN s.page_id IS NOT NULL THEN private.page_slot_name(s.slot, page.*)
            ELSE NULL::jsonb
        END) AS facts,
    p."position" AS program_position
   FROM public.picture_slots s
     LEFT JOIN public.drinks d ON d.id = s.drink_id
     LEFT JOIN public.coaches c ON c.id = s.coach_id
     LEFT JOIN public.programs p ON p.slug = s.program
     LEFT JOIN public.pages page ON page.id = s.page_id;

drop trigger keep_slot on public.drinks;
CREATE TRIGGER keep_slot AFTER INSERT OR UPDATE OF slug, category ON public.drinks FOR EACH ROW EXECUTE FUNCTION private.keep_drink_slot();
