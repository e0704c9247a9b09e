create table public.choice_groups (
  id uuid primary key default gen_random_uuid(),
  name_en text not null default '' check (char_length(name_en) <= 120),
  name_es text not null default '' check (char_length(name_es) <= 120),
  position integer not null default 0,
  is_sample boolean not null default false,
  check (btrim(name_en || name_es) <> '')
);
call private.publish_table('public.choice_groups');
