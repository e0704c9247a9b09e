drop trigger forget_sale_notes on public.profiles;

drop function public.cancel_booking(uuid,boolean);

drop function public.book_class(uuid,boolean,timestamp with time zone);

drop function private.till_member(public.profiles);

create type public.pass_kind as enum ('drop-in', 'pack', 'month', 'intro', 'challenge');

create table public.credit_entries (
  id uuid not null default gen_random_uuid(),
  pass_id uuid not null,
  change integer not null,
  reason text not null,
  class_id uuid,
  seated_id uuid,
  ends_on date,
  note text not null default ''::text,
  made_by uuid,
  made_at timestamp with time zone not null default clock_timestamp()
);

create table public.members (
  id uuid not null default gen_random_uuid(),
  account_id uuid,
  guardian_id uuid,
  source text not null,
  first_name text not null default ''::text,
  last_name text not null default ''::text,
  display_name text not null default ''::text,
  email text not null default ''::text,
  phone text,
  birthday date,
  language text,
  deactivated_at timestamp with time zone,
  created_at timestamp with time zone not null default now()
);

create table public.pass_types (
  id uuid not null default gen_random_uuid(),
  kind public.pass_kind not null,
  name_en text not null default ''::text,
  name_es text not null default ''::text,
  description_en text not null default ''::text,
  description_es text not null default ''::text,
  price_cents integer not null,
  credits integer,
  valid_days integer,
  programs text[] not null default '{}'::text[],
  is_taxed boolean not null default false,
  "position" integer not null default 0,
  is_hidden boolean not null default false,
  is_sample boolean not null default false,
  version integer not null default 1
);

create table public.passes (
  id uuid not null default gen_random_uuid(),
  member_id uuid not null,
  pass_type_id uuid,
  kind public.pass_kind not null,
  name jsonb not null,
  programs text[] not null default '{}'::text[],
  is_unlimited boolean not null,
  starts_on date not null,
  ends_on date,
  months_from date,
  is_void boolean not null default false,
  sale_id uuid,
  sale_position integer,
  created_at timestamp with time zone not null default clock_timestamp()
);

alter table public.business_rules add column requires_pass boolean not null default false;

alter table public.class_bookings add column pass_id uuid;

alter table public.sale_lines add column is_pass boolean not null default false;

alter table public.waivers add column guardian_name text;

alter table public.waivers add column taken_by uuid;

CREATE OR REPLACE FUNCTION private.admit_to_booking(person uuid, accepts_waiver boolean)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  perform private.hold_member(person);
  if accepts_waiver then
    perform private.sign_waiver(person);
  elsif not private.has_waiver(person) then
    perform private.refuse('waiver_required');
  end if;
end $function$;

CREATE OR REPLACE FUNCTION private.check_guardian()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform from public.members where id = new.guardian_id and guardian_id is null for no key update;
  if not found or exists (select from public.members where guardian_id = new.id) then
    perform private.refuse('bad_guardian');
  end if;
  return new;
end $function$;

CREATE OR REPLACE FUNCTION private.cover_owed_seats(member uuid, first_class uuid DEFAULT NULL::uuid)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  seat record;
begin
  for seat in
    select b.class_id, b.user_id from public.class_bookings b join public.classes c on c.id = b.class_id
    where b.user_id = any (private.household_of(private.head_of(member))) and b.status = 'booked' and b.pass_id is null
      and b.attendance is distinct from 'absent' and c.day >= private.today()
    order by c.id is distinct from first_class, c.day, c.start_time, b.user_id <> member, b.turn
  loop
    perform private.cover_seat(seat.class_id, seat.user_id);
  end loop;
end $function$;

CREATE OR REPLACE FUNCTION private.cover_seat(class uuid, member uuid)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  pass public.passes;
begin
  perform from public.passes where member_id in (member, private.head_of(member)) order by id for no key update;
  pass := (select private.pass_for(member, program, day) from public.classes where id = class);
  update public.class_bookings set pass_id = pass.id
  where class_id = class and user_id = member and status = 'booked' and pass_id is null and pass.id is not null;
  if found then
    insert into public.credit_entries (pass_id, change, reason, class_id, seated_id)
    values (pass.id, case when pass.is_unlimited then 0 else -1 end, 'booking', class, member);
  end if;
end $function$;

CREATE OR REPLACE FUNCTION private.credits_left(pass uuid)
 RETURNS integer
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce(sum(change), 0)::integer from public.credit_entries where pass_id = pass
$function$;

