-- What a row is called, in both languages, by whichever of the usual columns it has.
create function private.name_of_row(item jsonb) returns jsonb
language sql immutable set search_path = '' as $$
  select private.in_both(english, spanish)
  from unnest(array['name', 'file_name', 'author', 'title', 'heading', 'label']) with ordinality as usual (stem, rank),
    coalesce(item ->> (stem || '_en'), item ->> stem) english, coalesce(item ->> (stem || '_es'), '') spanish
  where english || spanish <> '' order by rank limit 1
$$;

-- The names of the rows that a change points at, by column and then by value. One that is deleted is found in the history.
create function private.linked_names(change private.saved_changes) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  link record;
  linked jsonb;
  name jsonb;
  names jsonb := '{}';
begin
  for link in
    select distinct own.attname::text as own, target.oid::regclass as target, target.relname::text, theirs.attname::text as theirs, value
    from pg_catalog.pg_constraint c
    join pg_catalog.pg_class target on target.oid = c.confrelid
    join pg_catalog.pg_attribute own on own.attrelid = c.conrelid and array[own.attnum] = c.conkey
    join pg_catalog.pg_attribute theirs on theirs.attrelid = c.confrelid and array[theirs.attnum] = c.confkey,
    unnest(array[change.before -> own.attname, change.after -> own.attname]) value
    where c.conrelid = to_regclass(format('public.%I', change.table_name)) and value <> 'null'
  loop
    if link.relname = 'profiles' then
      linked := jsonb_build_object('name', private.person_name((link.value #>> '{}')::uuid, 'office'));
    else
      linked := coalesce(private.row_at(link.relname, jsonb_build_object(link.theirs, link.value)), (
        select before from private.saved_changes
        where table_name = link.relname and before -> link.theirs = link.value order by turn desc limit 1));
    end if;
    -- Managers may not see what is in Documents.
    name := case when not linked @> '{"bucket_id": "documents"}' then private.name_of_row(linked) end;
    if name is not null then
      names := names || jsonb_build_object(link.own, coalesce(names -> link.own, '{}') || jsonb_build_object(link.value #>> '{}', name));
    end if;
  end loop;
  return names;
end $$;

-- A slot comes, goes and is renamed with its item. Only its picture is news.
create view private.shown_changes as
select c as change, save_id, turn, table_name, table_name in ('picture_slots', 'coach_availability') as is_attached,
  coalesce(private.changed_fields(before, after) = '{position}', false) as is_move
from private.saved_changes c
where table_name <> 'picture_slots' or before ->> 'media_file_id' is distinct from after ->> 'media_file_id';

create function private.describe_changes(save uuid, skipped bigint, most integer) returns jsonb
language sql stable set search_path = '' as $$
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
$$;

-- Twenty saves to a page, newest first, each with its first three changes.
create function public.content_history(page integer default 1) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_role('manager');
  return (
    with saves as (select * from private.content_saves s where exists (select from private.shown_changes where save_id = s.id))
    select jsonb_build_object('total', (select count(*) from saves), 'saves', coalesce(jsonb_agg(
      private.describe_changes(s.id, 0, 3) || jsonb_build_object(
        'id', s.id, 'savedAt', s.saved_at, 'savedBy', private.person_name(s.saved_by, 'office'),
        'kind', case when s.depth = 0 then 'save' when s.depth % 2 = 1 then 'undo' else 'redo' end,
        'isMove', (select bool_and(is_move) from private.shown_changes where save_id = s.id),
        'tables', array(select table_name from private.shown_changes where save_id = s.id group by 1 order by bool_or(is_attached), min(turn)),
        'undoneAt', undo.saved_at, 'undoneBy', private.person_name(undo.saved_by, 'office')
      ) order by s.turn desc), '[]'))
    from (select * from saves order by turn desc limit 20 offset (greatest(page, 1) - 1) * 20::bigint) s
    left join private.content_saves undo on undo.undoes = s.id
  );
end $$;
grant execute on function public.content_history to authenticated;

-- All of one save's changes, twenty to a page.
create function public.changes_of_save(save uuid, page integer default 1) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_role('manager');
  return private.describe_changes(save, (greatest(page, 1) - 1) * 20::bigint, 20);
end $$;
grant execute on function public.changes_of_save to authenticated;
