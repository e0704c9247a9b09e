drop function private.priced_sale(jsonb,public.sale_lines[]);

drop function private.priced_lines(jsonb);

drop function private.discount_cents(jsonb,bigint);

create type private.outlet as enum ('site', 'till');

create type public.menu_kind as enum ('drinks', 'food', 'goods');

alter table private.hourly_takings add column untaxed_cents bigint not null default 0;

alter table public.choice_groups add column categories text[] not null default '{}'::text[];

alter table public.choice_groups add column drink_ids uuid[] not null default '{}'::uuid[];

alter table public.choice_groups add column is_required boolean not null default false;

alter table public.choice_groups add column max_choices integer;

alter table public.drink_options alter column categories type text[] using categories::text[];

alter table public.drink_options add column group_id uuid;

alter table public.drink_options add column is_default boolean not null default false;

alter table public.drinks alter column category type text using category::text;

alter table public.drinks add column is_at_till boolean not null default true;

alter table public.drinks add column is_on_site boolean not null default true;

alter table public.drinks add column is_taxed boolean not null default true;

alter table public.drinks add column sizes jsonb not null default '[]'::jsonb;

alter table public.menu_categories add column description_en text not null default ''::text;

alter table public.menu_categories add column description_es text not null default ''::text;

alter table public.menu_categories add column kind public.menu_kind not null default 'drinks'::public.menu_kind;

alter table public.menu_categories add column short_name_en text not null default ''::text;

alter table public.menu_categories add column short_name_es text not null default ''::text;

alter table public.menu_categories add column singular_en text not null default ''::text;

alter table public.menu_categories add column singular_es text not null default ''::text;

alter table public.refunds add column untaxed_cents integer not null default 0;

alter table public.sale_lines add column category jsonb;

alter table public.sale_lines add column is_taxed boolean not null default true;

alter table public.sales add column untaxed_cents integer not null default 0;

alter table public.drink_options alter column categories set default '{}'::text[];

CREATE OR REPLACE FUNCTION private.choices_for(item public.drinks)
 RETURNS TABLE(group_id text, group_name jsonb, is_required boolean, max_choices integer, is_by_category boolean, group_place bigint, slug text, name jsonb, description jsonb, price_cents integer, is_default boolean, categories text[], place bigint)
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select 'size:' || item.slug, private.in_both('Size', 'Tamaño'), true, 1, false, -1::bigint,
    'size:' || (size ->> 'key'), private.in_both(size ->> 'name_en', size ->> 'name_es'), private.in_both('', ''),
    (size ->> 'extra_cents')::integer,
    case when item.sizes @> '[{"is_default": true}]' then size @> '{"is_default": true}' else place = 1 end, '{}'::text[], place
  from jsonb_array_elements(item.sizes) with ordinality as sizes (size, place)
  union all
  select coalesce(g.id::text, 'extras'), private.in_both(coalesce(g.name_en, 'Extras'), g.name_es),
    coalesce(g.is_required, false), g.max_choices, coalesce(item.category = any (g.categories), true), g.position,
    o.slug, private.in_both(o.name_en, o.name_es), private.in_both(o.description_en, o.description_es),
    o.price_cents, o.is_default, o.categories, o.position
  from public.drink_options o left join public.choice_groups g on g.id = o.group_id
  where (item.category = any (o.categories) or g.id is not null and o.categories = '{}')
    and (g.id is null or item.category = any (g.categories) or item.id = any (g.drink_ids))
$function$;

CREATE OR REPLACE FUNCTION private.discount_cents(discount jsonb, subtotal bigint, limit_percent integer)
 RETURNS integer
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  cents bigint;
begin
  if coalesce(discount ->> 'kind', '') not in ('percent', 'amount') or coalesce(discount ->> 'value', '') !~ '^[1-9]\d{0,8}$' then
    perform private.refuse('bad_amount');
  end if;
  cents := discount ->> 'value';
  if discount ->> 'kind' = 'percent' then
    cents := (subtotal * cents + 50) / 100;
  end if;
  if cents > (subtotal * limit_percent + 50) / 100 then
    perform private.refuse('discount_too_large', jsonb_build_object('percent', limit_percent));
  end if;
  return cents;
end $function$;

CREATE OR REPLACE FUNCTION private.is_offered(item public.drinks, outlet private.outlet)
 RETURNS boolean
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select not item.is_hidden and case outlet when 'site' then item.is_on_site else item.is_at_till end
$function$;

CREATE OR REPLACE FUNCTION private.is_size_list(sizes jsonb)
 RETURNS boolean
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select case when jsonb_typeof(sizes) <> 'array' then false else (
    select count(*) <= 50 and count(distinct size ->> 'key') = count(*)
      and count(*) filter (where size @> '{"is_default": true}') <= 1
      and count(*) = count(*) filter (
        where size ->> 'key' ~ '^[a-z0-9]+(-[a-z0-9]+)*$' and char_length(size ->> 'key') <= 80
          and concat(size ->> 'name_en', size ->> 'name_es') ~ '\S'
          and greatest(char_length(size ->> 'name_en'), char_length(size ->> 'name_es')) <= 120
          and size ->> 'extra_cents' ~ '^(\d{1,5}|100000)$'
      )
    from jsonb_array_elements(sizes) size
  ) end
