-- The pages that the owner makes. A row is a draft: visitors see only its copy in `live_pages`.
create table public.pages (
  id uuid primary key default gen_random_uuid(),
  name_en text not null default '' check (char_length(name_en) <= 40),
  name_es text not null default '' check (char_length(name_es) <= 40),
  heading_en text not null default '' check (char_length(heading_en) <= 120),
  heading_es text not null default '' check (char_length(heading_es) <= 120),
  lead_en text not null default '' check (char_length(lead_en) <= 500),
  lead_es text not null default '' check (char_length(lead_es) <= 500),
  search_title_en text not null default '' check (char_length(search_title_en) <= 120),
  search_title_es text not null default '' check (char_length(search_title_es) <= 120),
  search_description_en text not null default '' check (char_length(search_description_en) <= 300),
  search_description_es text not null default '' check (char_length(search_description_es) <= 300),
  address_en text not null default '',
  address_es text not null default '',
  placement text not null default 'header' check (placement in ('header', 'footer', 'none')),
  sections jsonb not null default '[]',
  position integer not null default 0,
  check (btrim(name_en || name_es) <> ''),
  constraint pages_sections_check check (private.are_sections(id, sections))
);
call private.publish_table('public.pages');

create trigger fill_addresses before insert or update of address_en, address_es on public.pages
  for each row execute function private.fill_addresses('id');

-- A draft holds no address, but the owner hears at once of one that could not be published.
create function private.check_draft() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.check_address(wanted, 'live_pages', new.id::text) from unnest(array[new.address_en, new.address_es]) wanted;
  -- Every page of the site carries all published content.
  if tg_op = 'INSERT' and (select count(*) from public.pages) > 30 then
    perform private.refuse('too_many_pages', '{"most": 30}');
  end if;
  return null;
end $$;

create trigger check_draft after insert or update of address_en, address_es on public.pages
  for each row execute function private.check_draft();

-- Only `publish_page` and `unpublish_page` write here.
create table public.live_pages (
  id uuid primary key references public.pages on delete cascade,
  -- The draft as it was published. Null while the page is off the site, so that its former addresses are remembered.
  copy jsonb
);
call private.publish_table('public.live_pages');
call private.address_table('public.live_pages', 'id');

-- While a page is off the site, another may take its addresses.
create function private.follow_standing() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update private.addresses set is_former = true where kind = 'live_pages' and key = new.id::text;
  perform private.claim_address(wanted, 'live_pages', new.id::text)
  from (values (new.address_en) union values (new.address_es)) own (wanted) where new.copy is not null;
  return null;
end $$;

create trigger standing after update of copy on public.live_pages
  for each row when ((old.copy is null) <> (new.copy is null)) execute function private.follow_standing();

create function private.published_pages(language text) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object('pages', coalesce(jsonb_agg(jsonb_build_object(
    'id', id, 'placement', copy ->> 'placement', 'slotPrefix', format('own:%s:', id),
    'name', private.text_in(language, copy, 'name'),
    'heading', private.text_in(language, copy, 'heading'),
    'lead', private.text_in(language, copy, 'lead'),
    'searchTitle', coalesce(nullif(private.text_in(language, copy, 'search_title'), ''), private.text_in(language, copy, 'name')),
    'searchDescription', coalesce(
      nullif(private.text_in(language, copy, 'search_description'), ''), private.text_in(language, copy, 'lead')
    ),
    'sections', private.sections_in(language, copy -> 'sections')
  ) || private.published_address('live_pages', id::text, private.text_in(language, copy, 'address')) order by position, id), '[]'))
  from public.live_pages join public.pages using (id) where copy is not null
$$;
