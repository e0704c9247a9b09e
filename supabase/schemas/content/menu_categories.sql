create table public.menu_categories (
  slug text primary key check (slug ~ '^[a-z0-9]+(-[a-z0-9]+)*$' and char_length(slug) <= 80),
  name_en text not null default '' check (char_length(name_en) <= 120),
  name_es text not null default '' check (char_length(name_es) <= 120),
  position integer not null default 0,
  is_sample boolean not null default false,
  check (btrim(name_en || name_es) <> '')
);
call private.publish_table('public.menu_categories');