$function$;

CREATE OR REPLACE FUNCTION private.items_at(outlet private.outlet)
 RETURNS SETOF public.drinks
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select * from public.drinks d where private.is_offered(d, outlet)
$function$;

CREATE OR REPLACE FUNCTION private.order_content(kind public.content_kind, keys jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  execute format($order$
    with listed as (
      select key, row_number() over (order by place) as wanted, row_number() over (order by position, key) as held, position
      from jsonb_array_elements_text($1) with ordinality as given (key, place) join public.%1$I t on t.%2$I::text = key
    )
    update public.%1$I t set position = seat.position from listed, listed seat
    where t.%2$I::text = listed.key and seat.held = listed.wanted and t.position <> seat.position
  $order$, kind, private.content_key(kind)) using keys;
end $function$;

CREATE OR REPLACE FUNCTION private.price_order(cart jsonb, outlet private.outlet, discount_limit_percent integer, OUT sale public.sales, OUT lines public.sale_lines[])
 RETURNS record
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  rules public.business_rules := (select r from public.business_rules r);
  taxable_cents bigint;
begin
  lines := private.priced_lines(cart -> 'lines', outlet);
  sale.member_id := cart ->> 'memberId';
  if sale.member_id is not null and not exists (select from public.profiles where id = sale.member_id and deactivated_at is null) then
    perform private.refuse('member_gone');
  end if;

  sale.subtotal_cents := (select sum(unit_cents * quantity) from unnest(lines));
  select 0, '', 0, 0 into sale.discount_cents, sale.discount_reason, sale.reward_cents, sale.points_spent;
  if cart ->> 'discount' is not null then
    sale.discount_cents := private.discount_cents(cart -> 'discount', sale.subtotal_cents, discount_limit_percent);
    sale.discount_reason := private.till_reason(cart #>> '{discount,reason}');
  end if;
  if (cart ->> 'redeemsReward')::boolean then
    if not exists (select from public.point_balances where member_id = sale.member_id and points >= rules.reward_points) then
      perform private.refuse('not_enough_points');
    end if;
    sale.reward_cents := least(rules.reward_cents, sale.subtotal_cents - sale.discount_cents);
    sale.points_spent := case when sale.reward_cents > 0 then rules.reward_points else 0 end;
  end if;
  sale.net_cents := sale.subtotal_cents - sale.discount_cents - sale.reward_cents;
  taxable_cents := private.share_of(
    sale.net_cents, 0, (select coalesce(sum(unit_cents * quantity), 0) from unnest(lines) where is_taxed), sale.subtotal_cents);
  sale.untaxed_cents := sale.net_cents - taxable_cents;

  -- Tax is rounded once per sale, half a cent up, so the screen, the receipt and the day's report agree.
  sale.tax_rate_ppm := rules.tax_rate_ppm;
  sale.tax_cents := (taxable_cents * rules.tax_rate_ppm + 500000) / 1000000;
  sale.tip_cents := coalesce(cart ->> 'tipCents', '0');
  if sale.tip_cents not between 0 and greatest(sale.subtotal_cents, 10000) then
    perform private.refuse('bad_tip');
  end if;
  sale.total_cents := sale.net_cents + sale.tax_cents + sale.tip_cents;
  sale.points_per_dollar := case when sale.member_id is null then 0 else rules.points_per_dollar end;
  sale.points_earned := sale.net_cents * sale.points_per_dollar / 100;
  lines := private.shared_out(sale, lines);
end $function$;

CREATE OR REPLACE FUNCTION private.priced_choices(item public.drinks, asked jsonb, line_position integer)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  slugs jsonb := coalesce(asked -> 'choices', asked -> 'options', '[]');
  chosen jsonb;
begin
  select coalesce(jsonb_agg(jsonb_build_object('name', name, 'priceCents', price_cents) order by group_place, place, slug), '[]')
  into chosen from private.choices_for(item) where slugs ? slug;
  if jsonb_array_length(chosen) <> jsonb_array_length(slugs) then
    perform private.refuse('off_the_menu');
  end if;
  -- The facts are flat, since a till stores them with its cart and reads back only text and numbers.
  perform private.refuse(case when taken = 0 then 'choice_required' else 'too_many_choices' end, jsonb_strip_nulls(jsonb_build_object(
    'position', line_position, 'max', max_choices, 'groupEn', group_name -> 'en', 'groupEs', group_name -> 'es',
    'itemEn', private.in_language('en', item.name_en, item.name_es), 'itemEs', private.in_language('es', item.name_en, item.name_es)
  )))
  from (
    select group_name, is_required, max_choices, count(*) filter (where slugs ? slug) as taken,
      bool_or(is_default and price_cents = 0) and not asked ? 'choices' as is_implied
    from private.choices_for(item) group by group_place, group_id, group_name, is_required, max_choices order by group_place
  ) rules
  where taken > max_choices or taken = 0 and is_required and not is_implied;
  return chosen;
end $function$;

CREATE OR REPLACE FUNCTION private.priced_lines(asked jsonb, outlet private.outlet)
 RETURNS public.sale_lines[]
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  wanted jsonb;
  item public.drinks;
  line public.sale_lines;
  lines public.sale_lines[] := '{}';
  subtotal bigint := 0;
begin
  if jsonb_typeof(asked) is distinct from 'array' or asked = '[]' then
    perform private.refuse('empty_order');
  elsif jsonb_array_length(asked) > 200 then
    perform private.refuse('order_too_large');
  end if;
  for wanted in select jsonb_array_elements(asked) loop
    select * into item from public.drinks d where id = (wanted ->> 'drinkId')::uuid and private.is_offered(d, outlet);
    if not found then
      perform private.refuse('off_the_menu');
    end if;
    line.position := cardinality(lines) + 1;
    line.options := private.priced_choices(item, wanted, line.position);
    if exists (select from public.sold_out_drinks where drink_id = item.id) then
      perform private.refuse('sold_out');
    elsif coalesce(wanted ->> 'quantity', '') !~ '^[1-9]\d{0,2}$' then
      perform private.refuse('bad_quantity');
    end if;
    line.drink_id := item.id;
    line.name := private.in_both(item.name_en, item.name_es);
    line.category := (select private.in_both(name_en, name_es) from public.menu_categories where slug = item.category);
    line.is_taxed := item.is_taxed;
    line.note := btrim(coalesce(wanted ->> 'note', ''));
    line.quantity := wanted ->> 'quantity';
    line.unit_cents := item.price_cents + (
      select coalesce(sum((choice ->> 'priceCents')::integer), 0) from jsonb_array_elements(line.options) choice);
    lines := lines || line;
    subtotal := subtotal + line.unit_cents::bigint * line.quantity;
  end loop;
  if subtotal > 5000000 then
    perform private.refuse('order_too_large');
  end if;
  return lines;
end $function$;

CREATE OR REPLACE FUNCTION private.published_drinks(language text)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce(jsonb_agg(jsonb_build_object(
    'slug', slug, 'category', category,
    'name', private.in_language(language, name_en, name_es),
    'description', private.in_language(language, description_en, description_es),
    'longDescription', private.in_language(language, long_description_en, long_description_es),
    'ingredients', private.list_in_language(language, ingredients_en, ingredients_es),
    'notes', private.in_language(language, notes_en, notes_es),
    'priceCents', price_cents, 'allergens', allergens, 'isFeatured', is_featured, 'isSample', is_sample,
    'nutrition', jsonb_build_object(
      'calories', calories, 'protein', protein_g, 'carbs', carbs_g, 'fat', fat_g, 'sugar', sugar_g, 'caffeine', caffeine_mg
    )
  ) order by category_place, category, position, slug), '[]')
  from private.items_at('site') join (select slug as category, position as category_place from public.menu_categories) c using (category)
$function$;

CREATE OR REPLACE FUNCTION private.purchase(sale public.sales)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object(
    'id', sale.id, 'number', sale.number, 'madeAt', sale.made_at, 'tender', sale.tender,
    'subtotalCents', sale.subtotal_cents, 'discountCents', sale.discount_cents, 'rewardCents', sale.reward_cents,
    'netCents', sale.net_cents, 'untaxedCents', sale.untaxed_cents,
    'taxRatePpm', sale.tax_rate_ppm, 'taxCents', sale.tax_cents, 'tipCents', sale.tip_cents,
    'totalCents', sale.total_cents, 'cashCents', sale.cash_cents,
    'pointsEarned', sale.points_earned, 'pointsSpent', sale.points_spent, 'pointsAfter', sale.points_after,
    'lines', (
      select jsonb_agg(jsonb_build_object(
        'position', position, 'name', name, 'options', options, 'note', note, 'quantity', quantity, 'unitCents', unit_cents,
        'category', category, 'isTaxed', is_taxed, 'netCents', net_cents, 'taxCents', tax_cents,
        'refundedQuantity', (
          select coalesce(sum(r.quantity), 0) from public.refund_lines r where r.sale_id = l.sale_id and r.position = l.position
        )
      ) order by position) from public.sale_lines l where sale_id = sale.id
    ),
    'refunds', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'madeAt', made_at, 'taxCents', tax_cents, 'tipCents', tip_cents, 'totalCents', total_cents,
        'pointsTaken', points_taken, 'pointsReturned', points_returned,
        'lines', (
          select coalesce(jsonb_agg(jsonb_build_object('position', position, 'quantity', quantity) order by position), '[]')
          from public.refund_lines where refund_id = r.id
        )
      ) order by made_at), '[]') from public.refunds r where sale_id = sale.id
    )
  )
