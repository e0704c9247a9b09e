-- The owner's choices. Publishing works out the palette from the two colours, so any pair will do.
create table public.brand (
  only_row boolean primary key default true check (only_row),
  main_color text not null default '#12332a' check (main_color ~ '^#[0-9a-f]{6}$'),
  action_color text not null default '#ff6f4e' check (action_color ~ '^#[0-9a-f]{6}$'),
  type_pairing text not null default 'lively' check (type_pairing in ('lively', 'warm', 'friendly', 'strong')),
  -- Whether a picture slot with no file shows its built-in drawing.
  uses_art boolean not null default true,
  instagram_url text check (instagram_url ~ '^https://www\.instagram\.com/\S{1,250}$'),
  facebook_url text check (facebook_url ~ '^https://www\.facebook\.com/\S{1,250}$'),
  tiktok_url text check (tiktok_url ~ '^https://(www|vm|vt)\.tiktok\.com/\S{1,250}$'),
  whatsapp_url text check (whatsapp_url ~ '^https://(wa\.me|(chat|www)\.whatsapp\.com)/\S{1,250}$')
);
call private.publish_table('public.brand');

create function private.published_brand() returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object('brand', jsonb_build_object(
    'colors', jsonb_build_object('main', main_color, 'action', action_color),
    'type', type_pairing,
    'usesArt', uses_art,
    'links', (
      select coalesce(jsonb_agg(jsonb_build_object('name', name, 'url', url) order by place), '[]')
      from (
        values (1, 'Instagram', instagram_url), (2, 'Facebook', facebook_url), (3, 'TikTok', tiktok_url), (4, 'WhatsApp', whatsapp_url)
      ) as links (place, name, url)
      where url is not null
    )
  )) from public.brand
$$;
