-- Every picture on the site is a slot. It shows its media file, or the built-in art while it has none.
-- Migrations add the fixed pages' slots, and the triggers below those of drinks, coaches and programs.
create table public.picture_slots (
  slot text primary key,
  kind text not null default 'picture' check (kind in ('picture', 'video')),
  -- A file in supabase/art, or nothing.
  art text not null,
  art_alt_en text not null default '',
  art_alt_es text not null default '',
  media_file_id uuid references public.media_files on delete restrict,
  drink_id uuid unique references public.drinks on delete cascade,
  coach_id uuid unique references public.coaches on delete cascade,
  program text unique references public.programs on delete cascade,
  page_id uuid references public.pages on delete cascade
);
create index on public.picture_slots (page_id);
create index on public.picture_slots (media_file_id);
call private.publish_table('public.picture_slots');

create function private.keep_drink_slot() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.picture_slots (slot, art, drink_id) values (
    'drink:' || new.slug, case when new.category in ('smoothie', 'coffee', 'tea') then 'drink-' || new.category || '.svg' else '' end, new.id
  )
  -- A category's drawing goes with the category. One that was drawn for the item stays.
  on conflict (drink_id) do update set slot = excluded.slot,
    art = case when picture_slots.art in ('', 'drink-smoothie.svg', 'drink-coffee.svg', 'drink-tea.svg') then excluded.art else picture_slots.art end;
  return null;
end $$;

create function private.keep_coach_slot() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.picture_slots (slot, art, coach_id) values ('coach:' || new.slug, 'coach.svg', new.id)
  on conflict (coach_id) do update set slot = excluded.slot;
  return null;
end $$;

create function private.keep_program_slot() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.picture_slots (slot, art, program) values ('program:' || new.slug, '', new.slug);
  return null;
end $$;

create trigger keep_slot after insert on public.programs
  for each row execute function private.keep_program_slot();

create trigger keep_slot after insert or update of slug, category on public.drinks
  for each row execute function private.keep_drink_slot();

create trigger keep_slot after insert or update of slug on public.coaches
  for each row execute function private.keep_coach_slot();