$function$;

CREATE OR REPLACE FUNCTION private.require_categories()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.refuse('category_gone', jsonb_build_object('category', named))
  from jsonb_array_elements_text('[]'::jsonb || (to_jsonb(new) -> tg_argv[0])) named
  where named is not null and not coalesce(to_jsonb(old) -> tg_argv[0] ? named, false)
    and not exists (select from public.menu_categories where slug = named);
  return new;
end $function$;

CREATE OR REPLACE FUNCTION private.shared_out(sale public.sales, lines public.sale_lines[])
 RETURNS public.sale_lines[]
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select array_agg(jsonb_populate_record(lines[position], jsonb_build_object(
    'net_cents', private.share_of(sale.net_cents, before, cents, sale.subtotal_cents),
    'tax_cents', case when is_taxed then private.share_of(sale.tax_cents, before, cents, taxed) else 0 end
  )) order by position)
  from (
    select position, is_taxed, cents, sum(cents) over (order by not is_taxed, position) - cents as before,
      sum(cents) filter (where is_taxed) over () as taxed
    from unnest(lines), lateral (select unit_cents * quantity as cents) line
  ) placed
$function$;

CREATE OR REPLACE FUNCTION private.shown_content(language text)
 RETURNS TABLE(kind text, key text, name text, item jsonb)
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select 'business', 'true', name, to_jsonb(t) from public.business t
  union all
  select 'business_rules', 'true', '', to_jsonb(t) from public.business_rules t
  union all
  select 'holiday_hours', day::text, private.in_language(language, label_en, label_es), to_jsonb(t)
  from public.holiday_hours t where day >= private.today()
  union all
  select 'drinks', id::text, private.in_language(language, name_en, name_es),
    to_jsonb(t) - case when category in (select slug from public.menu_categories where kind = 'goods') then 'allergens' else '' end
  from public.drinks t where not is_hidden
  union all
  select 'drink_options', slug, private.in_language(language, name_en, name_es), to_jsonb(t) from public.drink_options t
  union all
  select 'menu_categories', slug, private.in_language(language, name_en, name_es), to_jsonb(t) from public.menu_categories t
  union all
  select 'choice_groups', id::text, private.in_language(language, name_en, name_es), to_jsonb(t) from public.choice_groups t
  union all
  select 'programs', slug, private.in_language(language, name_en, name_es), to_jsonb(t)
  from public.programs t where not is_hidden
  union all
  select 'coaches', id::text, name, to_jsonb(t) from public.coaches t where is_published
  union all
  select 'testimonials', id::text, author, to_jsonb(t) from public.testimonials t where not is_hidden
  union all
  select 'impact_figures', id::text, private.in_language(language, label_en, label_es), to_jsonb(t)
  from public.impact_figures t
  union all
  select 'page_wording', message, left(private.in_language(language, text_en, text_es), 40), to_jsonb(t)
  from public.page_wording t
