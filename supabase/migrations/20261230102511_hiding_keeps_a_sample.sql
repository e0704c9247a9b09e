CREATE OR REPLACE FUNCTION private.with_sample_flag(kind text, key text, stored jsonb, changes jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  if not stored @> '{"is_sample": true}' or changes - 'is_hidden' = '{}' then
    return changes;
  end if;
  insert into private.sample_originals values (kind, key, stored) on conflict do nothing;
  return jsonb_build_object('is_sample', private.sample_facts(kind, key, stored || changes) <> '{}') || changes;
end $function$;
