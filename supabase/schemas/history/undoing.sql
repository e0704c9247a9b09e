-- The key that a changed row has today. A later save may have renamed it, as a new address does a picture's slot.
create function private.key_today(change private.saved_changes) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  later private.saved_changes;
begin
  if change.after is null or private.row_at(change.table_name, change.key) is not null then return change.key; end if;
  select * into later from private.saved_changes
  where turn > change.turn and table_name = change.table_name and before @> change.key and key <> change.key
  order by turn limit 1;
  return case when found then private.key_today(later) else change.key end;
end $$;

-- Says what undoing a change would write: `before` holds only the fields to put back, and `key` is today's.
-- Refuses if later work would be lost.
create function private.plan_undo(change private.saved_changes) returns private.saved_changes
language plpgsql set search_path = '' as $$
declare
  columns text[] := private.writable_columns(change.table_name);
  fields text[];
  stored jsonb;
  clash text;
begin
  -- The privacy policy is dated by its rows, so a first rewording is blanked and not deleted.
  if change.table_name = 'page_wording' and change.before is null then
    change.before := change.after || '{"text_en": "", "text_es": "", "is_left_out": false}';
  end if;
  fields := array(select unnest(private.changed_fields(change.before, change.after)) intersect select unnest(columns));
  if fields = '{}' or not array(select jsonb_object_keys(change.key)) <@ columns then
    perform private.refuse('undo_outdated');
  end if;
  change.key := private.key_today(change);
  stored := private.row_at(change.table_name, change.key);

  if stored is null and change.before is not null and change.after is not null then
    perform private.refuse('undo_gone', jsonb_build_object('table', change.table_name, 'name', private.name_of_row(change.after)));
  end if;
  select min(name) into clash from unnest(fields) name
  where stored is not null and stored -> name is distinct from change.before -> name and stored -> name is distinct from change.after -> name
    -- Moving or confirming an item is no reason to keep it.
    and (change.before is not null or name not in ('position', 'is_sample'));
  if clash is not null then
    perform private.refuse('undo_overtaken', jsonb_build_object(
      'table', change.table_name, 'field', clash, 'name', private.name_of_row(stored)));
  end if;

  if change.before is not null then change.before := private.only_fields(change.before, fields); end if;
  return change;
end $$;

-- Whatever an editor can write goes through the editor's own functions, and so meets every rule that a save does.
-- Triggers and cascades may have done part of the work already, so this writes only what still differs.
create function private.put_back(change private.saved_changes) returns void
language plpgsql set search_path = '' as $$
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
end $$;

-- Rows depend on each other in ways that only their constraints know, so one that fails is tried again after the rest.
create function private.put_all_back(changes private.saved_changes[]) returns void
language plpgsql set search_path = '' as $$
declare
  change private.saved_changes;
  put_off private.saved_changes[] := '{}';
begin
  foreach change in array changes loop
    begin
      perform private.put_back(change);
    exception when raise_exception or integrity_constraint_violation then
      put_off := put_off || change;
    end;
  end loop;
  if put_off = '{}' then return; end if;
  -- Nothing gave way, so the first one's failure is the answer.
  if cardinality(put_off) = cardinality(changes) then
    perform private.put_back(put_off[1]);
    put_off := put_off[2:];
  end if;
  perform private.put_all_back(put_off);
end $$;

-- Undoes all of a save or none of it. The undoing is a save too, and undoing that is a redo.
create function public.undo_save(save uuid) returns void
language plpgsql security definer set search_path = '' as $$
declare
  undone private.content_saves;
  planned private.saved_changes[];
  undo uuid;
begin
  perform private.begin_content_edit();
  select * into undone from private.content_saves where id = save;
  if not found then perform private.refuse('save_gone'); end if;
  if exists (select from private.content_saves where undoes = save) then return; end if;

  planned := array(
    select private.plan_undo(c) from private.saved_changes c where save_id = save
    order by table_name not in (select unnest(enum_range(null::public.content_kind))::text), turn desc);
  undo := private.current_save();
  update private.content_saves set undoes = save, depth = undone.depth + 1 where id = undo;
  perform private.put_all_back(planned);

  if not exists (select from private.saved_changes where save_id = undo) then
    perform private.refuse('nothing_to_undo');
  end if;
  -- Taking an addition away must not take along the content that was later put under it.
  perform private.refuse('content_in_use') from (
    select table_name, key from private.saved_changes where save_id = undo and after is null and before ? 'version'
    except select table_name, key from unnest(planned)
  ) taken_along;
exception
  when foreign_key_violation or restrict_violation then perform private.refuse('undo_needs_missing');
  when unique_violation then perform private.refuse('already_there');
  when check_violation or not_null_violation or data_exception then perform private.refuse('undo_outdated');
end $$;
grant execute on function public.undo_save to authenticated;

create function private.save_sets_hours(save uuid) returns boolean
language sql stable set search_path = '' as $$
  select exists (select from private.saved_changes where save_id = save and table_name in ('opening_hours', 'holiday_hours'))
$$;