$function$;

CREATE OR REPLACE FUNCTION private.tally_refunds()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  insert into private.hourly_takings as t (day, hour, tender, cashier_id, refunds, refund_cents, untaxed_cents, tax_cents, tip_cents)
  select r.day, extract(hour from r.made_at at time zone (select private.time_zone())), s.tender, s.cashier_id,
    count(*), sum(r.net_cents), -sum(r.untaxed_cents), -sum(r.tax_cents), -sum(r.tip_cents)
  from added r, lateral (select tender, cashier_id from public.sales where id = r.sale_id offset 0) s group by 1, 2, 3, 4
  on conflict (day, hour, tender, cashier_id) do update set
    refunds = t.refunds + excluded.refunds, refund_cents = t.refund_cents + excluded.refund_cents,
    untaxed_cents = t.untaxed_cents + excluded.untaxed_cents,
    tax_cents = t.tax_cents + excluded.tax_cents, tip_cents = t.tip_cents + excluded.tip_cents;
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.tally_sales()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  insert into private.hourly_takings as t
    (day, hour, tender, cashier_id, sales, subtotal_cents, discount_cents, reward_cents, untaxed_cents, tax_cents, tip_cents)
  select day, extract(hour from made_at at time zone (select private.time_zone())), tender, cashier_id,
    count(*), sum(subtotal_cents), sum(discount_cents), sum(reward_cents), sum(untaxed_cents), sum(tax_cents), sum(tip_cents)
  from added group by 1, 2, 3, 4
  on conflict (day, hour, tender, cashier_id) do update set
    sales = t.sales + excluded.sales, subtotal_cents = t.subtotal_cents + excluded.subtotal_cents,
    discount_cents = t.discount_cents + excluded.discount_cents, reward_cents = t.reward_cents + excluded.reward_cents,
    untaxed_cents = t.untaxed_cents + excluded.untaxed_cents,
    tax_cents = t.tax_cents + excluded.tax_cents, tip_cents = t.tip_cents + excluded.tip_cents;
  return null;
end $function$;

