create function private.check_placed_file() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  file public.media_files;
begin
  -- The lock makes a placement and a trashing of one file take turns.
  select * into file from public.media_files where id = new.media_file_id for share;
  if not found or file.trashed_at is not null then
    perform private.refuse('file_gone');
  elsif file.bucket_id = 'documents' then
    perform private.refuse('file_is_private');
  elsif new.kind = 'video' and coalesce(file.file_type, '') not like 'video/%' then
    perform private.refuse('slot_needs_video');
  elsif new.kind = 'picture' and coalesce(file.file_type, '') not like 'image/%' then
    perform private.refuse('slot_needs_picture');
  end if;
  return new;
end $$;

create trigger check_file before insert or update of media_file_id on public.picture_slots
  for each row when (new.media_file_id is not null) execute function private.check_placed_file();

-- Storage keeps the bytes of every file that is not in the trash, so this guards a page's bytes too.
create function private.guard_placed_file() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if not exists (select from public.picture_slots where media_file_id = old.id) then
    return coalesce(new, old);
  end if;
  if tg_op = 'DELETE' or new.trashed_at is not null then
    perform private.refuse('file_in_use', jsonb_build_object('name', old.file_name));
  end if;
  if (new.alt_text, new.alt_text_es, new.focal_x, new.focal_y)
    is distinct from (old.alt_text, old.alt_text_es, old.focal_x, old.focal_y)
  then
    if auth.uid() is not null and not private.has_role('manager') then
      perform private.refuse('placed_file_needs_manager');
    end if;
    -- Counts as an edit of the slots that show it, which republishes the site.
    update public.picture_slots set art = art where media_file_id = old.id;
  end if;
  return new;
end $$;

create trigger guard_placed before delete or update of trashed_at, alt_text, alt_text_es, focal_x, focal_y on public.media_files
  for each row execute function private.guard_placed_file();

-- With no file, the slot shows its built-in art again. Returns the content revision that holds the change.
-- `seen` is what the caller believes the slot to hold: {"file_id"}.
create function public.place_picture(slot_name text, file_id uuid default null, seen jsonb default null) returns bigint
language plpgsql security definer set search_path = '' as $$
declare
  placed uuid;
begin
  perform private.require_role('manager');
  select media_file_id into placed from public.picture_slots where slot = slot_name for update;
  if not found then
    perform private.refuse('slot_gone');
  end if;
  perform private.require_unchanged(jsonb_build_object('file_id', placed), jsonb_build_object('file_id', file_id), seen);
  if placed is distinct from file_id then
    update public.picture_slots set media_file_id = file_id where slot = slot_name;
  end if;
  -- Publishing copies the bytes, and would fail from now on without them.
  perform private.refuse('bytes_gone', jsonb_build_object('name', file.file_name))
  from public.media_files file where file.id = file_id and not private.has_all_bytes(file);
  return public.content_revision();
end $$;
grant execute on function public.place_picture to authenticated;

create view private.named_slots as
select s.media_file_id, d.position as drink_position, c.position as coach_position, s.slot, jsonb_build_object(
  'slot', s.slot, 'kind', s.kind, 'hasArt', s.art <> '' and exists (select from public.brand where uses_art),
  'name', case when s.drink_id is not null or s.coach_id is not null then jsonb_build_object(
    'en', coalesce(c.name, private.in_language('en', d.name_en, d.name_es)),
    'es', coalesce(c.name, private.in_language('es', d.name_en, d.name_es))
  ) when s.program is not null then private.in_both(p.name_en, p.name_es)
  when s.page_id is not null then private.page_slot_name(s.slot, page) end
) as facts, p.position as program_position
from public.picture_slots s
left join public.drinks d on d.id = s.drink_id
left join public.coaches c on c.id = s.coach_id
left join public.programs p on p.slug = s.program
left join public.pages page on page.id = s.page_id;

create function public.list_picture_slots() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_role('manager');
  return (
    select jsonb_agg(s.facts || jsonb_build_object('file', to_jsonb(f)) order by s.drink_position, s.coach_position, s.program_position, s.slot)
    from private.named_slots s left join public.media_files f on f.id = s.media_file_id
    -- The pictures of an owner's page are chosen in its draft.
    where s.slot not like 'own:%'
  );
end $$;
grant execute on function public.list_picture_slots to authenticated;
