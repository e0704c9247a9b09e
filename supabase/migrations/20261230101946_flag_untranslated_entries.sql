CREATE OR REPLACE FUNCTION private.lacks_translation(item jsonb)
 RETURNS boolean
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select exists (
    select from jsonb_path_query(item, 'strict $.** ? (@.type() == "object")') part, jsonb_each(part)
    where key like '%\_en' and (value in ('""', '[]')) <> (part -> (left(key, -2) || 'es') in ('""', '[]'))
  )
$function$;