CREATE OR REPLACE FUNCTION public.complete_sale(sale_id uuid, cart jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  caller uuid := private.require_role('barista');
  digest text := encode(sha256(convert_to(sale_id::text || cart::text, 'UTF8')), 'hex');
  priced record;
  sale public.sales;
begin
  perform private.take_till_turn();
  select * into sale from public.sales where id = sale_id;
  if sale.request_digest = digest then
    return private.receipt(sale_id);
  elsif sale.id is not null or exists (select from private.abandoned_sales where id = sale_id) then
    perform private.refuse('sale_id_used');
  end if;

  if (cart ->> 'memberId')::uuid = caller then
    perform private.refuse('own_points');
  end if;
  priced := private.price_order(cart, 'till', private.discount_limit_percent());
  sale := priced.sale;
  if sale.total_cents is distinct from (cart ->> 'totalCents')::bigint then
    perform private.refuse('total_changed', jsonb_build_object('totalCents', sale.total_cents));
  elsif coalesce(cart ->> 'tender', '') not in ('cash', 'card') then
    perform private.refuse('bad_tender');
  end if;
  sale.tender := cart ->> 'tender';
  if sale.tender = 'cash' then
    sale.drawer_id := private.require_open_drawer();
    sale.cash_cents := cart ->> 'cashCents';
    perform private.require_cash_amount(sale.cash_cents);
    if sale.cash_cents < sale.total_cents then
      perform private.refuse('cash_short');
    end if;
  end if;

  sale.id := sale_id;
  sale.number := coalesce((select max(number) from public.sales), 0) + 1;
  sale.request_digest := digest;
  sale.made_at := clock_timestamp();
  sale.day := (sale.made_at at time zone private.time_zone())::date;
  sale.cashier_id := caller;
  sale.points_after := private.add_points(sale.member_id, sale.points_earned - sale.points_spent);
  insert into public.sales select sale.*;
  insert into public.sale_lines
    (sale_id, position, drink_id, name, category, options, is_taxed, note, quantity, unit_cents, net_cents, tax_cents)
  select sale.id, position, drink_id, name, category, options, is_taxed, note, quantity, unit_cents, net_cents, tax_cents
  from unnest(priced.lines);
  return private.receipt(sale_id);
end $function$;

CREATE OR REPLACE FUNCTION public.refund_sale(refund_id uuid, sale_id uuid, request jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  caller uuid := private.require_role('manager');
  sale public.sales;
  earlier record;
  lines public.refund_lines[];
  refund public.refunds;
  refunded_subtotal bigint;
begin
  perform private.take_till_turn();
  select * into sale from public.sales where id = sale_id;
  if sale.id is null then
    perform private.refuse('no_such_sale');
  end if;
  select * into refund from public.refunds r where r.id = refund_id and r.sale_id = sale.id;
  if found then
    perform private.require_same_refund(refund, request);
    return private.receipt(sale.id);
  end if;
  select count(*) as refunds, coalesce(sum(net_cents), 0) as net_cents, coalesce(sum(tip_cents), 0) as tip_cents,
    coalesce(sum(points_taken), 0) as points_taken, coalesce(sum(points_returned), 0) as points_returned
  into earlier from public.refunds r where r.sale_id = sale.id;
  if earlier.refunds is distinct from (request ->> 'refundsSeen')::integer then
    perform private.refuse('sale_changed');
  end if;

  refund.reason := private.till_reason(request ->> 'reason');
  lines := private.priced_refund_lines(sale.id, request -> 'lines');
  refund.tip_cents := case when (request ->> 'includesTip')::boolean then sale.tip_cents - earlier.tip_cents else 0 end;
  if cardinality(lines) = 0 and refund.tip_cents = 0 then
    perform private.refuse('nothing_to_refund');
  end if;
  select coalesce(sum(net_cents), 0), coalesce(sum(tax_cents), 0) into refund.net_cents, refund.tax_cents from unnest(lines);
  select coalesce(sum(back.net_cents), 0) into refund.untaxed_cents
  from unnest(lines) back join public.sale_lines l on l.sale_id = sale.id and l.position = back.position where not l.is_taxed;
  refund.total_cents := refund.net_cents + refund.tax_cents + refund.tip_cents;
  if sale.tender = 'cash' then
    refund.drawer_id := private.require_drawer_holding(refund.total_cents);
  end if;

  -- The member keeps what the rest of the sale would have earned, and gets back the refunded drinks' share of a reward.
  refund.points_taken := sale.points_earned - earlier.points_taken
    - (sale.net_cents - earlier.net_cents - refund.net_cents) * sale.points_per_dollar / 100;
  select coalesce(sum(l.unit_cents * back.quantity), 0) into refunded_subtotal
  from (
    select position, quantity from public.refund_lines r where r.sale_id = sale.id
    union all select position, quantity from unnest(lines)
  ) back
  join public.sale_lines l on l.sale_id = sale.id and l.position = back.position;
  refund.points_returned := private.share_of(sale.points_spent, 0, refunded_subtotal, sale.subtotal_cents) - earlier.points_returned;
  perform private.add_points(sale.member_id, refund.points_returned - refund.points_taken);

  refund.id := refund_id;
  refund.sale_id := sale.id;
  refund.made_at := clock_timestamp();
  refund.day := (refund.made_at at time zone private.time_zone())::date;
  refund.made_by := caller;
  insert into public.refunds select refund.*;
  insert into public.refund_lines (refund_id, sale_id, position, quantity, net_cents, tax_cents)
  select refund.id, sale.id, position, quantity, net_cents, tax_cents from unnest(lines);
  return private.receipt(sale.id);
end $function$;

CREATE OR REPLACE FUNCTION public.sales_ledger(first_day date, last_day date)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.require_role('manager');
  perform private.require_sales_period(first_day, last_day, 31);
  return (
    select coalesce(jsonb_agg(jsonb_build_object(
      'isSale', is_sale, 'number', number, 'madeAt', made_at, 'day', day, 'tender', tender,
      'cashier', private.person_name(cashier_id, 'till'), 'madeBy', private.person_name(made_by, 'till'), 'reason', reason,
      'subtotalCents', subtotal_cents, 'discountCents', discount_cents, 'rewardCents', reward_cents, 'refundCents', refund_cents,
      'taxableCents', net_cents - untaxed_cents, 'untaxedCents', untaxed_cents,
      'netCents', net_cents, 'taxCents', tax_cents, 'tipCents', tip_cents, 'totalCents', total_cents
    ) order by made_at, number), '[]') from private.takings(first_day, last_day)
  );
end $function$;

CREATE OR REPLACE FUNCTION public.sales_report(first_day date, last_day date)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.require_role('manager');
  perform private.require_sales_period(first_day, last_day, 732);
  return (
    with grouped as (
      select day, hour, tender, cashier_id, grouping(cashier_id) = 0 as is_cashier, jsonb_build_object(
        'sales', coalesce(sum(sales), 0), 'refunds', coalesce(sum(refunds), 0),
        'subtotalCents', coalesce(sum(subtotal_cents), 0), 'discountCents', coalesce(sum(discount_cents), 0),
        'rewardCents', coalesce(sum(reward_cents), 0), 'refundCents', coalesce(sum(refund_cents), 0),
        'netCents', coalesce(sum(net_cents), 0), 'taxCents', coalesce(sum(tax_cents), 0),
        'taxableCents', coalesce(sum(net_cents - untaxed_cents), 0), 'untaxedCents', coalesce(sum(untaxed_cents), 0),
        'tipCents', coalesce(sum(tip_cents), 0), 'totalCents', coalesce(sum(net_cents + tax_cents + tip_cents), 0)
      ) as figures
      from private.hourly_takings, lateral (select subtotal_cents - discount_cents - reward_cents - refund_cents as net_cents) net
      where day between first_day and last_day
      group by grouping sets ((), day, hour, tender, cashier_id)
    )
    select jsonb_build_object(
      'totals', (jsonb_agg(figures) filter (where num_nonnulls(day, hour, tender) = 0 and not is_cashier)) -> 0,
      'days', coalesce(jsonb_agg(figures || jsonb_build_object('day', day) order by day) filter (where day is not null), '[]'),
      'hours', coalesce(jsonb_agg(figures || jsonb_build_object('hour', hour) order by hour) filter (where hour is not null), '[]'),
      'tenders', coalesce(
        jsonb_agg(figures || jsonb_build_object('tender', tender) order by tender) filter (where tender is not null), '[]'),
      'cashiers', coalesce(jsonb_agg(
        figures || jsonb_build_object('id', cashier_id, 'name', private.person_name(cashier_id, 'till')) order by private.person_name(cashier_id, 'till')
      ) filter (where is_cashier), '[]'),
      'drinks', private.drink_takings(first_day, last_day)
    ) from grouped
  );
end $function$;

CREATE OR REPLACE FUNCTION public.save_menu(steps jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  step jsonb;
  kind public.content_kind;
begin
  perform private.begin_content_edit();
  if jsonb_array_length(steps) > 1000 then
    perform private.refuse('too_many_edits');
  end if;
  for step in select jsonb_array_elements(steps) loop
    if coalesce(step ->> 'kind', '') not in ('menu_categories', 'drinks', 'choice_groups', 'drink_options') then
      perform private.refuse('not_editable');
    end if;
    kind := step ->> 'kind';
    if step ? 'order' then
      perform private.order_content(kind, step -> 'order');
    elsif step @> '{"delete": true}' then
      perform public.delete_content(kind, step ->> 'key', (step ->> 'version')::integer);
    else
      perform private.save_edit(kind, step ->> 'key', (step ->> 'version')::integer, coalesce(step -> 'values', '{}'));
    end if;
  end loop;
exception
  when unique_violation then perform private.refuse('already_there');
  when foreign_key_violation then perform private.refuse('content_gone');
end $function$;

CREATE OR REPLACE FUNCTION public.till_menu()
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.require_role('barista');
  return jsonb_build_object(
    'drinks', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'slug', slug, 'category', category, 'name', private.in_both(name_en, name_es),
        'priceCents', price_cents, 'isTaxed', is_taxed, 'isSoldOut', drink_id is not null
      ) order by category_place, category, position, slug), '[]')
      from private.items_at('till') left join public.sold_out_drinks on drink_id = id
      join (select slug as category, position as category_place from public.menu_categories) c using (category)
    ),
    'categories', private.categories_at('till'),
    'groups', private.groups_at('till'),
    -- For a released till, which knows no groups: each choice, with the categories that take it throughout.
    'options', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'slug', slug, 'name', private.in_both(o.name_en, o.name_es), 'priceCents', price_cents,
        'categories', array(
          select c from unnest(coalesce(g.categories, o.categories)) c where o.categories = '{}' or c = any (o.categories)
        )
      ) order by o.position, slug), '[]') from public.drink_options o left join public.choice_groups g on g.id = o.group_id
    ),
    'rules', (
      select jsonb_build_object(
        'taxRatePpm', tax_rate_ppm, 'pointsPerDollar', points_per_dollar, 'rewardPoints', reward_points,
        'rewardCents', reward_cents, 'discountLimitPercent', private.discount_limit_percent()
      ) from public.business_rules
    ),
    'isDrawerOpen', exists (select from public.drawers where closed_at is null),
    'lastDrawerId', (select id from public.drawers order by closed_at desc nulls first limit 1)
  );
