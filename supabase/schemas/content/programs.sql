-- A kind of class, and its page. Hiding one takes the page off the site and leaves its classes on the schedule.
create table public.programs (
  -- Classes, coaches and the picture slot hold this key, so it outlives any change of name or address.
  slug text primary key check (slug ~ '^[a-z0-9]+(-[a-z0-9]+)*$' and char_length(slug) <= 80),
  name_en text not null default '' check (char_length(name_en) <= 120),
  name_es text not null default '' check (char_length(name_es) <= 120),
  hue text not null default 'blue' check (
    hue in ('pink', 'red', 'orange', 'yellow', 'lime', 'green', 'teal', 'sky', 'blue', 'violet', 'orchid', 'clay')
  ),
  -- The title in search results.
  title_en text not null default '' check (char_length(title_en) <= 20000),
  title_es text not null default '' check (char_length(title_es) <= 20000),
  eyebrow_en text not null default '' check (char_length(eyebrow_en) <= 20000),
  eyebrow_es text not null default '' check (char_length(eyebrow_es) <= 20000),
  -- Its line on the home page.
  teaser_en text not null default '' check (char_length(teaser_en) <= 20000),
  teaser_es text not null default '' check (char_length(teaser_es) <= 20000),
  lead_en text not null default '' check (char_length(lead_en) <= 20000),
  lead_es text not null default '' check (char_length(lead_es) <= 20000),
  -- Who it is for, such as "Ages 6 to 12".
  audience_en text not null default '' check (char_length(audience_en) <= 20000),
  audience_es text not null default '' check (char_length(audience_es) <= 20000),
  -- The label of the link to the schedule.
  button_en text not null default '' check (char_length(button_en) <= 20000),
  button_es text not null default '' check (char_length(button_es) <= 20000),
  -- The headings over the benefits and over the class types.
  promise_en text not null default '' check (char_length(promise_en) <= 20000),
  promise_es text not null default '' check (char_length(promise_es) <= 20000),
  choice_en text not null default '' check (char_length(choice_en) <= 20000),
  choice_es text not null default '' check (char_length(choice_es) <= 20000),
  -- Advice for a first class.
  bring_en text not null default '' check (char_length(bring_en) <= 20000),
  bring_es text not null default '' check (char_length(bring_es) <= 20000),
  arrive_en text not null default '' check (char_length(arrive_en) <= 20000),
  arrive_es text not null default '' check (char_length(arrive_es) <= 20000),
  after_en text not null default '' check (char_length(after_en) <= 20000),
  after_es text not null default '' check (char_length(after_es) <= 20000),
  caution_en text not null default '' check (char_length(caution_en) <= 20000),
  caution_es text not null default '' check (char_length(caution_es) <= 20000),
  closing_en text not null default '' check (char_length(closing_en) <= 20000),
  closing_es text not null default '' check (char_length(closing_es) <= 20000),
  figures jsonb not null default '[]' check (private.is_entry_list(figures, '{value,label}', 4)),
  benefits jsonb not null default '[]' check (private.is_entry_list(benefits, '{title,body}', 12)),
  class_types jsonb not null default '[]' check (private.is_entry_list(class_types, '{name,tag,body}', 12)),
  position integer not null default 0,
  is_hidden boolean not null default false,
  is_sample boolean not null default false,
  check (btrim(name_en || name_es) <> '')
);
call private.publish_table('public.programs');
call private.address_table('public.programs', 'slug');

create function private.published_programs(language text) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object('programs', coalesce(jsonb_agg(
    (texts - 'address') || private.published_address('programs', slug, texts ->> 'address') || jsonb_build_object(
      'slug', slug, 'hue', hue,
      'figures', private.entries_in_language(language, figures),
      'benefits', private.entries_in_language(language, benefits),
      'classTypes', private.entries_in_language(language, class_types)
    ) order by position, slug
  ), '[]'))
  from public.programs p, private.texts_in_language(language, to_jsonb(p)) texts where not is_hidden
$$;

-- A form may have been open while one of its programs was deleted.
create function private.known_programs(slugs text[]) returns text[]
language sql stable set search_path = '' as $$
  select array(select slug from unnest(slugs) with ordinality given (slug, place) join public.programs using (slug) order by place)
$$;
