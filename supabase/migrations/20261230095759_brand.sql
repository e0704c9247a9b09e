alter table public.brand add column action_color text not null default '#ff6f4e'::text;

alter table public.brand add column facebook_url text;

alter table public.brand add column instagram_url text;

alter table public.brand add column main_color text not null default '#12332a'::text;

alter table public.brand add column tiktok_url text;

alter table public.brand add column type_pairing text not null default 'lively'::text;

alter table public.brand add column whatsapp_url text;

CREATE OR REPLACE FUNCTION private.published_brand()
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object('brand', jsonb_build_object(
    'colors', jsonb_build_object('main', main_color, 'action', action_color),
    'type', type_pairing,
    'links', (
      select coalesce(jsonb_agg(jsonb_build_object('name', name, 'url', url) order by place), '[]')
      from (
        values (1, 'Instagram', instagram_url), (2, 'Facebook', facebook_url), (3, 'TikTok', tiktok_url), (4, 'WhatsApp', whatsapp_url)
      ) as links (place, name, url)
      where url is not null
    )
  )) from public.brand
$function$;

alter table public.brand add constraint brand_action_color_check CHECK (action_color ~ '^#[0-9a-f]{6}$'::text);

alter table public.brand add constraint brand_facebook_url_check CHECK (facebook_url ~ '^https://www\.facebook\.com/\S{1,250}$'::text);

alter table public.brand add constraint brand_instagram_url_check CHECK (instagram_url ~ '^https://www\.instagram\.com/\S{1,250}$'::text);

alter table public.brand add constraint brand_main_color_check CHECK (main_color ~ '^#[0-9a-f]{6}$'::text);

alter table public.brand add constraint brand_tiktok_url_check CHECK (tiktok_url ~ '^https://(www|vm|vt)\.tiktok\.com/\S{1,250}$'::text);

alter table public.brand add constraint brand_type_pairing_check CHECK (type_pairing = ANY (ARRAY['lively'::text, 'warm'::text, 'friendly'::text, 'strong'::text]));

alter table public.brand add constraint brand_whatsapp_url_check CHECK (whatsapp_url ~ '^https://(wa\.me|(chat|www)\.whatsapp\.com)/\S{1,250}$'::text);