end $function$;

alter table public.choice_groups add constraint choice_groups_max_choices_check CHECK (max_choices >= 1 AND max_choices <= 50);

alter table public.drinks add constraint drinks_offered_somewhere CHECK (is_on_site OR is_at_till);

alter table public.drinks add constraint drinks_sizes_check CHECK (private.is_size_list(sizes));

alter table public.menu_categories add constraint menu_categories_description_en_check CHECK (char_length(description_en) <= 2000);

alter table public.menu_categories add constraint menu_categories_description_es_check CHECK (char_length(description_es) <= 2000);

alter table public.menu_categories add constraint menu_categories_short_name_en_check CHECK (char_length(short_name_en) <= 120);

alter table public.menu_categories add constraint menu_categories_short_name_es_check CHECK (char_length(short_name_es) <= 120);

alter table public.menu_categories add constraint menu_categories_singular_en_check CHECK (char_length(singular_en) <= 120);

alter table public.menu_categories add constraint menu_categories_singular_es_check CHECK (char_length(singular_es) <= 120);

alter table public.drink_options add constraint drink_options_group_id_fkey FOREIGN KEY (group_id) REFERENCES public.choice_groups(id) ON DELETE CASCADE;

-- A menu that exists keeps its three categories, in the words that its site showed. A new database gets none here.
insert into public.menu_categories (
  slug, position, is_sample, name_en, name_es, short_name_en, short_name_es, singular_en, singular_es, description_en, description_es
) select * from (values (
  'smoothie', 1, true, 'Performance Smoothies', 'Batidos de rendimiento', 'Smoothies', 'Batidos', 'Performance Smoothie', 'Batido de rendimiento',
  'Thick, cold protein shakes for the walk out of class, or the morning with no time to sit down.',
  'Espesos, bien fríos y llenos de proteína, para salir de clase o para esas mañanas sin tiempo de sentarte.'
), (
  'coffee', 2, true, 'Protein Coffees', 'Cafés con proteína', 'Coffees', 'Cafés', 'Protein Coffee', 'Café con proteína',
  'Your daily coffee or matcha, with about half the protein of a shake stirred in.',
  'Tu cafecito o tu matcha de todos los días, con cerca de la mitad de la proteína de un batido.'
), (
  'tea', 3, true, 'Energy Teas', 'Tés energizantes', 'Teas', 'Tés', 'Energy Tea', 'Té energizante',
  'Bright, light and shaken over plenty of ice. Pick one up on your way into the studio.',
  'Ligeros, frutales y con mucho hielo. Llévate uno antes de entrar al estudio.'
)) shipped
where exists (select from public.drinks) or exists (select from public.drink_options) or exists (select from public.business);