CREATE OR REPLACE FUNCTION private.deliver_passes(sale public.sales, cart jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  bought record;
begin
  if sale.member_id is null then perform private.refuse('pass_needs_member'); end if;
  for bought in
    select l.position, t as offer, coalesce((cart -> 'lines' -> (l.position - 1) ->> 'holderId')::uuid, sale.member_id) as holder
    from public.sale_lines l join public.pass_types t on t.id = l.drink_id where l.sale_id = sale.id and l.is_pass order by l.position
  loop
    if bought.holder <> all (private.household_of(sale.member_id)) then perform private.refuse('member_gone'); end if;
    perform private.grant_pass(bought.holder, bought.offer, sale.day, sale.id, bought.position);
  end loop;
  perform private.use_new_credit(sale.member_id, (cart ->> 'classId')::uuid);
end $function$;

CREATE OR REPLACE FUNCTION private.describe_pass_type(offer public.pass_types)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object(
    'id', offer.id, 'kind', offer.kind, 'name', private.in_both(offer.name_en, offer.name_es), 'priceCents', offer.price_cents,
    'credits', offer.credits, 'validDays', offer.valid_days, 'programs', offer.programs, 'isTaxed', offer.is_taxed
  )
$function$;

CREATE OR REPLACE FUNCTION private.fill_seats(class uuid)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  held private.stored_classes := (select c from private.stored_classes c where id = class and starts_at > now() and not is_off);
  person uuid;
begin
  for person in select user_id from public.class_bookings where class_id = held.id and status = 'waiting' order by turn loop
    exit when private.head_count(class, 'booked') >= held.capacity;
    continue when private.is_pass_required() and not private.can_pay_for(person, held);
    update public.class_bookings set status = 'booked' where class_id = class and user_id = person;
    perform private.tell_member(class, person, 'promoted');
  end loop;
end $function$;

CREATE OR REPLACE FUNCTION private.follow_account()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  insert into public.members
    (id, account_id, source, first_name, last_name, display_name, email, phone, birthday, language, deactivated_at, created_at)
  values (
    new.id, new.id, 'account', new.first_name, new.last_name, new.display_name, new.email, new.phone, new.birthday, new.language,
    new.deactivated_at, new.created_at
  )
  on conflict (id) do update set
    first_name = excluded.first_name, last_name = excluded.last_name, display_name = excluded.display_name, email = excluded.email,
    phone = excluded.phone, birthday = excluded.birthday, language = excluded.language, deactivated_at = excluded.deactivated_at;
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.free_erased_seats()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.free_seats_of(member) from unnest(private.household_of(old.id)) member;
  return old;
end $function$;

CREATE OR REPLACE FUNCTION private.free_seats_of(member uuid)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  class uuid;
begin
  for class in
    select c.id from public.class_bookings b join private.stored_classes c on c.id = b.class_id
    where b.user_id = member and b.status in ('booked', 'waiting') and c.starts_at > now() order by c.id
  loop
    perform private.lock_class(class);
    update public.class_bookings set status = 'cancelled', attendance = null where class_id = class and user_id = member;
    perform private.fill_seats(class);
  end loop;
  delete from private.closed_bookings where user_id = member;
end $function$;

CREATE OR REPLACE FUNCTION private.give_place(class uuid, member uuid, place public.booking_status)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  insert into public.class_bookings (class_id, user_id, status) values (class, member, place)
  on conflict on constraint class_bookings_pkey do update
  set status = excluded.status, turn = excluded.turn, attendance = null, excused_at = null, known_as = null
$function$;

CREATE OR REPLACE FUNCTION private.give_up_seats()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.free_seats_of(member) from unnest(private.household_of(old.id)) member;
  update public.appointments set status = 'cancelled'
  where id in (select id from private.open_appointments where user_id = old.id);
  perform private.settle_appointment(id, 'cancelled') from private.open_appointments
  where coach_id = (select id from public.coaches where user_id = old.id);
  return old;
end $function$;

CREATE OR REPLACE FUNCTION private.grant_pass(member uuid, offer public.pass_types, bought_on date, sale uuid DEFAULT NULL::uuid, line_position integer DEFAULT NULL::integer, note text DEFAULT ''::text)
 RETURNS uuid
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  term record;
  pass uuid;
begin
  if offer.kind = 'intro' and private.has_had_intro(member, offer.id) then
    perform private.refuse('intro_used', jsonb_build_object('name', private.person_name(member, 'till')));
  end if;
  if offer.kind = 'month' then
    select * into term from private.next_month(member, offer.id, bought_on);
  else
    select bought_on as starts_on, bought_on + offer.valid_days - 1 as ends_on, null::date as months_from into term;
  end if;
  insert into public.passes (member_id, pass_type_id, kind, name, programs, is_unlimited, starts_on, ends_on, months_from, sale_id, sale_position)
  values (
    member, offer.id, offer.kind, private.in_both(offer.name_en, offer.name_es), offer.programs, offer.credits is null,
    term.starts_on, term.ends_on, term.months_from, sale, line_position
  ) returning id into pass;
  insert into public.credit_entries (pass_id, change, reason, note, made_by)
  values (pass, coalesce(offer.credits, 0), case when sale is null then 'gift' else 'sale' end, note, private.me());
  return pass;
end $function$;

CREATE OR REPLACE FUNCTION private.has_had_intro(member uuid, offer uuid)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select exists (select from public.passes where member_id = member and pass_type_id = offer and kind = 'intro' and not is_void)
$function$;

CREATE OR REPLACE FUNCTION private.has_pass_line(cart jsonb)
 RETURNS boolean
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select coalesce(jsonb_path_exists(cart, '$.lines[*].passTypeId'), false)
$function$;

CREATE OR REPLACE FUNCTION private.has_waiver(member uuid)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select exists (select from public.waivers where user_id = member)
$function$;

CREATE OR REPLACE FUNCTION private.head_of(member uuid)
 RETURNS uuid
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce(guardian_id, id) from public.members where id = member
$function$;

CREATE OR REPLACE FUNCTION private.hold_member(member uuid)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  perform private.require_built_in();
  perform private.hold_timetable(false);
  perform from public.members where id = private.head_of(member) and deactivated_at is null for no key update;
  if not found then raise insufficient_privilege using message = 'not_allowed'; end if;
end $function$;

CREATE OR REPLACE FUNCTION private.household_of(member uuid)
 RETURNS uuid[]
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select array(select id from public.members where id = member or guardian_id = member order by id <> member, created_at, id)
$function$;

CREATE OR REPLACE FUNCTION private.is_active_member(member uuid)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select exists (select from public.members where id = private.head_of(member) and deactivated_at is null)
$function$;

CREATE OR REPLACE FUNCTION private.is_live(pass public.passes)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select not pass.is_void and coalesce(pass.ends_on >= private.today(), true) and (pass.is_unlimited or private.credits_left(pass.id) > 0)
$function$;

CREATE OR REPLACE FUNCTION private.is_ordered(kind public.content_kind)
 RETURNS boolean
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select kind in (
    'drinks', 'drink_options', 'menu_categories', 'choice_groups', 'programs', 'coaches', 'testimonials', 'impact_figures',
    'pages', 'pass_types'
  )
$function$;

CREATE OR REPLACE FUNCTION private.keep_credit_entry()
 RETURNS trigger
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  if tg_op = 'UPDATE' or pg_trigger_depth() = 1 then
    raise exception using message = 'record_is_final';
  end if;
  return old;
end $function$;

CREATE OR REPLACE FUNCTION private.matching_members(search text)
 RETURNS SETOF public.members
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
 SET plan_cache_mode TO 'force_custom_plan'
AS $function$
declare
  typed text := btrim(left(search, 200));
  digits text := regexp_replace(typed, '\D', '', 'g');
  words text[] := array(select private.containing(word) from regexp_split_to_table(typed, '\s+') word order by char_length(word) desc);
begin
  if typed ~ '^[\d\s().+-]+$' then
    return query select * from public.members where char_length(digits) >= 4 and phone like '%' || digits || '%';
  elsif typed like '%@%' then
    return query select * from public.members where lower(email) = lower(typed);
  elsif char_length(typed) >= 2 then
    -- An index cannot serve `like all`, so the longest word is also asked for alone.
    return query select * from public.members
    where private.member_words(first_name, last_name, display_name) like words[1]
      and private.member_words(first_name, last_name, display_name) like all (words);
  end if;
end $function$;

CREATE OR REPLACE FUNCTION private.member_words(first_name text, last_name text, display_name text)
 RETURNS text
 LANGUAGE sql
 IMMUTABLE PARALLEL SAFE
 SET search_path TO ''
AS $function$
  select private.folded(display_name || ' ' || first_name || ' ' || last_name)
$function$;

CREATE OR REPLACE FUNCTION private.months_between(first_day date, later_day date)
 RETURNS integer
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select (12 * (extract(year from later_day) - extract(year from first_day)) + extract(month from later_day) - extract(month from first_day))::integer
$function$;

CREATE OR REPLACE FUNCTION private.next_month(member uuid, offer uuid, bought_on date, OUT starts_on date, OUT ends_on date, OUT months_from date)
 RETURNS record
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  latest public.passes;
begin
  select * into latest from public.passes p
  where p.member_id = member and p.pass_type_id = offer and not p.is_void and p.ends_on >= bought_on - 1 order by p.ends_on desc limit 1;
  starts_on := coalesce(latest.ends_on + 1, bought_on);
  months_from := case
    when latest.months_from + make_interval(months => private.months_between(latest.months_from, starts_on)) = starts_on then latest.months_from
    else starts_on
  end;
  ends_on := (months_from + make_interval(months => private.months_between(months_from, starts_on) + 1))::date - 1;
end $function$;

CREATE OR REPLACE FUNCTION private.pass_for(member uuid, its_program text, its_day date)
 RETURNS public.passes
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select * from public.passes p
  where member_id in (member, private.head_of(member)) and (member_id = member or kind in ('drop-in', 'pack'))
    and kind <> 'challenge' and not is_void and its_day >= starts_on and coalesce(its_day <= ends_on, true)
    and (programs = '{}' or its_program = any (programs)) and (is_unlimited or private.credits_left(id) > 0)
  order by not is_unlimited, ends_on nulls last, member_id <> member, created_at limit 1
$function$;

CREATE OR REPLACE FUNCTION private.passes_on_sale()
 RETURNS SETOF public.pass_types
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select * from public.pass_types where not is_hidden and (kind = 'challenge' or (select private.is_booking_built_in()))
$function$;

CREATE OR REPLACE FUNCTION private.person_name(person uuid, used_in private.name_use)
 RETURNS text
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select case used_in
    when 'office' then coalesce(full_name, chosen_name, email)
    when 'roster' then coalesce(full_name, display_name)
    when 'till' then coalesce(chosen_name, full_name, split_part(email, '@', 1))
  end
  from (
    select email, display_name, nullif(btrim(first_name || ' ' || last_name), '') as full_name,
      nullif(btrim(display_name), '') as chosen_name
    from public.members where id = person
  ) names
$function$;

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
  if sale.member_id is not null and not private.is_active_member(sale.member_id) then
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

CREATE OR REPLACE FUNCTION private.priced_drink(wanted jsonb, outlet private.outlet, line_position integer)
 RETURNS public.sale_lines
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  item public.drinks;
  line public.sale_lines;
begin
  select * into item from public.drinks d where id = (wanted ->> 'drinkId')::uuid and private.is_offered(d, outlet);
  if not found then
    perform private.refuse('off_the_menu');
  end if;
  line.options := private.priced_choices(item, wanted, line_position);
  if exists (select from public.sold_out_drinks where drink_id = item.id) then
    perform private.refuse('sold_out');
  elsif coalesce(wanted ->> 'quantity', '') !~ '^[1-9]\d{0,2}$' then
    perform private.refuse('bad_quantity');
  end if;
  line.drink_id := item.id;
  line.is_pass := false;
  line.name := private.in_both(item.name_en, item.name_es);
  line.category := (select private.in_both(name_en, name_es) from public.menu_categories where slug = item.category);
  line.is_taxed := item.is_taxed;
  line.note := btrim(coalesce(wanted ->> 'note', ''));
  line.quantity := wanted ->> 'quantity';
  line.unit_cents := item.price_cents + (
    select coalesce(sum((choice ->> 'priceCents')::integer), 0) from jsonb_array_elements(line.options) choice);
  return line;
end $function$;

CREATE OR REPLACE FUNCTION private.priced_lines(asked jsonb, outlet private.outlet)
 RETURNS public.sale_lines[]
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  wanted jsonb;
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
    line := case when wanted ? 'passTypeId' then private.priced_pass(wanted) else private.priced_drink(wanted, outlet, cardinality(lines) + 1) end;
    line.position := cardinality(lines) + 1;
    lines := lines || line;
    subtotal := subtotal + line.unit_cents::bigint * line.quantity;
  end loop;
  if subtotal > 5000000 then
    perform private.refuse('order_too_large');
  end if;
  return lines;
end $function$;

CREATE OR REPLACE FUNCTION private.priced_pass(wanted jsonb)
 RETURNS public.sale_lines
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  offer public.pass_types := (select t from private.passes_on_sale() t where id = (wanted ->> 'passTypeId')::uuid);
  line public.sale_lines;
begin
  if offer.id is null then
    perform private.refuse('off_the_menu');
  elsif coalesce(wanted ->> 'quantity', '1') <> '1' then
    perform private.refuse('bad_quantity');
  end if;
  line.drink_id := offer.id;
  line.is_pass := true;
  line.name := private.in_both(offer.name_en, offer.name_es);
  line.options := '[]';
  line.is_taxed := offer.is_taxed;
  line.note := btrim(coalesce(wanted ->> 'note', ''));
  line.quantity := 1;
  line.unit_cents := offer.price_cents;
  return line;
end $function$;

CREATE OR REPLACE FUNCTION private.record_sale(sale_id uuid, cart jsonb, caller uuid)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  digest text := encode(sha256(convert_to(sale_id::text || cart::text, 'UTF8')), 'hex');
  priced record;
  sale public.sales;
begin
  -- A pass pays for seats, and the timetable is always held before the till.
  if private.has_pass_line(cart) then perform private.hold_timetable(true); end if;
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
    (sale_id, position, drink_id, is_pass, name, category, options, is_taxed, note, quantity, unit_cents, net_cents, tax_cents)
  select sale.id, position, drink_id, is_pass, name, category, options, is_taxed, note, quantity, unit_cents, net_cents, tax_cents
  from unnest(priced.lines);
  if private.has_pass_line(cart) then perform private.deliver_passes(sale, cart); end if;
  return private.receipt(sale_id);
end $function$;

CREATE OR REPLACE FUNCTION private.refuse_overdraft()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform from public.passes where id = new.pass_id for no key update;
  if private.credits_left(new.pass_id) + new.change < 0 then
    perform private.refuse('not_enough_credits', jsonb_build_object('left', private.credits_left(new.pass_id)));
  end if;
  return new;
end $function$;

CREATE OR REPLACE FUNCTION private.require_own_member(member uuid)
 RETURNS uuid
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  me uuid := private.require_role('customer');
begin
  if member is not null and private.head_of(member) is distinct from me then
    raise insufficient_privilege using message = 'not_allowed';
  end if;
  return coalesce(member, me);
end $function$;

CREATE OR REPLACE FUNCTION private.return_credit(class uuid, member uuid)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  pass public.passes := (select p from public.passes p join public.class_bookings b on b.pass_id = p.id where class_id = class and user_id = member);
begin
  update public.class_bookings set pass_id = null where class_id = class and user_id = member and pass_id = pass.id;
  if not found then return; end if;
  insert into public.credit_entries (pass_id, change, reason, class_id, seated_id)
  values (pass.id, case when pass.is_unlimited then 0 else 1 end, 'return', class, member);
  perform private.cover_owed_seats(member);
end $function$;

CREATE OR REPLACE FUNCTION private.sells_classes()
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select exists (select from private.passes_on_sale() where kind <> 'challenge')
$function$;

CREATE OR REPLACE FUNCTION private.settle_credit()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if new.status = 'booked' then
    perform private.cover_seat(new.class_id, new.user_id);
  elsif new.status = 'class-cancelled' or new.status = 'cancelled' and old.status = 'booked' then
    perform private.return_credit(new.class_id, new.user_id);
  end if;
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.sign_waiver(member uuid, at_desk_with uuid DEFAULT NULL::uuid)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  insert into public.waivers (user_id, terms, guardian_name, taken_by)
  select id, (
    select jsonb_build_object('en', text_en, 'es', text_es) from public.page_wording
    where message = 'booking:waiver.terms' and text_en || text_es <> ''
  ), private.person_name(guardian_id, 'office'), at_desk_with
  from public.members where id = member
  on conflict do nothing
$function$;

CREATE OR REPLACE FUNCTION private.till_member(member public.members)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object(
    'id', member.id, 'name', private.person_name(member.id, 'till'), 'phoneEnding', right(member.phone, 4),
    'points', coalesce((select points from public.point_balances where member_id = member.id), 0)
  )
$function$;

CREATE OR REPLACE FUNCTION public.appointment_times(coach_id uuid)
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.require_built_in();
  select jsonb_build_object(
    'times', (select coalesce(jsonb_agg(start order by start), '[]') from private.free_times(coach_id) start),
    'hasWaiver', private.has_waiver(private.me())
  )
$function$;

CREATE OR REPLACE FUNCTION public.book_class(class_id uuid, accepts_waiver boolean DEFAULT false, seen_start timestamp with time zone DEFAULT NULL::timestamp with time zone, member_id uuid DEFAULT NULL::uuid)
 RETURNS jsonb
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  member uuid := private.require_own_member(member_id);
  class private.stored_classes;
begin
  perform private.admit_to_booking(member, accepts_waiver);
  class := private.lock_class(class_id);
  if private.place_in(class.id, member) ->> 'status' in ('booked', 'waiting') then return private.place_in(class.id, member); end if;
  if class.is_off then perform private.refuse('class_cancelled'); end if;
  if class.starts_at <> seen_start then perform private.refuse('class_moved', jsonb_build_object('startsAt', class.starts_at)); end if;
  if class.starts_at <= now() then perform private.refuse('class_started'); end if;
  if class.day > private.last_bookable_day() then perform private.refuse('booking_not_open'); end if;
  if private.is_member_busy(member, class.starts_at, class.ends_at) then perform private.refuse('double_booking'); end if;
  if private.is_pass_required() and not private.can_pay_for(member, class) then perform private.refuse('pass_required'); end if;

  perform private.give_place(
    class.id, member, case when private.head_count(class.id, 'booked') < class.capacity then 'booked' else 'waiting' end::public.booking_status);
  return private.place_in(class.id, member);
end $function$;

CREATE OR REPLACE FUNCTION public.cancel_booking(class_id uuid, only_if_waiting boolean DEFAULT false, member_id uuid DEFAULT NULL::uuid)
 RETURNS jsonb
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  member uuid := private.require_own_member(member_id);
  class private.stored_classes;
begin
  -- It changes the records of whoever is promoted too, so two at once could each wait for the other's.
  perform private.hold_timetable(true);
  delete from private.closed_bookings owed where owed.class_id = cancel_booking.class_id and owed.user_id = member;
  if coalesce(private.place_in(class_id, member) ->> 'status' not in ('booked', 'waiting'), true) then
    return private.place_in(class_id, member);
  end if;
  class := private.lock_class(class_id);
  if class.starts_at <= now() then perform private.refuse('class_started'); end if;
  if only_if_waiting and private.place_in(class.id, member) ->> 'status' = 'booked' then perform private.refuse('seat_given'); end if;
  update public.class_bookings b
  set attendance = null, status = case
    when b.status = 'booked' and now() > private.cancel_by_for(member, class) then 'cancelled-late' else 'cancelled'
  end::public.booking_status
  where b.class_id = class.id and b.user_id = member and b.status in ('booked', 'waiting');
  perform private.fill_seats(class.id);
  return private.place_in(class.id, member);
end $function$;

CREATE OR REPLACE FUNCTION public.class_schedule(from_day date, to_day date)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
 SET jit TO 'off'
AS $function$
declare
  me uuid := private.me();
begin
  perform private.require_span(from_day, to_day);
  perform private.require_built_in();
  return jsonb_build_object(
    'classes', (
      select coalesce(jsonb_agg(private.describe_class_to(me, c) order by c.starts_at, c.id), '[]')
      from private.timetable(from_day, to_day) c
      where c.day not in (select day from private.closed_days)
        and (not private.is_left_over(c) or private.place_in(c.id, me) is not null)
    ),
    'closedDays', private.closed_between(from_day, to_day),
    'lastBookableDay', private.last_bookable_day(),
    'hasWaiver', private.has_waiver(me)
  );
end $function$;

CREATE OR REPLACE FUNCTION public.complete_sale(sale_id uuid, cart jsonb)
 RETURNS jsonb
 LANGUAGE sql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.record_sale(sale_id, cart, private.require_role('barista'))
$function$;

CREATE OR REPLACE FUNCTION public.find_members(search text)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  caller uuid := private.require_role('barista');
begin
  return (
    select coalesce(jsonb_agg(private.till_member(m)), '[]') from (
      select m from private.matching_members(search) m where deactivated_at is null and guardian_id is null and id <> caller
      order by coalesce(nullif(display_name, ''), first_name || ' ' || last_name), id limit 12
    ) matches
  );
end $function$;

CREATE OR REPLACE FUNCTION public.till_member(member uuid)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.require_role('barista');
  return (select private.till_member(p) from public.members p where id = member and private.is_active_member(id));
end $function$;

create or replace view private.transfer_plan as
 WITH carried(turn, name, label) AS (
         VALUES (1,'public.business'::text,'Business details'::text), (1,'public.business_rules'::text,'Tax, points and booking rules'::text), (1,'public.booking_provider'::text,'Booking provider settings'::text), (1,'public.opening_hours'::text,'Days of opening hours'::text), (1,'public.holiday_hours'::text,'Holidays and closed days'::text), (1,'private.closures'::text,NULL::text), (1,'public.page_wording'::text,'Reworded texts'::text), (1,'public.page_layouts'::text,'Rearranged pages'::text), (1,'public.pages'::text,'Your own pages'::text), (2,'public.live_pages'::text,'Published pages'::text), (1,'public.brand'::text,'Colours, type and social links'::text), (1,'public.programs'::text,'Programs'::text), (1,'private.addresses'::text,NULL::text), (1,'public.menu_categories'::text,'Menu categories'::text), (1,'public.choice_groups'::text,'Groups of choices'::text), (2,'public.drinks'::text,'Drinks'::text), (2,'public.drink_options'::text,'Drink options'::text), (2,'public.coaches'::text,'Coaches'::text), (1,'public.testimonials'::text,'Testimonials'::text), (1,'public.impact_figures'::text,'Impact figures'::text), (1,'public.pass_types'::text,'Passes on sale'::text), (1,'public.rooms'::text,'Rooms'::text), (1,'private.sample_originals'::text,NULL::text), (1,'private.launch_reviews'::text,'Launch reviews'::text), (3,'public.coach_availability'::text,'Coaches'' appointment hours'::text), (3,'public.class_series'::text,'Weekly classes'::text), (4,'public.classes'::text,'One-off and changed classes'::text), (5,'public.media_folders'::text,'Media folders'::text), (5,'public.media_files'::text,'Media files'::text), (6,'public.picture_slots'::text,'Placed pictures'::text)
        ), links(name, links) AS (
         VALUES ('public.coaches'::text,ARRAY['user_id'::text]), ('public.media_files'::text,ARRAY['uploaded_by'::text]), ('public.media_folders'::text,ARRAY['created_by'::text]), ('private.launch_reviews'::text,ARRAY['confirmed_by'::text])
        ), conditions(name, condition, reason) AS (
         VALUES ('public.media_files'::text,'t.trashed_at is null'::text,'Files in the trash'::text), ('public.classes'::text,'greatest(t.day, t.series_day) >= private.today() and not private.is_plain_week(t)'::text,'Dated classes that are past, or were only booked'::text)
        ), amendments(name, amendment) AS (
         VALUES ('private.sample_originals'::text,'jsonb_build_object(''original'', t.original - ''user_id'')'::text)
        ), counted(name, counted) AS (
         VALUES ('public.booking_provider'::text,'t.version > 1'::text), ('public.brand'::text,'t.version > 1'::text), ('public.picture_slots'::text,'t.media_file_id is not null'::text), ('public.classes'::text,'not private.is_plain_week(t)'::text)
        ), left_behind(name, fate, label, reason) AS (
         VALUES ('public.profiles'::text,'ignored'::text,NULL::text,'Accounts belong to the Auth service that made them.'::text), ('public.user_roles'::text,'ignored'::text,NULL::text,'Roles and pay rates belong to accounts.'::text), ('public.team_changes'::text,'ignored'::text,NULL::text,'The log of the trial''s accounts.'::text), ('public.coach_applications'::text,'ignored'::text,NULL::text,'An account''s own form. The coach that it made is carried.'::text), ('public.members'::text,'ignored'::text,NULL::text,'Members are imported on the live site.'::text), ('public.passes'::text,'kept'::text,'Members'' passes'::text,'They rest on practice sales and the trial''s members.'::text), ('public.credit_entries'::text,'ignored'::text,NULL::text,'Part of a pass.'::text), ('public.waivers'::text,'ignored'::text,NULL::text,'Each member accepts the waiver on the live site.'::text), ('public.studio_notices'::text,'ignored'::text,NULL::text,'Notices to the trial''s accounts.'::text), ('public.class_bookings'::text,'blocking'::text,'Class bookings'::text,'Practice by the trial''s accounts.'::text), ('public.appointments'::text,'blocking'::text,'Appointments'::text,'Practice by the trial''s accounts.'::text), ('private.closed_bookings'::text,'cleared'::text,NULL::text,'Part of a booking.'::text), ('private.closed_appointments'::text,'cleared'::text,NULL::text,'Part of an appointment.'::text), ('private.coach_students'::text,'cleared'::text,NULL::text,'A tally of bookings and appointments.'::text), ('public.challenges'::text,'kept'::text,'Challenges'::text,'Members'' private records.'::text), ('public.challenge_entries'::text,'ignored'::text,NULL::text,'Part of a challenge.'::text), ('public.challenge_photos'::text,'kept'::text,'Challenge photos'::text,'Members'' private records.'::text), ('public.marketing_consents'::text,'kept'::text,'Marketing consents'::text,'Only the trial''s own machine could give one.'::text), ('private.consent_attempts'::text,'ignored'::text,NULL::text,'A rate limit''s memory.'::text), ('private.contact_messages'::text,'kept'::text,'Contact messages'::text,'Only the trial''s own machine could send one.'::text), ('private.contact_attempts'::text,'ignored'::text,NULL::text,'A rate limit''s memory.'::text), ('public.sales'::text,'kept'::text,'Sales'::text,'Practice sales would stay in the tax figures for good.'::text), ('public.sale_lines'::text,'ignored'::text,NULL::text,'Part of a sale.'::text), ('public.refunds'::text,'kept'::text,'Refunds'::text,'They undo practice sales.'::text), ('public.refund_lines'::text,'ignored'::text,NULL::text,'Part of a refund.'::text), ('public.drawers'::text,'kept'::text,'Cash drawers'::text,'They count practice cash.'::text), ('public.cash_movements'::text,'ignored'::text,NULL::text,'Part of a drawer.'::text), ('public.point_balances'::text,'ignored'::text,NULL::text,'Earned on practice sales.'::text), ('private.abandoned_sales'::text,'ignored'::text,NULL::text,'Practice sales that were given up.'::text), ('private.hourly_takings'::text,'ignored'::text,NULL::text,'A tally of sales.'::text), ('private.daily_choices'::text,'ignored'::text,NULL::text,'A tally of sales.'::text), ('private.daily_drinks'::text,'ignored'::text,NULL::text,'A tally of sales.'::text), ('public.sold_out_drinks'::text,'cleared'::text,NULL::text,'The state of one day at the till.'::text), ('public.shifts'::text,'kept'::text,'Shifts'::text,'Practice hours would reach payroll.'::text), ('public.shift_breaks'::text,'ignored'::text,NULL::text,'Part of a shift.'::text), ('public.shift_corrections'::text,'ignored'::text,NULL::text,'Part of a shift.'::text), ('public.week_approvals'::text,'ignored'::text,NULL::text,'They approve practice hours.'::text), ('public.time_off_requests'::text,'kept'::text,'Time-off requests'::text,'They belong to the trial''s accounts.'::text), ('private.former_workers'::text,'ignored'::text,NULL::text,'Names on practice hours.'::text), ('private.former_media_paths'::text,'cleared'::text,NULL::text,'Only for screens that were open when a folder moved.'::text), ('private.content_revision'::text,'ignored'::text,NULL::text,'Each database counts its own edits. A transfer is one.'::text), ('private.content_saves'::text,'cleared'::text,NULL::text,'The history of saves by the trial''s accounts.'::text), ('private.saved_changes'::text,'cleared'::text,NULL::text,'Part of a save.'::text), ('private.static_host'::text,'ignored'::text,NULL::text,'How one project''s site is hosted.'::text), ('private.transfer_baseline'::text,'ignored'::text,NULL::text,'The transfer''s own record.'::text), ('private.transfer_batches'::text,'ignored'::text,NULL::text,'The transfer''s own record.'::text), ('private.transfer_bytes'::text,'ignored'::text,NULL::text,'The transfer''s own record.'::text)
        ), buckets(name, fate, condition, reason) AS (
         VALUES ('product-images'::text,'carried'::text,'private.is_in_library(t.bucket_id, t.name)'::text,'Bytes of files in the trash'::text), ('team-photos'::text,'carried'::text,'private.is_in_library(t.bucket_id, t.name)'::text,'Bytes of files in the trash'::text), ('marketing-materials'::text,'carried'::text,'private.is_in_library(t.bucket_id, t.name)'::text,'Bytes of files in the trash'::text), ('documents'::text,'carried'::text,'private.is_in_library(t.bucket_id, t.name)'::text,'Bytes of files in the trash'::text), ('challenge-photos'::text,'ignored'::text,NULL::text,'Members'' private records.'::text)
        )
 SELECT carried.name,
    false AS is_bucket,
    'carried'::private.transfer_fate AS fate,
    carried.turn,
    carried.label,
    conditions.reason,
    COALESCE(links.links, '{}'::text[]) AS links,
    COALESCE(conditions.condition, 'true'::text) AS condition,
    amendments.amendment,
    COALESCE(counted.counted, 'true'::text) AS counted
   FROM carried
     LEFT JOIN links USING (name)
     LEFT JOIN conditions USING (name)
     LEFT JOIN amendments USING (name)
     LEFT JOIN counted USING (name)
UNION ALL
 SELECT left_behind.name,
    false AS is_bucket,
    left_behind.fate::private.transfer_fate AS fate,
    NULL::integer AS turn,
    left_behind.label,
    left_behind.reason,
    '{}'::text[] AS links,
    'false'::text AS condition,
    NULL::text AS amendment,
    'true'::text AS counted
   FROM left_behind
UNION ALL
 SELECT buckets.name,
    true AS is_bucket,
    buckets.fate::private.transfer_fate AS fate,
    NULL::integer AS turn,
    NULL::text AS label,
    buckets.reason,
    '{}'::text[] AS links,
    COALESCE(buckets.condition, 'false'::text) AS condition,
    NULL::text AS amendment,
    'true'::text AS counted
   FROM buckets;

CREATE INDEX class_bookings_pass_id_idx ON public.class_bookings USING btree (pass_id) WHERE pass_id IS NOT NULL;

alter table public.waivers add constraint waivers_taken_by_fkey FOREIGN KEY (taken_by) REFERENCES public.profiles(id) ON DELETE SET NULL;

CREATE TRIGGER follow_account AFTER INSERT OR UPDATE OF first_name, last_name, display_name, email, phone, birthday, language, deactivated_at ON public.profiles FOR EACH ROW EXECUTE FUNCTION private.follow_account();

CREATE TRIGGER settle_credit AFTER INSERT OR UPDATE OF status ON public.class_bookings FOR EACH ROW EXECUTE FUNCTION private.settle_credit();

CREATE OR REPLACE FUNCTION private.can_pay_for(member uuid, class private.stored_classes)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select (private.pass_for(member, class.program, class.day)).id is not null
    or exists (select from public.class_bookings where class_id = class.id and user_id = member and pass_id is not null)
$function$;

CREATE OR REPLACE FUNCTION private.describe_pass(pass public.passes)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object(
    'id', pass.id, 'memberId', pass.member_id, 'kind', pass.kind, 'name', pass.name, 'programs', pass.programs,
    'left', case when not pass.is_unlimited then private.credits_left(pass.id) end,
    'startsOn', pass.starts_on, 'endsOn', pass.ends_on, 'isLive', private.is_live(pass)
  )
$function$;

CREATE OR REPLACE FUNCTION private.effects_on(held private.held_places[])
 RETURNS SETOF jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object(
    'effect', effect, 'name', name, 'member', private.person_name(member, 'roster'), 'starts', starts,
    'movedTo', nullif(new_starts, starts), 'repeats', false, 'places', count(*))
  from (
    select was.id, was.name, was.starts, kept.starts as new_starts, case when was.name is null then was.user_id end as member, case
      when kept.id is null then case
        when not private.is_active_member(was.user_id) then 'given-up'
        when (select status = 'declined' from public.appointments a where a.id = was.id) then 'declined'
        else 'cancelled'
      end
      when kept.is_owed and not was.is_owed then 'cancelled'
      when (kept.starts, kept.minutes, kept.room_id) is distinct from (was.starts, was.minutes, was.room_id) then 'moved'
      when kept.starts_at <> was.starts_at then 'rezoned'
      when was.is_built_in and not kept.is_built_in then 'left-behind'
    end as effect
    from unnest(held) was left join private.held_places kept using (id, user_id) where was.starts_at > now()
  ) fates
  where effect is not null group by effect, id, name, member, starts, new_starts
$function$;

CREATE OR REPLACE FUNCTION private.give_back_seats(class private.stored_classes)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  update public.class_bookings b
  set status = case when owed.place <= class.capacity then 'booked' else 'waiting' end::public.booking_status
  from (
    select user_id, row_number() over (order by was.status, turn) as place
    from private.closed_bookings was join public.class_bookings using (class_id, user_id)
    where was.day = class.day and class_id = class.id and private.is_active_member(user_id)
  ) owed
  where b.class_id = class.id and b.user_id = owed.user_id and b.status = 'class-cancelled';
  select private.tell_class(class.id, 'class-restored');
$function$;

CREATE OR REPLACE FUNCTION private.is_pass_required()
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce((select requires_pass from public.business_rules), false) and private.sells_classes()
$function$;

CREATE OR REPLACE FUNCTION private.place_in(class uuid, person uuid)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object('status', b.status, 'attendance', b.attendance, 'position', case when b.status = 'waiting' then (
    select count(*) from public.class_bookings where class_id = class and status = 'waiting' and turn <= b.turn
  ) end) || coalesce((select jsonb_build_object('pass', private.describe_pass(p)) from public.passes p where id = b.pass_id), '{}')
  from public.class_bookings b where b.class_id = class and b.user_id = person
$function$;

CREATE OR REPLACE FUNCTION private.release_class(class uuid)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select private.tell_class(class, 'class-cancelled');
  update public.class_bookings set status = 'class-cancelled', attendance = null
  where class_id = class and status in ('booked', 'waiting');
  -- Those who cancelled late lose nothing on a class that was never held.
  select private.return_credit(class, user_id) from public.class_bookings where class_id = class and pass_id is not null;
$function$;

CREATE OR REPLACE FUNCTION private.use_new_credit(member uuid, first_class uuid DEFAULT NULL::uuid)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select private.cover_owed_seats(member, first_class);
  select private.fill_seats(class_id) from public.class_bookings
  where user_id = any (private.household_of(private.head_of(member))) and status = 'waiting' and private.is_pass_required();
$function$;

alter table public.members add constraint child_has_no_account CHECK (account_id IS NULL OR guardian_id IS NULL);

alter table public.credit_entries add constraint credit_entries_note_check CHECK (char_length(note) <= 500);

alter table public.credit_entries add constraint credit_entries_pkey PRIMARY KEY (id);

alter table public.credit_entries add constraint credit_entries_reason_check CHECK (reason = ANY (ARRAY['sale'::text, 'import'::text, 'gift'::text, 'booking'::text, 'return'::text, 'challenge'::text, 'refund'::text, 'adjustment'::text, 'extension'::text]));

alter table public.members add constraint member_email CHECK (account_id IS NOT NULL OR email = ''::text OR email ~ '^[^@\s]+@[^@\s]+\.[^@\s]+$'::text AND char_length(email) <= 254);

alter table public.members add constraint member_has_name CHECK (account_id IS NOT NULL OR btrim(first_name || last_name) <> ''::text);

alter table public.members add constraint members_account_id_key UNIQUE (account_id);

alter table public.members add constraint members_check CHECK (account_id = id);

alter table public.members add constraint members_check1 CHECK (guardian_id <> id);

alter table public.members add constraint members_display_name_check CHECK (char_length(display_name) <= 201);

alter table public.members add constraint members_first_name_check CHECK (char_length(first_name) <= 100);

alter table public.members add constraint members_language_check CHECK (language = ANY (ARRAY['en'::text, 'es'::text]));

alter table public.members add constraint members_last_name_check CHECK (char_length(last_name) <= 100);

alter table public.members add constraint members_phone_check CHECK (phone ~ '^\+[1-9]\d{6,14}$'::text);

alter table public.members add constraint members_pkey PRIMARY KEY (id);

-- Every account is a member, under the same id.
insert into public.members
  (id, account_id, source, first_name, last_name, display_name, email, phone, birthday, language, deactivated_at, created_at)
select id, id, 'account', first_name, last_name, display_name, email, phone, birthday, language, deactivated_at, created_at
from public.profiles;

alter table public.members add constraint members_source_check CHECK (source = ANY (ARRAY['account'::text, 'import'::text, 'desk'::text, 'guardian'::text]));

alter table public.pass_types add constraint pass_type_has_name CHECK (btrim(name_en || name_es) <> ''::text);

alter table public.pass_types add constraint pass_type_terms CHECK (
CASE kind
    WHEN 'month'::public.pass_kind THEN credits IS NULL AND valid_days IS NULL
    WHEN 'pack'::public.pass_kind THEN credits IS NOT NULL
    WHEN 'intro'::public.pass_kind THEN credits IS NOT NULL OR valid_days IS NOT NULL
    ELSE NOT credits IS DISTINCT FROM 1
END);

alter table public.pass_types add constraint pass_types_credits_check CHECK (credits >= 1 AND credits <= 500);

alter table public.pass_types add constraint pass_types_description_en_check CHECK (char_length(description_en) <= 300);

alter table public.pass_types add constraint pass_types_description_es_check CHECK (char_length(description_es) <= 300);

alter table public.pass_types add constraint pass_types_name_en_check CHECK (char_length(name_en) <= 80);

alter table public.pass_types add constraint pass_types_name_es_check CHECK (char_length(name_es) <= 80);

alter table public.pass_types add constraint pass_types_pkey PRIMARY KEY (id);

alter table public.pass_types add constraint pass_types_price_cents_check CHECK (price_cents >= 0 AND price_cents <= 500000);

alter table public.pass_types add constraint pass_types_valid_days_check CHECK (valid_days >= 1 AND valid_days <= 1830);

alter table public.passes add constraint passes_pkey PRIMARY KEY (id);

alter table public.passes add constraint passes_sale_id_sale_position_key UNIQUE (sale_id, sale_position);

alter table public.passes add constraint unlimited_pass_ends CHECK (NOT is_unlimited OR ends_on IS NOT NULL);

CREATE INDEX credit_entries_class_id_idx ON public.credit_entries USING btree (class_id) WHERE class_id IS NOT NULL;

CREATE INDEX credit_entries_made_by_idx ON public.credit_entries USING btree (made_by) WHERE made_by IS NOT NULL;

CREATE INDEX credit_entries_pass_id_idx ON public.credit_entries USING btree (pass_id);

CREATE INDEX credit_entries_seated_id_idx ON public.credit_entries USING btree (seated_id) WHERE seated_id IS NOT NULL;

CREATE INDEX members_by_digits ON public.members USING gin (phone extensions.gin_trgm_ops);

CREATE INDEX members_by_email ON public.members USING btree (lower(email));

CREATE INDEX members_by_words ON public.members USING gin (private.member_words(first_name, last_name, display_name) extensions.gin_trgm_ops);

CREATE INDEX members_guardian_id_idx ON public.members USING btree (guardian_id) WHERE guardian_id IS NOT NULL;

CREATE INDEX members_phone_idx ON public.members USING btree (phone);

CREATE INDEX passes_member_id_idx ON public.passes USING btree (member_id);

alter table public.class_bookings add constraint class_bookings_pass_id_fkey FOREIGN KEY (pass_id) REFERENCES public.passes(id) ON DELETE SET NULL;

alter table public.class_bookings drop constraint class_bookings_user_id_fkey;
alter table public.class_bookings add constraint class_bookings_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.members(id) ON DELETE CASCADE;

alter table private.coach_students drop constraint coach_students_user_id_fkey;
alter table private.coach_students add constraint coach_students_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.members(id) ON DELETE CASCADE;

alter table public.credit_entries add constraint credit_entries_class_id_fkey FOREIGN KEY (class_id) REFERENCES public.classes(id) ON DELETE SET NULL;

alter table public.credit_entries add constraint credit_entries_made_by_fkey FOREIGN KEY (made_by) REFERENCES public.profiles(id) ON DELETE SET NULL;

alter table public.credit_entries add constraint credit_entries_pass_id_fkey FOREIGN KEY (pass_id) REFERENCES public.passes(id) ON DELETE CASCADE;

alter table public.credit_entries add constraint credit_entries_seated_id_fkey FOREIGN KEY (seated_id) REFERENCES public.members(id) ON DELETE SET NULL;

alter table public.members add constraint members_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.profiles(id) ON DELETE CASCADE;

alter table public.members add constraint members_guardian_id_fkey FOREIGN KEY (guardian_id) REFERENCES public.members(id) ON DELETE CASCADE;

alter table public.passes add constraint passes_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.members(id) ON DELETE CASCADE;

alter table public.passes add constraint passes_sale_id_sale_position_fkey FOREIGN KEY (sale_id, sale_position) REFERENCES public.sale_lines(sale_id, "position");

alter table public.point_balances drop constraint point_balances_member_id_fkey;
alter table public.point_balances add constraint point_balances_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.members(id) ON DELETE CASCADE;

alter table public.sales drop constraint sales_member_id_fkey;
alter table public.sales add constraint sales_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.members(id) ON DELETE SET NULL;

alter table public.studio_notices drop constraint studio_notices_user_id_fkey;
alter table public.studio_notices add constraint studio_notices_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.members(id) ON DELETE CASCADE;

alter table public.waivers drop constraint waivers_user_id_fkey;
alter table public.waivers add constraint waivers_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.members(id) ON DELETE CASCADE;

CREATE TRIGGER check_guardian BEFORE INSERT OR UPDATE OF guardian_id ON public.members FOR EACH ROW WHEN (new.guardian_id IS NOT NULL) EXECUTE FUNCTION private.check_guardian();

CREATE TRIGGER count_edit AFTER INSERT OR DELETE OR UPDATE ON public.pass_types FOR EACH ROW EXECUTE FUNCTION private.count_content_edit();

CREATE TRIGGER forget_sale_notes BEFORE DELETE ON public.members FOR EACH ROW EXECUTE FUNCTION private.forget_sale_notes();

CREATE TRIGGER free_erased_seats BEFORE DELETE ON public.members FOR EACH ROW WHEN (old.account_id IS NULL) EXECUTE FUNCTION private.free_erased_seats();

CREATE TRIGGER keep BEFORE DELETE OR UPDATE OF pass_id, change, reason, ends_on, note, made_at ON public.credit_entries FOR EACH ROW EXECUTE FUNCTION private.keep_credit_entry();

CREATE TRIGGER next_version BEFORE UPDATE ON public.pass_types FOR EACH ROW EXECUTE FUNCTION private.next_version();

CREATE TRIGGER record_change AFTER INSERT OR DELETE OR UPDATE ON public.pass_types FOR EACH ROW EXECUTE FUNCTION private.record_change();

CREATE TRIGGER refuse_overdraft BEFORE INSERT ON public.credit_entries FOR EACH ROW WHEN (new.change < 0) EXECUTE FUNCTION private.refuse_overdraft();

alter table public.credit_entries enable row level security;

alter table public.members enable row level security;

alter table public.pass_types enable row level security;

alter table public.passes enable row level security;

create policy "Managers read it" on public.pass_types for select to authenticated
  using (( SELECT private.has_role('manager'::public.app_role) AS has_role));

grant execute on function private.member_words(text,text,text) to service_role;

grant execute on function public.book_class(uuid,boolean,timestamp with time zone,uuid) to authenticated;

grant execute on function public.cancel_booking(uuid,boolean,uuid) to authenticated;

grant all on public.credit_entries to service_role;

grant all on public.members to service_role;

grant select on public.pass_types to authenticated;

grant all on public.pass_types to service_role;

grant all on public.passes to service_role;
