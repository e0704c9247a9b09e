create type public.menu_kind as enum ('drinks', 'food', 'goods');

create table public.menu_categories (
  slug text primary key check (slug ~ '^[a-z0-9]+(-[a-z0-9]+)*$' and char_length(slug) <= 80),
  kind public.menu_kind not null default 'drinks',
  name_en text not null default '' check (char_length(name_en) <= 120),
  name_es text not null default '' check (char_length(name_es) <= 120),
  -- For a tab, and for one item of the category. While blank, the name serves for both.
  short_name_en text not null default '' check (char_length(short_name_en) <= 120),
  short_name_es text not null default '' check (char_length(short_name_es) <= 120),
  singular_en text not null default '' check (char_length(singular_en) <= 120),
  singular_es text not null default '' check (char_length(singular_es) <= 120),
  -- For one item that is opened on the home page. While blank, the singular serves.
  home_label_en text not null default '' check (char_length(home_label_en) <= 120),
  home_label_es text not null default '' check (char_length(home_label_es) <= 120),
  description_en text not null default '' check (char_length(description_en) <= 2000),
  description_es text not null default '' check (char_length(description_es) <= 2000),
  position integer not null default 0,
  is_sample boolean not null default false,
  check (btrim(name_en || name_es) <> '')
);
call private.publish_table('public.menu_categories');

-- The trigger names a column of one category or a list. A list may keep a category that was deleted since: it reaches
-- nothing, and taking it out could leave a choice with an empty list, which reaches its whole group.
create function private.require_categories() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.refuse('category_gone', jsonb_build_object('category', named))
  from jsonb_array_elements_text('[]'::jsonb || (to_jsonb(new) -> tg_argv[0])) named
  where named is not null and not coalesce(to_jsonb(old) -> tg_argv[0] ? named, false)
    and not exists (select from public.menu_categories where slug = named);
  return new;
end $$;