update public.menu_categories
set name_en = left(private.in_language('en', text_en, text_es), 120), name_es = left(private.in_language('es', text_en, text_es), 120),
  is_sample = false
from public.page_wording where message = 'menu:categories.' || slug || '.title' and btrim(text_en || text_es) <> '';

update public.menu_categories
set short_name_en = left(private.in_language('en', text_en, text_es), 120), short_name_es = left(private.in_language('es', text_en, text_es), 120),
  is_sample = false
from public.page_wording where message = 'menu:categories.' || slug || '.short' and btrim(text_en || text_es) <> '';

update public.menu_categories
set singular_en = left(private.in_language('en', text_en, text_es), 120), singular_es = left(private.in_language('es', text_en, text_es), 120),
  is_sample = false
from public.page_wording where message = 'menu:categories.' || slug || '.one' and btrim(text_en || text_es) <> '';

update public.menu_categories
set description_en = left(private.in_language('en', text_en, text_es), 2000), description_es = left(private.in_language('es', text_en, text_es), 2000),
  is_sample = false
from public.page_wording where message = 'menu:categories.' || slug || '.lead' and btrim(text_en || text_es) <> '';

update public.menu_categories set is_sample = false where slug in (select category::text from public.drinks where not is_sample);

alter table public.drinks add constraint drinks_category_fkey FOREIGN KEY (category) REFERENCES public.menu_categories(slug) ON DELETE RESTRICT;

