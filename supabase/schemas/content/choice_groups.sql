-- A rule over choices, offered for whole categories and for single items.
create table public.choice_groups (
  id uuid primary key default gen_random_uuid(),
  name_en text not null default '' check (char_length(name_en) <= 120),
  name_es text not null default '' check (char_length(name_es) <= 120),
  is_required boolean not null default false,
  -- Null for any number.
  max_choices integer check (max_choices between 1 and 50),
  categories text[] not null default '{}',
  drink_ids uuid[] not null default '{}',
  position integer not null default 0,
  is_sample boolean not null default false,
  check (btrim(name_en || name_es) <> '')
);
call private.publish_table('public.choice_groups');

create trigger require_categories before insert or update of categories on public.choice_groups
  for each row execute function private.require_categories('categories');
