CREATE OR REPLACE FUNCTION private.describe_changes(save uuid, skipped bigint, most integer)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object(
    'total', (select count(*) from private.shown_changes where save_id = save),
    'changes', coalesce(jsonb_agg(jsonb_build_object(
      'id', turn, 'table', table_name, 'name', private.name_of_row(coalesce((change).after, (change).before)),
      'fields', private.changed_fields((change).before, (change).after),
      'before', (change).before, 'after', (change).after, 'links', private.linked_names(change)
    ) order by is_attached, (change).after is not null, turn), '[]'))
  from (
    -- A deletion comes before the edits that it led to.
    select * from private.shown_changes where save_id = save order by is_attached, (change).after is not null, turn limit most offset skipped
  ) shown
$function$;

CREATE OR REPLACE FUNCTION private.put_back(change private.saved_changes)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  kind public.content_kind := (
    select each_kind from unnest(enum_range(null::public.content_kind)) each_kind where each_kind::text = change.table_name);
  key_names text[] := array(select jsonb_object_keys(change.key));
  old_key jsonb := private.only_fields(change.key || coalesce(change.before, '{}'), key_names);
  stored jsonb := coalesce(private.row_at(change.table_name, change.key), private.row_at(change.table_name, old_key));
  key jsonb := private.only_fields(coalesce(stored, old_key), key_names);
  item text := key ->> private.content_key(kind);
begin
  if change.before is null then
    -- Deleting a program ends its classes, which no redo could bring back.
    perform private.refuse('content_in_use') where kind = 'programs' and (
      exists (select from public.class_series where program::text = item) or exists (select from public.classes where program::text = item));
    if private.is_ordered(kind) or kind = 'holiday_hours' then
      perform public.delete_content(kind, item, (stored ->> 'version')::integer) where stored is not null;
    else
      perform private.write_row(change.table_name, key, null);
    end if;
    return;
  end if;

  if kind is not null then
    perform public.save_content(kind, jsonb_build_array(jsonb_build_object(
      'key', item, 'version', stored -> 'version', 'values', change.before - key_names - '{position,is_sample}'::text[])));
  elsif stored is null then
    perform private.write_row(change.table_name, null, change.before);
  end if;
  stored := private.row_at(change.table_name, key);
  perform private.write_row(change.table_name, key, private.only_fields(change.before, private.changed_fields(change.before, stored)));
  -- A trigger may drop a value without a word, as when a coach's list names a program that is gone.
  if private.changed_fields(change.before, private.row_at(change.table_name, old_key)) <> '{}' then
    perform private.refuse('undo_needs_missing');
  end if;
  if change.table_name = 'picture_slots' and change.before ->> 'media_file_id' is not null then
    perform public.place_picture(old_key ->> 'slot', (change.before ->> 'media_file_id')::uuid);
  end if;
end $function$;