CREATE TRIGGER require_categories BEFORE INSERT OR UPDATE OF categories ON public.choice_groups FOR EACH ROW EXECUTE FUNCTION private.require_categories('categories');

CREATE TRIGGER require_categories BEFORE INSERT OR UPDATE OF categories ON public.drink_options FOR EACH ROW EXECUTE FUNCTION private.require_categories('categories');

CREATE TRIGGER require_category BEFORE INSERT OR UPDATE OF category ON public.drinks FOR EACH ROW EXECUTE FUNCTION private.require_categories('category');

CREATE OR REPLACE FUNCTION private.categories_at(outlet private.outlet, language text DEFAULT NULL::text)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce(jsonb_agg(jsonb_build_object('slug', slug, 'kind', kind) || (
    select jsonb_object_agg(key, coalesce(words -> language, words)) from (values
      ('name', private.in_both(name_en, name_es)),
      ('shortName', private.in_both(coalesce(nullif(short_name_en, ''), name_en), coalesce(nullif(short_name_es, ''), name_es))),
      ('singular', private.in_both(coalesce(nullif(singular_en, ''), name_en), coalesce(nullif(singular_es, ''), name_es))),
      ('description', private.in_both(description_en, description_es))
    ) texts (key, words)
  ) order by position, slug), '[]')
  from public.menu_categories where slug in (select category from private.items_at(outlet))
$function$;

CREATE OR REPLACE FUNCTION private.groups_at(outlet private.outlet, language text DEFAULT NULL::text)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  with offered as (
    select d.slug as item, d.category, c.* from private.items_at(outlet) d, private.choices_for(d) c
  ),
  groups as (
    select group_id, group_place, jsonb_build_object(
      'id', group_id, 'name', coalesce(group_name -> language, group_name), 'isRequired', is_required, 'max', max_choices,
      'categories', coalesce(array_agg(distinct category) filter (where is_by_category), '{}'),
      'items', coalesce(array_agg(distinct item) filter (where not is_by_category), '{}')
    ) as facts
    from offered group by group_id, group_place, group_name, is_required, max_choices
  ),
  choices as (
    select group_id, jsonb_agg(jsonb_build_object(
      'slug', slug, 'name', coalesce(name -> language, name), 'description', coalesce(description -> language, description),
      'priceCents', price_cents, 'isDefault', is_default, 'categories', categories
    ) order by place, slug) as list
    from (select distinct group_id, slug, name, description, price_cents, is_default, categories, place from offered) once
    group by group_id
  )
  select coalesce(jsonb_agg(facts || jsonb_build_object('choices', list) order by group_place, group_id), '[]')
  from groups join choices using (group_id)
$function$;

CREATE OR REPLACE FUNCTION private.published_menu(language text)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object(
    'drinks', private.published_drinks(language),
    'menuCategories', private.categories_at('site', language),
    'choiceGroups', private.groups_at('site', language),
    'drinkOptions', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'slug', slug, 'name', private.in_language(language, name_en, name_es),
        'description', private.in_language(language, description_en, description_es),
        'priceCents', price_cents, 'categories', categories
      ) order by position, slug), '[]') from public.drink_options
      where group_id is null and (
        categories && array(select category from private.items_at('site'))
        or not categories && array(select category from private.items_at('till'))
      )
    )
  )
$function$;

grant execute on function private.is_size_list(jsonb) to service_role;

grant execute on function public.save_menu(jsonb) to authenticated;

drop function private.takings(date,date);

CREATE OR REPLACE FUNCTION private.takings(first_day date, last_day date)
 RETURNS TABLE(is_sale boolean, number integer, made_at timestamp with time zone, day date, tender public.tender, cashier_id uuid, made_by uuid, reason text, subtotal_cents integer, discount_cents integer, reward_cents integer, refund_cents integer, net_cents integer, untaxed_cents integer, tax_cents integer, tip_cents integer, total_cents integer)
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select true, number, made_at, day, tender, cashier_id, cashier_id, discount_reason,
    subtotal_cents, discount_cents, reward_cents, 0, net_cents, untaxed_cents, tax_cents, tip_cents, total_cents
  from public.sales where day between first_day and last_day
  union all
  select false, s.number, r.made_at, r.day, s.tender, s.cashier_id, r.made_by, r.reason,
    0, 0, 0, r.net_cents, -r.net_cents, -r.untaxed_cents, -r.tax_cents, -r.tip_cents, -r.total_cents
  from public.refunds r, lateral (select * from public.sales where id = r.sale_id limit 1) s
  where r.day between first_day and last_day
$function$;
