drop trigger forget_sale_notes on public.profiles;

drop function public.my_studio_history(integer);

drop function public.my_studio(boolean);

drop function public.cancel_class(uuid,boolean);

drop function public.cancel_booking(uuid,boolean);

drop function public.book_class(uuid,boolean,timestamp with time zone);

drop function private.till_member(public.profiles);

drop function private.tell_member(uuid,uuid,text);

drop function private.tell_class(uuid,text);

drop function private.release_class(uuid);

drop function private.end_series(uuid,date);

drop function private.drink_takings(date,date);

drop function private.call_off_class(uuid);

create type public.pass_kind as enum ('drop-in', 'pack', 'month', 'intro', 'challenge');

create table private.distinct_members (
  member_id uuid not null,
  other_id uuid not null
);

create table private.former_members (
  id uuid not null,
  merged_into uuid
);

create table private.import_marks (
  id uuid not null default gen_random_uuid(),
  member_id uuid not null,
  kind text not null,
  mark text not null,
  birth_year integer
);

create table private.mail_sender (
  only_row boolean not null default true,
  delivery text not null,
  seen_at timestamp with time zone not null
);

create table private.member_notes (
  id uuid not null,
  member_id uuid not null,
  body text,
  written_by uuid,
  written_at timestamp with time zone not null default clock_timestamp()
);

create table private.message_settings (
  member_id uuid not null,
  wants_reminders boolean not null default true,
  reminder_token text not null default gen_random_uuid(),
  calendar_token text
);

create table private.outbox (
  id uuid not null default gen_random_uuid(),
  kind text not null,
  member_id uuid,
  about uuid,
  facts jsonb not null,
  address text not null,
  is_address_given boolean not null default false,
  language text,
  status text not null default 'waiting'::text,
  cause text,
  error text,
  delivery text,
  attempts integer not null default 0,
  next_try_at timestamp with time zone not null default now(),
  is_claimed boolean not null default false,
  stale_at timestamp with time zone not null default 'infinity'::timestamp with time zone,
  is_handled boolean not null default false,
  created_at timestamp with time zone not null default clock_timestamp(),
  sent_at timestamp with time zone
);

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
  days_sold integer,
  created_at timestamp with time zone not null default clock_timestamp()
);

alter table private.daily_drinks add column is_pass boolean not null default false;

alter table private.hourly_takings add column pass_cents bigint not null default 0;

alter table public.business_rules add column challenge_starts_on date;

alter table public.business_rules add column requires_pass boolean not null default false;

alter table public.challenges add column pass_id uuid;

alter table public.class_bookings add column is_from_desk boolean not null default false;

alter table public.class_bookings add column pass_id uuid;

alter table public.refund_lines add column unit text;

alter table public.refund_lines add column units integer;

alter table public.refund_lines add column units_sold integer;

alter table public.refunds add column pass_cents integer not null default 0;

alter table public.sale_lines add column is_pass boolean not null default false;

alter table public.sales add column pass_cents integer not null default 0;

alter table public.waivers add column guardian_name text;

alter table public.waivers add column taken_by uuid;

CREATE OR REPLACE FUNCTION private.accepted_offer(line public.sale_lines, seen_units integer)
 RETURNS public.refund_lines
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  offer public.refund_lines := private.refund_offer(line);
begin
  if seen_units <> offer.units then
    perform private.refuse('offer_changed');
  elsif offer.units = 0 or seen_units is null and offer.units <> offer.units_sold then
    perform private.refuse('refund_too_large');
  end if;
  return offer;
end $function$;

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

CREATE OR REPLACE FUNCTION private.begin_pass_change(note text)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  perform private.require_role('manager');
  if coalesce(btrim(note), '') = '' then perform private.refuse('reason_required'); end if;
  perform private.hold_timetable(true);
end $function$;

CREATE OR REPLACE FUNCTION private.call_edge_function(function_name text)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  perform net.http_post(
    url := project_url || '/functions/v1/' || function_name,
    headers := jsonb_build_object('Content-Type', 'application/json', 'apikey', private.static_host_secret('pulso_secret_key')),
    timeout_milliseconds := 60000
  ) from private.static_host;
end $function$;

CREATE OR REPLACE FUNCTION private.carry_member_rows(kept uuid, dropped uuid)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  update private.former_members set merged_into = kept where merged_into = dropped;
  update public.members set guardian_id = kept where guardian_id = dropped;
  update public.passes set member_id = kept where member_id = dropped;
  update public.credit_entries set seated_id = kept where seated_id = dropped;
  update public.waivers set user_id = kept where user_id = dropped and not private.has_waiver(kept);
  update public.studio_notices set user_id = kept where user_id = dropped;
  update public.sales set member_id = kept where member_id = dropped;
  update private.import_marks set member_id = kept where member_id = dropped;
  update private.member_notes set member_id = kept where member_id = dropped;
  update private.outbox set member_id = kept where member_id = dropped;
  -- Whoever turned reminders off under either record has them off.
  with gone as (delete from private.message_settings where member_id = dropped returning *)
  insert into private.message_settings as stays (member_id, wants_reminders, reminder_token) select kept, wants_reminders, reminder_token from gone
  on conflict (member_id) do update set wants_reminders = stays.wants_reminders and excluded.wants_reminders;
  perform private.add_points(kept, points) from public.point_balances where member_id = dropped;
  perform private.keep_apart(kept, other_id) from private.distinct_members where member_id = dropped and other_id <> kept;
end $function$;

CREATE OR REPLACE FUNCTION private.changeable_pass(wanted uuid)
 RETURNS public.passes
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  pass public.passes;
begin
  select * into pass from public.passes where id = wanted and not is_void for no key update;
  if not found then perform private.refuse('pass_gone'); end if;
  return pass;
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

CREATE OR REPLACE FUNCTION private.check_pass_programs()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if private.known_programs(new.programs) <> new.programs then perform private.refuse('pass_program_gone'); end if;
  return new;
end $function$;

CREATE OR REPLACE FUNCTION private.claim_message(message private.outbox, via text, lease interval, skips_examples boolean)
 RETURNS private.outbox
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  present jsonb := private.present_facts(message);
  mailbox text := private.present_address(message);
  hindrance text := case
    when present is null then 'outdated'
    when not message.is_address_given and not private.is_active_member(message.member_id) then 'account-closed'
    when message.kind like '%reminder' and not private.wants_reminders(message.member_id) then 'reminders-off'
    when skips_examples and mailbox ~* '[@.](example\.(com|net|org)|example|test|invalid)$' then 'example-address'
    -- A sender that is first started, or a backup that is restored, must not send last month's news.
    when message.created_at < now() - interval '3 days' then 'expired'
  end;
begin
  if hindrance is null and mailbox <> '' then
    update private.outbox
    set facts = present, address = mailbox, delivery = via, attempts = attempts + 1, is_claimed = true, next_try_at = now() + lease
    where id = message.id returning * into message;
  else
    update private.outbox set cause = hindrance, is_claimed = false,
      status = case when hindrance is null then 'unreachable' when hindrance = 'expired' then 'failed' else 'dropped' end
    where id = message.id returning * into message;
  end if;
  return message;
end $function$;

CREATE OR REPLACE FUNCTION private.claim_own_records()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.claim_records(new.id);
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.clear_closed_day()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if tg_op = 'UPDATE' and old.opens is null then return null; end if;
  perform private.hold_timetable(true);
  insert into private.closures (day, replaced) values (new.day, case when tg_op = 'UPDATE' then to_jsonb(old) end);
  insert into private.closed_bookings (day, class_id, user_id, status)
  select c.day, c.id, b.user_id, b.status from private.stored_classes c join public.class_bookings b on b.class_id = c.id
  where c.day = new.day and c.starts_at > now() and b.status in ('booked', 'waiting');
  insert into private.closed_appointments (day, appointment_id, status, reply)
  select new.day, id, status, reply from private.open_appointments
  where (starts_at at time zone private.time_zone())::date = new.day and starts_at > now();
  perform private.tell_coaches(to_jsonb(c) || '{"is_off": false}', '{"is_off": true}')
  from private.timetable(new.day, new.day) c where not c.is_cancelled;
  perform private.release_class(id, private.closing_reason(day)) from private.stored_classes where day = new.day and starts_at > now();
  perform private.settle_appointment(appointment_id, 'cancelled') from private.closed_appointments where day = new.day;
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.closing_reason(closed_day date)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select private.in_both(label_en, label_es) from private.closed_days where day = closed_day and btrim(label_en || label_es) <> ''
$function$;

CREATE OR REPLACE FUNCTION private.combined_news(news text, unread text, was jsonb, present jsonb)
 RETURNS text
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select case
    when news not in ('class-moved', 'coach-changed') then news
    -- That they have a place at all matters more than the change.
    when unread in ('booked', 'promoted', 'class-restored') then unread
    when was = present then null
    when was - 'coach' <> present - 'coach' then 'class-moved'
    when was is not null then 'coach-changed'
    else news
  end
$function$;

CREATE OR REPLACE FUNCTION private.coming_seats(pass uuid)
 RETURNS SETOF public.class_bookings
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select b.* from public.class_bookings b join private.stored_classes c on c.id = b.class_id
  where b.pass_id = pass and c.starts_at > now() and b.attendance is distinct from 'present' order by c.starts_at, b.turn
$function$;

CREATE OR REPLACE FUNCTION private.contacts_in(person jsonb)
 RETURNS text[]
 LANGUAGE plpgsql
 IMMUTABLE
 SET search_path TO ''
AS $function$
begin
  return array(select lower(contact) from jsonb_array_elements_text(person -> 'contacts') contact where contact <> '');
end $function$;

CREATE OR REPLACE FUNCTION private.count_marks(member uuid, its_kind text, its_mark text)
 RETURNS integer
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  return (select count(*) filter (where kind = its_kind and mark = its_mark) from private.import_marks where member_id = member);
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
  pass uuid;
begin
  if sale.member_id is null then perform private.refuse('pass_needs_member'); end if;
  for bought in
    select l.position, t as offer, coalesce((cart -> 'lines' -> (l.position - 1) ->> 'holderId')::uuid, sale.member_id) as holder
    from public.sale_lines l join public.pass_types t on t.id = l.drink_id where l.sale_id = sale.id and l.is_pass order by l.position
  loop
    if bought.holder <> all (private.household_of(sale.member_id)) then
      perform private.refuse('holder_gone');
    elsif (bought.offer).kind = 'challenge' and private.head_of(bought.holder) <> bought.holder then
      perform private.refuse('challenge_not_for_child');
    end if;
    pass := private.grant_pass(bought.holder, bought.offer, sale.day, sale.id, bought.position);
    update public.passes set days_sold = ends_on - starts_on + 1 where id = pass;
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

CREATE OR REPLACE FUNCTION private.desk_class(class_id uuid)
 RETURNS private.stored_classes
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  class private.stored_classes;
begin
  perform private.require_desk();
  class := private.find_class(class_id);
  if not private.has_role('barista') then perform private.require_acting_for(class.teacher_id); end if;
  perform private.require_desk_day(class.day);
  return class;
end $function$;

CREATE OR REPLACE FUNCTION private.drop_program_from_offers()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  update public.pass_types set
    programs = coalesce(nullif(private.known_programs(programs), '{}'), programs),
    is_hidden = is_hidden or private.known_programs(programs) = '{}'
  where old.slug = any (programs);
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.drop_static_host_jobs()
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  job bigint;
begin
  if to_regnamespace('cron') is not null then
    for job in
      select jobid from cron.job
      where jobname in (
        'pulso-rebuild', 'pulso-send-messages', 'pulso-purge-accounts', 'pulso-clean-up', 'publish-site', 'purge-accounts'
      )
    loop
      perform cron.unschedule(job);
      delete from cron.job_run_details where jobid = job;
    end loop;
  end if;
  if to_regnamespace('vault') is not null then
    delete from vault.secrets where name in ('pulso_build_hook', 'pulso_secret_key', 'publish_hook', 'purge_key');
  end if;
  drop table if exists private.publish_requests;
end $function$;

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

CREATE OR REPLACE FUNCTION private.first_unused_day(pass public.passes)
 RETURNS date
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select greatest(pass.starts_on, private.today() + exists (
    select from public.class_bookings b join private.stored_classes c on c.id = b.class_id
    where b.pass_id = pass.id and b.status = 'booked' and c.day = private.today() and (c.starts_at <= now() or b.attendance = 'present')
  )::integer)
$function$;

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

CREATE OR REPLACE FUNCTION private.follow_appointment()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  coach public.coaches := (select k from public.coaches k where id = new.coach_id);
  can_hear boolean := exists (select from public.profiles where id = coach.user_id and deactivated_at is null and private.may_coach(id));
begin
  delete from public.studio_notices where facts ->> 'id' = new.id::text;
  perform private.withdraw_mail(new.user_id, new.id);
  if 'cancelled' not in (old.status, new.status) or coach.id is null then return null; end if;
  insert into public.studio_notices (user_id, kind, facts)
  select p.id, case new.status when 'cancelled' then 'client-appointment-cancelled' else 'client-appointment-restored' end,
    jsonb_build_object(
      'id', new.id, 'kind', new.kind, 'startsAt', new.starts_at, 'coachName', coach.name,
      'wasConfirmed', 'accepted' in (old.status, new.status), 'isByMember', new.user_id is not distinct from auth.uid(),
      'hasCoachLeft', coach.user_id is not null and not can_hear)
  from public.profiles p
  where p.id is distinct from auth.uid() and p.deactivated_at is null and p.id = any (case
    when can_hear then array[coach.user_id] else array(select user_id from public.user_roles where role in ('manager', 'admin'))
  end);
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.forget_contact_mail()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  delete from private.outbox where about = old.id and kind = 'contact';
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

CREATE OR REPLACE FUNCTION private.grant_pass(member uuid, offer public.pass_types, bought_on date, sale uuid DEFAULT NULL::uuid, line_position integer DEFAULT NULL::integer, note text DEFAULT ''::text, pass uuid DEFAULT gen_random_uuid())
 RETURNS uuid
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  term record;
begin
  if offer.kind = 'intro' and private.has_had_intro(member, offer.id) then
    perform private.refuse('intro_used', jsonb_build_object('name', private.person_name(member, 'till')));
  end if;
  if offer.kind = 'month' then
    select * into term from private.next_month(member, offer.id, bought_on);
  else
    select bought_on as starts_on, bought_on + offer.valid_days - 1 as ends_on, null::date as months_from into term;
  end if;
  insert into public.passes (id, member_id, pass_type_id, kind, name, programs, is_unlimited, starts_on, ends_on, months_from, sale_id, sale_position)
  values (
    pass, member, offer.id, offer.kind, private.in_both(offer.name_en, offer.name_es), offer.programs, offer.credits is null,
    term.starts_on, term.ends_on, term.months_from, sale, line_position
  );
  insert into public.credit_entries (pass_id, change, reason, note, made_by)
  values (pass, coalesce(offer.credits, 0), case when sale is null then 'gift' else 'sale' end, note, private.me());
  return pass;
end $function$;

CREATE OR REPLACE FUNCTION private.guard_email_change()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  -- An admin's change of address leaves `email_change` alone.
  if new.email = old.email_change and coalesce(new.email_change, '') = '' then
    if old.email_change_confirm_status is distinct from 1 then
      perform private.refuse('email_change_not_approved');
    end if;
    -- With the address, so that the old one never counts as proven, even within this statement.
    update public.profiles set email = new.email, email_proven_at = now() where id = new.id;
  else
    update public.profiles set email_proven_at = null where id = new.id;
  end if;
  return new;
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

CREATE OR REPLACE FUNCTION private.hold_desk_class(class_id uuid, member uuid, is_changing boolean)
 RETURNS private.stored_classes
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  perform private.require_desk();
  perform private.hold_timetable(is_changing);
  perform private.desk_class(class_id);
  perform from public.members where id = private.head_of(member) for no key update;
  return private.lock_class(class_id);
end $function$;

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

CREATE OR REPLACE FUNCTION private.hold_message_settings(member uuid)
 RETURNS private.message_settings
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  insert into private.message_settings (member_id) values (member) on conflict do nothing;
  select * from private.message_settings where member_id = member;
$function$;

CREATE OR REPLACE FUNCTION private.import_pass(member uuid, pass jsonb)
 RETURNS boolean
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  credits integer := pass ->> 'credits';
  last_day date := pass ->> 'endsOn';
  its_name text := nullif(btrim(pass ->> 'name'), '');
  added uuid;
begin
  if credits not between 1 and 1000 or credits is null and last_day is null or char_length(its_name) > 80 then
    perform private.refuse('bad_pass');
  end if;
  if not private.mark_imported(member, 'pass', pass ->> 'mark', coalesce((pass ->> 'copy')::integer, 1)) then return false; end if;
  insert into public.passes (member_id, kind, name, is_unlimited, starts_on, ends_on)
  values (
    member, case when credits is null then 'month' else 'pack' end::public.pass_kind,
    private.in_both(
      coalesce(its_name, case when credits is null then 'Unlimited classes' else 'Class credits' end),
      coalesce(its_name, case when credits is null then 'Clases ilimitadas' else 'Créditos de clases' end)
    ),
    credits is null, least(private.today(), last_day), last_day
  ) returning id into added;
  insert into public.credit_entries (pass_id, change, reason, made_by) values (added, coalesce(credits, 0), 'import', private.me());
  return true;
end $function$;

CREATE OR REPLACE FUNCTION private.import_person(person jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  member uuid := private.import_target(person);
  is_new boolean := member is null;
  details jsonb := coalesce(person -> 'details', '{}') || jsonb_build_object('first_name', person -> 'firstName', 'last_name', person -> 'lastName');
  guardian uuid;
  other uuid;
  item jsonb;
  has_new_credit boolean := false;
begin
  if is_new then
    if person ->> 'guardian' is not null then
      guardian := private.head_of(private.require_member(private.import_target(person -> 'guardian')));
    end if;
    member := private.add_member(gen_random_uuid(), details || jsonb_build_object('guardian_id', guardian), 'import');
  else
    perform private.fill_from_import(member, private.checked_member(details));
  end if;

  insert into private.import_marks (member_id, kind, mark, birth_year)
  select member, 'person', md5(mark), year from jsonb_to_recordset(person -> 'marks') as (mark text, year integer)
  except select member_id, kind, mark, birth_year from private.import_marks where member_id = member;

  -- An account that has given no name yet may be anyone's, and must still be able to claim the record.
  for item in select jsonb_array_elements(person -> 'apartFrom') loop
    other := coalesce(private.current_member((item ->> 'memberId')::uuid), private.recognised_member(item));
    perform private.keep_apart(member, id) from public.members where id = other and id <> member and name_key is not null;
  end loop;
  for item in select jsonb_array_elements(person -> 'notes') loop
    if private.mark_imported(member, 'note', md5(item #>> '{}')) then
      insert into private.member_notes (id, member_id, body, written_by) values (gen_random_uuid(), member, item #>> '{}', private.me());
    end if;
  end loop;
  for item in select jsonb_array_elements(person -> 'passes') loop
    if private.import_pass(member, item) then has_new_credit := true; end if;
  end loop;
  if has_new_credit and not is_new then perform private.use_new_credit(member); end if;

  if (person ->> 'invites')::boolean and private.count_marks(member, 'invitation', '') = 0 then
    if private.invite_member(member) then perform private.mark_imported(member, 'invitation', ''); end if;
  end if;
end $function$;

CREATE OR REPLACE FUNCTION private.import_target(person jsonb)
 RETURNS uuid
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  member uuid := private.recognised_member(person);
begin
  if member is not null or person ->> 'memberId' is null then return member; end if;
  member := private.require_member((person ->> 'memberId')::uuid);
  if not (select private.is_open_to_import(m, private.contacts_in(person)) from public.members m where id = member) then
    perform private.refuse('account_unproven');
  end if;
  return member;
end $function$;

CREATE OR REPLACE FUNCTION private.invite_member(member uuid)
 RETURNS boolean
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  perform from public.members where id = member for no key update;
  perform private.queue_mail('invitation', id, id, jsonb_build_object('passes', array(
    select private.describe_pass(p) from public.passes p where member_id = member and private.is_live(p) order by created_at
  )))
  from public.members m
  where id = member and account_id is null and guardian_id is null and deactivated_at is null and email <> '' and not exists (
    select from private.outbox
    where member_id = member and kind = 'invitation'
      and (status = 'waiting' or address = m.email and created_at > now() - interval '1 day'));
  return found;
end $function$;

CREATE OR REPLACE FUNCTION private.is_built_on(kind public.content_kind, item text)
 RETURNS boolean
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  return case kind
    when 'menu_categories' then exists (select from public.drinks where category = item)
    when 'choice_groups' then exists (select from public.drink_options where group_id::text = item and not is_sample)
    when 'programs' then
      exists (select from public.class_series where program = item and coalesce(last_day >= private.today(), true))
      or exists (select from private.stored_classes where program = item and starts_at > now() and not is_cancelled)
      or exists (select from public.pass_types where item = any (programs) and not is_sample) or private.passes_only_for(item) > 0
    when 'coaches' then private.is_coach_expected(item::uuid)
    else false
  end;
end $function$;

CREATE OR REPLACE FUNCTION private.is_entered(entry uuid, asked jsonb)
 RETURNS boolean
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  perform private.require_same(private.only_fields(to_jsonb(e), array(select jsonb_object_keys(asked))), asked)
  from public.credit_entries e where id = entry;
  return found;
end $function$;

CREATE OR REPLACE FUNCTION private.is_kind_in_use(kind public.pass_kind)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select kind = 'challenge' or private.is_booking_built_in()
$function$;

CREATE OR REPLACE FUNCTION private.is_late_to_remove(seat public.class_bookings, class private.stored_classes)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select seat.status = 'booked' and not seat.is_from_desk and now() > private.cancel_by_for(seat.user_id, class)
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

CREATE OR REPLACE FUNCTION private.is_younger_than(years integer, birthday date)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce(birthday > private.today() - make_interval(years => years), false)
$function$;

CREATE OR REPLACE FUNCTION private.item_takings(first_day date, last_day date, of_passes boolean)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  with named as (
    select drink_id, name, max(last_sold_at) as last_sold, sum(sold) as sold, sum(refunded) as refunded, sum(net_cents) as net_cents,
      sum(untaxed_cents) as untaxed_cents
    from private.daily_drinks where day between first_day and last_day and is_pass = of_passes group by drink_id, name
  ),
  items as (
    select drink_id as id, (array_agg(name order by last_sold desc nulls last))[1] as name,
      sum(sold) as sold, sum(refunded) as refunded, sum(net_cents) as "netCents", sum(untaxed_cents) as "untaxedCents"
    from named group by drink_id
  )
  select coalesce(jsonb_agg(items order by "netCents" desc, id), '[]') from items
$function$;

CREATE OR REPLACE FUNCTION private.keep_apart(one uuid, other uuid)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  insert into private.distinct_members (member_id, other_id) values (one, other), (other, one) on conflict do nothing
$function$;

CREATE OR REPLACE FUNCTION private.keep_better_place(class uuid, one uuid, other uuid)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  ranked uuid[] := array(
    select b.user_id from public.class_bookings b left join private.owed_places owed using (class_id, user_id)
    where b.class_id = class and b.user_id in (one, other)
    order by array_position('{booked,waiting,class-cancelled,cancelled-late,cancelled}', coalesce(owed.status, b.status)::text),
      array_position(array['present', null, 'absent'], b.attendance), b.turn
  );
  spare_pass uuid := (select pass_id from public.class_bookings where class_id = class and user_id = ranked[2]);
begin
  perform private.lock_class(class);
  update public.class_bookings set pass_id = spare_pass where class_id = class and user_id = ranked[1] and pass_id is null;
  if found then update public.class_bookings set pass_id = null where class_id = class and user_id = ranked[2]; end if;
  update public.class_bookings set status = 'cancelled', attendance = null where class_id = class and user_id = ranked[2];
  perform private.return_credit(class, ranked[2]);
  delete from public.class_bookings where class_id = class and user_id = ranked[2];
  perform private.fill_seats(class);
end $function$;

CREATE OR REPLACE FUNCTION private.keep_cafe_record()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if tg_op = 'DELETE' or exists (
    select from jsonb_each(to_jsonb(new))
    where value <> to_jsonb(old) -> key and not (
      key = any (coalesce(tg_argv, '{}')) and (value = 'null' or value in ('""', '"…"') and pg_trigger_depth() > 1)
      or key = 'member_id' and exists (
        select from private.former_members where id = (to_jsonb(old) ->> 'member_id')::uuid and to_jsonb(merged_into) = value
      )
    )
  ) then
    raise exception using message = 'record_is_final';
  end if;
  return new;
end $function$;

CREATE OR REPLACE FUNCTION private.keep_clock_times()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.hold_timetable(true);
  update public.appointments set starts_at = private.same_clock_time(starts_at, old.time_zone, new.time_zone) where true;
  update public.studio_notices set facts = private.same_clock_times(facts, old.time_zone, new.time_zone) where true;
  update private.outbox
  set facts = private.same_clock_times(facts, old.time_zone, new.time_zone), stale_at = private.same_clock_time(stale_at, old.time_zone, new.time_zone)
  where stale_at > now() and (facts ->> 'startsAt')::timestamptz > now();
  update public.class_bookings set known_as = private.same_clock_times(known_as, old.time_zone, new.time_zone) where known_as is not null;
  update private.closures set closed_at = private.same_clock_time(closed_at, old.time_zone, new.time_zone) where true;
  return null;
end $function$;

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

CREATE OR REPLACE FUNCTION private.keep_paid_program()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.refuse('program_has_passes', jsonb_build_object('count', held)) from private.passes_only_for(old.slug) held where held > 0;
  return old;
end $function$;

CREATE OR REPLACE FUNCTION private.last_day_to_join(first_day date)
 RETURNS date
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select first_day + 6
$function$;

CREATE OR REPLACE FUNCTION private.lengthen_pass(pass public.passes, days integer, note text, entry uuid DEFAULT gen_random_uuid())
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  following public.passes;
begin
  select * into following from public.passes
  where pass.kind = 'month' and member_id = pass.member_id and pass_type_id = pass.pass_type_id and not is_void
    and starts_on = pass.ends_on + 1 and starts_on > private.today();
  if found then
    perform private.lengthen_pass(following, days, note);
    update public.passes set starts_on = starts_on + days where id = following.id;
  end if;
  update public.passes set ends_on = ends_on + days where id = pass.id;
  insert into public.credit_entries (id, pass_id, change, reason, ends_on, note, made_by)
  values (entry, pass.id, 0, 'extension', pass.ends_on + days, note, private.me());
end $function$;

CREATE OR REPLACE FUNCTION private.letterhead()
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object('business', private.published_business('en') - '{orderingUrl,announcement,hours,holidays}'::text[])
    || private.published_brand()
$function$;

CREATE OR REPLACE FUNCTION private.listed_members(words text, only_those text)
 RETURNS uuid[]
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
 SET plan_cache_mode TO 'force_custom_plan'
 SET jit TO 'off'
AS $function$
declare
  kept uuid[] := case only_those
    when 'new' then array(select private.new_members())
    when 'lapsed' then array(select private.lapsed_members())
    when 'running-out' then array(select private.members_running_out())
    when 'duplicates' then array(select distinct member_id from private.possible_duplicates)
  end;
  matches uuid[] := case when btrim(words) <> '' then array(select private.searched_members(words)) end;
begin
  if kept is null and only_those is distinct from 'all' then perform private.refuse('no_such_filter'); end if;
  return array(
    select id from public.members
    where (kept is null or id in (select unnest(kept))) and (matches is null or id = any (matches))
    order by name_key, id
  );
end $function$;

CREATE OR REPLACE FUNCTION private.mail_class_news(class uuid, member uuid, news text, untold jsonb, reason jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  unsent private.outbox := private.withdraw_mail(member, class);
  present jsonb := private.class_particulars(class);
  was jsonb := case when unsent.kind is distinct from 'booked' then coalesce(unsent.facts -> 'was', untold) end;
begin
  if news = 'class-cancelled' then
    perform private.queue_mail(news, member, class, private.class_facts(class) || present || jsonb_build_object(
      'reason', reason, 'isWaiting', b.status = 'waiting',
      'returnsCredit', exists (select from public.passes where id = b.pass_id and not is_unlimited)))
    from public.class_bookings b where class_id = class and user_id = member;
    return;
  end if;
  news := private.combined_news(news, unsent.kind, was, present);
  if news is not null then
    perform private.mail_seat(news, class, member, case when was <> present then jsonb_build_object('was', was) else '{}' end);
  end if;
end $function$;

CREATE OR REPLACE FUNCTION private.mail_contact_message(message private.contact_messages)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  insert into private.outbox (kind, about, facts, address, is_address_given, language)
  select 'contact', message.id,
    jsonb_build_object('name', message.name, 'email', message.email, 'phone', message.phone, 'body', message.body, 'language', message.language),
    b.email, true, (
      select p.language from public.user_roles r join public.profiles p on p.id = r.user_id
      where r.role = 'admin' and p.deactivated_at is null order by p.created_at limit 1)
  from public.business b
  where (select count(*) from private.outbox where kind = 'contact' and created_at > now() - interval '1 hour') < 30
$function$;

CREATE OR REPLACE FUNCTION private.mail_delivery()
 RETURNS text
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce((select delivery from private.mail_sender where seen_at > now() - interval '15 minutes'), 'stopped')
$function$;

CREATE OR REPLACE FUNCTION private.mail_time_off()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.withdraw_mail(new.user_id, new.id);
  perform private.queue_mail('time-off', new.user_id, new.id, jsonb_build_object(
    'firstDay', new.first_day, 'lastDay', new.last_day, 'isApproved', new.status = 'approved', 'isReversed', new.is_reversed,
    'note', new.decision_note))
  where new.status in ('approved', 'denied');
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.managers_words(english text, spanish text, most integer)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  if greatest(char_length(english), char_length(spanish)) > most then
    perform private.refuse('words_too_long', jsonb_build_object('most', most));
  end if;
  return nullif(private.in_both(btrim(english, E' \t\r\n'), btrim(spanish, E' \t\r\n')), '{"en": "", "es": ""}');
end $function$;

CREATE OR REPLACE FUNCTION private.mark_imported(member uuid, its_kind text, its_mark text, copy integer DEFAULT 1)
 RETURNS boolean
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  if private.count_marks(member, its_kind, its_mark) >= copy then return false; end if;
  insert into private.import_marks (member_id, kind, mark) values (member, its_kind, its_mark);
  return true;
end $function$;

CREATE OR REPLACE FUNCTION private.merge_bookings(kept uuid, dropped uuid)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select private.keep_better_place(class_id, kept, dropped) from (
    select class_id from public.class_bookings where user_id in (kept, dropped) group by class_id having count(*) = 2 order by class_id
  ) held_twice;
  -- In one statement, since the first table's key refers to the second's.
  with owed as (update private.closed_bookings set user_id = kept where user_id = dropped)
  update public.class_bookings set user_id = kept where user_id = dropped;
  insert into private.coach_students (coach_id, user_id) select coach_id, kept from private.coach_students where user_id = dropped
  on conflict do nothing;
$function$;

CREATE OR REPLACE FUNCTION private.months_between(first_day date, later_day date)
 RETURNS integer
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select (12 * (extract(year from later_day) - extract(year from first_day)) + extract(month from later_day) - extract(month from first_day))::integer
$function$;

CREATE OR REPLACE FUNCTION private.move_shared_start()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  update public.challenges waiting set starts_on = new.challenge_starts_on
  where starts_on = old.challenge_starts_on and not exists (
    select from public.challenges where user_id = waiting.user_id and id <> waiting.id and starts_on + 20 >= new.challenge_starts_on
  ) and starts_on > private.today() and new.challenge_starts_on = private.shared_start();
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.must_be_heard(kind text)
 RETURNS boolean
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select kind in ('promoted', 'class-moved', 'class-cancelled', 'class-restored', 'class-message', 'removed')
$function$;

CREATE OR REPLACE FUNCTION private.name_key(first_name text, last_name text)
 RETURNS text
 LANGUAGE sql
 IMMUTABLE PARALLEL SAFE
 SET search_path TO ''
AS $function$
  select nullif(private.folded(btrim(regexp_replace(first_name || ' ' || last_name, '\s+', ' ', 'g'))), '')
$function$;

CREATE OR REPLACE FUNCTION private.needs_attention(message private.outbox)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select not message.is_handled and message.stale_at > now() and message.created_at > now() - interval '7 days'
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

CREATE OR REPLACE FUNCTION private.note_former_member()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  insert into private.former_members (id) values (old.id) on conflict do nothing;
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.passes_on_sale()
 RETURNS SETOF public.pass_types
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select * from public.pass_types where not is_hidden and private.is_kind_in_use(kind)
$function$;

CREATE OR REPLACE FUNCTION private.passes_only_for(program text)
 RETURNS integer
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select count(*)::integer from public.passes p
  where case when program = any (programs) then private.is_live(p) and private.known_programs(programs) = array[program] end
$function$;

CREATE OR REPLACE FUNCTION private.passes_to_give()
 RETURNS SETOF public.pass_types
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select * from public.pass_types where private.is_kind_in_use(kind) and private.known_programs(programs) = programs
$function$;

CREATE OR REPLACE FUNCTION private.pay_for_round(member uuid)
 RETURNS uuid
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  price integer := (private.challenge_offer()).price_cents;
  pass uuid := private.challenge_pass(member);
begin
  if price is null then return null; end if;
  if pass is null then perform private.refuse('challenge_unpaid', jsonb_build_object('priceCents', price)); end if;
  insert into public.credit_entries (pass_id, change, reason) values (pass, -1, 'challenge');
  return pass;
end $function$;

CREATE OR REPLACE FUNCTION private.present_facts(message private.outbox)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  if message.stale_at <= now() then
    return null;
  elsif message.kind in ('booked', 'promoted', 'class-moved', 'coach-changed', 'class-restored', 'reminder') then
    return (
      select message.facts || private.seat_facts(c.id, b.user_id)
      from public.class_bookings b join private.stored_classes c on c.id = b.class_id
      where c.id = message.about and b.user_id = message.member_id and b.status in ('booked', 'waiting') and c.starts_at > now());
  elsif message.kind = 'pass-running-out' then
    return (select private.pass_warning(p) from public.passes p where id = message.about);
  elsif message.kind = 'invitation' then
    return (select message.facts from public.members where id = message.member_id and account_id is null and guardian_id is null);
  end if;
  return message.facts;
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
  sale.member_id := private.current_member((cart ->> 'memberId')::uuid);
  if cart ->> 'memberId' is not null and not private.is_active_member(sale.member_id) then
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
  sale.pass_cents := (select coalesce(sum(net_cents), 0) from unnest(lines) where is_pass);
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

CREATE OR REPLACE FUNCTION private.priced_drink_refund(sold public.sale_lines, asked_quantity bigint)
 RETURNS public.refund_lines
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  refunded bigint := (select coalesce(sum(quantity), 0) from public.refund_lines where sale_id = sold.sale_id and position = sold.position);
  line public.refund_lines;
begin
  if (asked_quantity between 1 and sold.quantity - refunded) is not true then
    perform private.refuse('refund_too_large');
  end if;
  line.position := sold.position;
  line.quantity := asked_quantity;
  line.net_cents := private.share_of(sold.net_cents, refunded, line.quantity, sold.quantity);
  line.tax_cents := private.share_of(sold.tax_cents, refunded, line.quantity, sold.quantity);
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

CREATE OR REPLACE FUNCTION private.priced_refund_lines(sale uuid, asked jsonb)
 RETURNS public.refund_lines[]
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  wanted record;
  sold public.sale_lines;
  lines public.refund_lines[] := '{}';
begin
  for wanted in
    select position, sum(quantity) as quantity, max(units) as units
    from jsonb_to_recordset(asked) as item (position integer, quantity integer, units integer) group by position
  loop
    select * into sold from public.sale_lines where sale_id = sale and position = wanted.position;
    if sold.is_pass is not true then
      lines := lines || private.priced_drink_refund(sold, wanted.quantity);
    elsif wanted.quantity = 1 then
      lines := lines || private.accepted_offer(sold, wanted.units);
    else
      perform private.refuse('refund_too_large');
    end if;
  end loop;
  return lines;
end $function$;

CREATE OR REPLACE FUNCTION private.published_passes(language text)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', id, 'kind', kind, 'name', private.in_language(language, name_en, name_es),
    'description', private.in_language(language, description_en, description_es),
    'priceCents', price_cents, 'isTaxed', is_taxed, 'credits', credits, 'validDays', valid_days,
    'programs', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'slug', p.slug, 'name', private.in_language(language, p.name_en, p.name_es)
      ) order by p.position, p.slug), '[]') from public.programs p where p.slug = any (offer.programs)
    )
  ) order by position, id), '[]') from private.passes_on_sale() offer where kind <> 'challenge'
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
        'position', position, 'name', l.name, 'options', options, 'note', note, 'quantity', quantity, 'unitCents', unit_cents,
        'category', category, 'isTaxed', is_taxed, 'netCents', net_cents, 'taxCents', tax_cents,
        'refundedQuantity', (
          select least(coalesce(sum(r.quantity), 0), l.quantity) from public.refund_lines r where r.sale_id = l.sale_id and r.position = l.position
        ),
        'isPass', is_pass, 'holder', case when is_pass then private.person_name(p.member_id, 'till') end,
        'startsOn', p.starts_on, 'endsOn', p.ends_on
      ) order by position)
      from public.sale_lines l left join public.passes p on p.sale_id = sale.id and p.sale_position = l.position where l.sale_id = sale.id
    ),
    'refunds', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'madeAt', made_at, 'taxCents', tax_cents, 'tipCents', tip_cents, 'totalCents', total_cents,
        'pointsTaken', points_taken, 'pointsReturned', points_returned,
        'lines', (
          select coalesce(jsonb_agg(jsonb_build_object(
            'position', position, 'quantity', quantity, 'unit', unit, 'units', units, 'unitsSold', units_sold
          ) order by position), '[]')
          from public.refund_lines where refund_id = r.id
        )
      ) order by made_at), '[]') from public.refunds r where sale_id = sale.id
    )
  )
$function$;

CREATE OR REPLACE FUNCTION private.recognised_member(person jsonb)
 RETURNS uuid
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  contacts text[] := private.contacts_in(person);
  its_name text := private.name_key(person ->> 'firstName', person ->> 'lastName');
  its_year integer := person #>> '{marks,0,year}';
  given record;
  member uuid;
begin
  for given in select md5(mark) as digest, year from jsonb_to_recordset(person -> 'marks') as (mark text, year integer) loop
    select member_id into member from private.import_marks
    where kind = 'person' and mark = given.digest and coalesce(birth_year = given.year, true)
    order by birth_year is distinct from given.year, member_id limit 1;
    if found then return member; end if;
  end loop;
  return (
    select m.id from public.members m left join public.members guardian on guardian.id = m.guardian_id
    where m.name_key = its_name and coalesce(extract(year from m.birthday) = its_year, true)
      and (m.guardian_id is not null or not (person ->> 'isChild')::boolean)
      and case when array[lower(m.email), m.phone, lower(guardian.email), guardian.phone] && contacts
        then private.is_open_to_import(m, contacts) end
    order by m.account_id is null, m.guardian_id is not null, m.created_at, m.id limit 1
  );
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

  if private.head_of(private.current_member((cart ->> 'memberId')::uuid)) = caller then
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

CREATE OR REPLACE FUNCTION private.refund_offer(line public.sale_lines)
 RETURNS public.refund_lines
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  pass public.passes := (select p from public.passes p where sale_id = line.sale_id and sale_position = line.position);
  refunded integer := (select coalesce(sum(units), 0) from public.refund_lines where sale_id = line.sale_id and position = line.position);
  offer public.refund_lines;
begin
  if pass.is_unlimited then
    offer.unit := 'day';
    offer.units_sold := pass.days_sold;
    offer.units := case when refunded = 0 then pass.starts_on + pass.days_sold - private.first_unused_day(pass) end;
  else
    offer.unit := case when pass.kind = 'challenge' then 'entry' else 'credit' end;
    select coalesce(sum(change) filter (where reason = 'sale'), 0), least(sum(change), sum(change) filter (where reason <> 'adjustment'))
    into offer.units_sold, offer.units from public.credit_entries where pass_id = pass.id;
  end if;
  offer.units := case when pass.is_void then 0 else greatest(least(coalesce(offer.units, 0), offer.units_sold - refunded), 0) end;
  offer.position := line.position;
  offer.quantity := 1;
  offer.net_cents := private.share_of(line.net_cents, refunded, offer.units, offer.units_sold);
  offer.tax_cents := private.share_of(line.tax_cents, refunded, offer.units, offer.units_sold);
  return offer;
end $function$;

CREATE OR REPLACE FUNCTION private.refunded_subtotal(sale uuid, lines public.refund_lines[])
 RETURNS bigint
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce(sum(private.share_of(l.unit_cents * l.quantity, 0, back.units, coalesce(back.units_sold, l.quantity))), 0)
  from (
    select position, sum(coalesce(units, quantity)) as units, max(units_sold) as units_sold
    from unnest(lines || array(select r from public.refund_lines r where r.sale_id = sale)) group by position
  ) back
  join public.sale_lines l on l.sale_id = sale and l.position = back.position
$function$;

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

CREATE OR REPLACE FUNCTION private.release_unused_seat(class private.stored_classes, member uuid)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  seat public.class_bookings;
begin
  if class.starts_at > now() then perform private.refuse('not_started'); end if;
  select * into seat from public.class_bookings
  where class_id = class.id and user_id = member and status = 'booked' and attendance is distinct from 'present';
  if not found then perform private.refuse('seat_in_use'); end if;
  update public.class_bookings set status = 'cancelled-late', attendance = null where class_id = class.id and user_id = member;
  perform private.mail_lost_place('seat-released', seat);
end $function$;

CREATE OR REPLACE FUNCTION private.remove_passes_first()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  delete from public.passes where member_id = any (private.household_of(old.id));
  return old;
end $function$;

CREATE OR REPLACE FUNCTION private.require_desk()
 RETURNS uuid
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  caller uuid := private.require_staff();
begin
  perform private.require_built_in();
  return caller;
end $function$;

CREATE OR REPLACE FUNCTION private.require_desk_day(day date)
 RETURNS void
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  if day < private.today() or day > private.today() and not private.has_role('manager') then
    perform private.refuse('not_today');
  end if;
end $function$;

CREATE OR REPLACE FUNCTION private.require_import_batch(people jsonb)
 RETURNS void
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  perform private.require_role('manager');
  if jsonb_array_length(people) > 1000 or jsonb_array_length(jsonb_path_query_array(people, 'strict $[*].* ? (@.type() == "array")[*]')) > 2000 then
    perform private.refuse('batch_too_large');
  end if;
end $function$;

CREATE OR REPLACE FUNCTION private.require_member(member uuid)
 RETURNS uuid
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  if private.current_member(member) is null then perform private.refuse('member_gone'); end if;
  return private.current_member(member);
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

CREATE OR REPLACE FUNCTION private.require_seat(class uuid, member uuid)
 RETURNS public.class_bookings
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  seat public.class_bookings;
begin
  select * into seat from public.class_bookings where class_id = class and user_id = member and status = 'booked';
  if not found then perform private.refuse('not_on_roster'); end if;
  return seat;
end $function$;

CREATE OR REPLACE FUNCTION private.require_unmerged(member uuid)
 RETURNS uuid
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  if private.require_member(member) <> member then perform private.refuse('member_merged'); end if;
  return member;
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

CREATE OR REPLACE FUNCTION private.rewrite_class(plan public.classes)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  was private.stored_classes := private.find_class(plan.id);
  class private.stored_classes;
  booked integer := private.head_count(plan.id, 'booked')
    + (select count(*) from private.owed_places where class_id = plan.id and day = plan.day and status = 'booked');
begin
  if plan.capacity < booked then
    perform private.refuse('capacity_below_booked', private.class_facts(plan.id) || jsonb_build_object('booked', booked));
  end if;
  update public.classes set
    program = plan.program, name_en = plan.name_en, name_es = plan.name_es, description_en = plan.description_en,
    description_es = plan.description_es, coach_id = plan.coach_id, substitute_id = plan.substitute_id, room_id = plan.room_id,
    capacity = plan.capacity, day = plan.day, start_time = plan.start_time, minutes = plan.minutes,
    series_id = plan.series_id, series_day = plan.series_day, is_sample = private.stays_sample(to_jsonb(was), to_jsonb(plan))
  where id = plan.id;
  class := private.find_class(plan.id);
  update public.class_bookings set attendance = null where class_id = plan.id and class.day <> was.day;
  -- A paid seat stays paid. One that is owed may now fall within a pass.
  perform private.cover_seat(plan.id, user_id) from public.class_bookings
  where class_id = plan.id and status = 'booked' and pass_id is null and (class.day, class.program) is distinct from (was.day, was.program)
  order by turn;
  perform private.tell_coaches(to_jsonb(was), to_jsonb(class));
  if class.is_off then
    perform private.release_class(plan.id, private.closing_reason(class.day));
  elsif (class.starts_at, class.ends_at, class.room_id) <> (was.starts_at, was.ends_at, was.room_id) then
    perform private.tell_class(plan.id, 'class-moved');
  elsif class.teacher_id is distinct from was.teacher_id then
    perform private.tell_class(plan.id, 'coach-changed');
  end if;
  perform private.fill_seats(plan.id);
end $function$;

CREATE OR REPLACE FUNCTION private.run_purge_job()
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  perform private.call_edge_function('purge-accounts');
end $function$;

CREATE OR REPLACE FUNCTION private.sample_facts(its_kind text, its_key text, item jsonb)
 RETURNS private.sample_fact[]
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select array(
    select distinct fact::private.sample_fact
    from (values
      ('business', 'name', '{name}'),
      ('business', 'contact', '{phone,email,street}'),
      ('business_rules', 'taxRate', '{tax_rate_ppm}'),
      ('drinks', 'price', '{price_cents}'),
      ('drinks', 'ingredients', '{ingredients_en,ingredients_es}'),
      ('drinks', 'nutrition', '{calories,protein_g,carbs_g,fat_g,sugar_g,caffeine_mg}'),
      ('drink_options', 'price', '{price_cents}'),
      ('pass_types', 'price', '{price_cents}'),
      ('coaches', 'name', '{name}'),
      ('coaches', 'biography', '{bio_en,bio_es}'),
      ('coaches', 'credentials', '{certifications,badges_en,badges_es}'),
      ('testimonials', 'name', '{author}'),
      ('testimonials', 'quote', '{quote_en,quote_es}'),
      ('impact_figures', 'figure', '{amount}')
    ) made_up (kind, fact, columns), unnest(columns::text[]) name
    where kind = its_kind and item @> '{"is_sample": true}' and item -> name not in ('null', '""', '[]')
      and item -> name = coalesce((select original from private.sample_originals o where o.kind = its_kind and key = its_key), item) -> name
    order by 1
  )
$function$;

CREATE OR REPLACE FUNCTION private.schedule_messages_job()
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  perform cron.schedule('pulso-send-messages', '* * * * *', 'select private.call_edge_function(''send-messages'')');
end $function$;

CREATE OR REPLACE FUNCTION private.searched_members(words text)
 RETURNS SETOF uuid
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
 SET plan_cache_mode TO 'force_custom_plan'
AS $function$
declare
  typed text := private.folded(btrim(left(words, 254)));
  address text := case when typed like '%@%' then private.containing(typed) else substr(private.containing(typed), 2) end;
begin
  return query
  select id from private.matching_members(words)
  union
  select id from public.members where char_length(typed) = 1 and name_key ^@ typed
  union
  select id from public.members where lower(email) like address;
end $function$;

CREATE OR REPLACE FUNCTION private.seat_those_passed_over()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if private.is_pass_required() or not private.is_booking_built_in() then return null; end if;
  perform private.hold_timetable(true);
  perform private.fill_seats(c.id) from public.classes c
  where day >= private.today() and exists (select from public.class_bookings where class_id = c.id and status = 'waiting');
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.sells_classes()
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select exists (select from private.passes_on_sale() where kind <> 'challenge')
$function$;

CREATE OR REPLACE FUNCTION private.settle_appointment(appointment uuid, outcome text, words text DEFAULT ''::text)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  was public.appointments;
  news text;
  facts jsonb;
begin
  select * into was from public.appointments where id = appointment and status <> outcome for update;
  if not found then return; end if;
  update public.appointments set status = outcome, reply = words where id = appointment;
  news := 'appointment-' || case was.status when 'cancelled' then 'restored' else outcome end;
  facts := (private.describe_appointment(appointment) - 'note') || jsonb_build_object('wasConfirmed', was.status = 'accepted');
  insert into public.studio_notices (user_id, kind, facts) values (was.user_id, news, facts);
  perform private.queue_mail(news, was.user_id, appointment, facts, case when outcome = 'cancelled' then 'infinity' else was.starts_at end);
end $function$;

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

CREATE OR REPLACE FUNCTION private.shared_start()
 RETURNS date
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select challenge_starts_on from public.business_rules where private.last_day_to_join(challenge_starts_on) >= private.today()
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
  select 'pass_types', id::text, private.in_language(language, name_en, name_es), to_jsonb(t) from private.passes_on_sale() t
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
  union all
  select 'pages', id::text, private.text_in(language, copy, 'name'), copy from public.live_pages where copy is not null
$function$;

CREATE OR REPLACE FUNCTION private.take_back_passes(refund public.refunds)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  back record;
  stopped uuid[] := '{}';
begin
  for back in
    select p.id, p.kind, p.is_unlimited, r.units,
      r.units_sold = (select sum(units) from public.refund_lines where sale_id = r.sale_id and position = r.position) as is_whole
    from public.refund_lines r join public.passes p on p.sale_id = r.sale_id and p.sale_position = r.position
    where r.refund_id = refund.id order by p.id
  loop
    insert into public.credit_entries (pass_id, change, reason, made_by)
    values (back.id, case when back.is_unlimited then 0 else -back.units end, 'refund', refund.made_by);
    if back.kind = 'month' or back.kind = 'intro' and back.is_whole then
      update public.passes set is_void = true where id = back.id;
    elsif back.is_unlimited then
      -- An intro offer that was partly used ends early instead, since a void one may be bought again.
      update public.passes p set ends_on = private.first_unused_day(p) - 1 where id = back.id;
    end if;
    if back.is_unlimited then stopped := stopped || back.id; end if;
  end loop;
  -- Last, or a freed seat could spend a credit that this refund has paid for.
  perform private.return_credit(seat.class_id, seat.user_id) from unnest(stopped) pass, private.coming_seats(pass) seat;
end $function$;

CREATE OR REPLACE FUNCTION private.tally_refund_lines()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  insert into private.daily_drinks as t (day, drink_id, name, is_pass, refunded, net_cents, untaxed_cents)
  select r.day, l.drink_id, l.name, l.is_pass,
    -- A pass that goes back in parts counts once.
    sum(case when l.is_pass and exists (
      select from public.refund_lines e where e.sale_id = back.sale_id and e.position = back.position and e.refund_id <> back.refund_id
    ) then 0 else back.quantity end), -sum(back.net_cents),
    -coalesce(sum(back.net_cents) filter (where not l.is_taxed), 0)
  from added back,
    lateral (select day from public.refunds where id = back.refund_id offset 0) r,
    lateral (select drink_id, name, is_pass, is_taxed from public.sale_lines where sale_id = back.sale_id and position = back.position offset 0) l
  group by 1, 2, 3, 4
  on conflict (day, drink_id, name) do update set
    refunded = t.refunded + excluded.refunded, net_cents = t.net_cents + excluded.net_cents,
    untaxed_cents = t.untaxed_cents + excluded.untaxed_cents;
  insert into private.daily_choices as t (day, name, refunded, added_cents)
  select r.day, choice -> 'name', sum(back.quantity), -sum(back.quantity * (choice ->> 'priceCents')::bigint)
  from added back,
    lateral (select day from public.refunds where id = back.refund_id offset 0) r,
    lateral (select options from public.sale_lines where sale_id = back.sale_id and position = back.position offset 0) l,
    jsonb_array_elements(l.options) choice
  group by 1, 2
  on conflict (day, name) do update set refunded = t.refunded + excluded.refunded, added_cents = t.added_cents + excluded.added_cents;
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.tally_refunds()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  insert into private.hourly_takings as t
    (day, hour, tender, cashier_id, refunds, refund_cents, untaxed_cents, pass_cents, tax_cents, tip_cents)
  select r.day, extract(hour from r.made_at at time zone (select private.time_zone())), s.tender, s.cashier_id,
    count(*), sum(r.net_cents), -sum(r.untaxed_cents), -sum(r.pass_cents), -sum(r.tax_cents), -sum(r.tip_cents)
  from added r, lateral (select tender, cashier_id from public.sales where id = r.sale_id offset 0) s group by 1, 2, 3, 4
  on conflict (day, hour, tender, cashier_id) do update set
    refunds = t.refunds + excluded.refunds, refund_cents = t.refund_cents + excluded.refund_cents,
    untaxed_cents = t.untaxed_cents + excluded.untaxed_cents, pass_cents = t.pass_cents + excluded.pass_cents,
    tax_cents = t.tax_cents + excluded.tax_cents, tip_cents = t.tip_cents + excluded.tip_cents;
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.tally_sale_lines()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  insert into private.daily_drinks as t (day, drink_id, name, is_pass, last_sold_at, sold, net_cents, untaxed_cents)
  select s.day, l.drink_id, l.name, l.is_pass, max(s.made_at), sum(l.quantity), sum(l.net_cents),
    coalesce(sum(l.net_cents) filter (where not l.is_taxed), 0)
  from added l, lateral (select day, made_at from public.sales where id = l.sale_id offset 0) s group by 1, 2, 3, 4
  on conflict (day, drink_id, name) do update set
    last_sold_at = greatest(t.last_sold_at, excluded.last_sold_at), sold = t.sold + excluded.sold,
    net_cents = t.net_cents + excluded.net_cents, untaxed_cents = t.untaxed_cents + excluded.untaxed_cents;
  insert into private.daily_choices as t (day, name, sold, added_cents)
  select s.day, choice -> 'name', sum(l.quantity), sum(l.quantity * (choice ->> 'priceCents')::bigint)
  from added l, lateral (select day from public.sales where id = l.sale_id offset 0) s, jsonb_array_elements(l.options) choice
  group by 1, 2
  on conflict (day, name) do update set sold = t.sold + excluded.sold, added_cents = t.added_cents + excluded.added_cents;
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
    (day, hour, tender, cashier_id, sales, subtotal_cents, discount_cents, reward_cents, untaxed_cents, pass_cents, tax_cents, tip_cents)
  select day, extract(hour from made_at at time zone (select private.time_zone())), tender, cashier_id,
    count(*), sum(subtotal_cents), sum(discount_cents), sum(reward_cents), sum(untaxed_cents), sum(pass_cents), sum(tax_cents), sum(tip_cents)
  from added group by 1, 2, 3, 4
  on conflict (day, hour, tender, cashier_id) do update set
    sales = t.sales + excluded.sales, subtotal_cents = t.subtotal_cents + excluded.subtotal_cents,
    discount_cents = t.discount_cents + excluded.discount_cents, reward_cents = t.reward_cents + excluded.reward_cents,
    untaxed_cents = t.untaxed_cents + excluded.untaxed_cents, pass_cents = t.pass_cents + excluded.pass_cents,
    tax_cents = t.tax_cents + excluded.tax_cents, tip_cents = t.tip_cents + excluded.tip_cents;
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.tell_member(class uuid, person uuid, news text, reason jsonb DEFAULT NULL::jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  present jsonb := private.class_particulars(class);
  untold jsonb := (select known_as from public.class_bookings where class_id = class and user_id = person);
  earlier public.studio_notices;
  was jsonb;
begin
  update public.class_bookings set known_as = null,
    excused_at = case when news in ('promoted', 'class-restored') or untold -> 'startsAt' <> present -> 'startsAt' then now() else excused_at end
  where class_id = class and user_id = person;
  perform private.mail_class_news(class, person, news, untold, reason);
  with replaced as (delete from public.studio_notices where facts ->> 'classId' = class::text and user_id = person returning *)
  select * into earlier from replaced order by created_at desc limit 1;
  was := coalesce(earlier.facts -> 'was', untold);
  news := private.combined_news(news, earlier.kind, was, present);
  if news is null then return; end if;
  insert into public.studio_notices (user_id, kind, facts) values (person, news, private.class_facts(class) || case
    when news = 'class-cancelled' then jsonb_strip_nulls(jsonb_build_object('reason', reason))
    when was <> present then jsonb_build_object('was', was, 'now', present)
    else '{}'
  end);
end $function$;

CREATE OR REPLACE FUNCTION private.trim_outbox()
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  delete from private.outbox o where created_at < now() - interval '90 days'
    and not (kind = 'pass-running-out' and exists (select from public.passes p where p.id = o.about and private.is_live(p)))
$function$;

CREATE OR REPLACE FUNCTION private.use_static_host(site_url text, build_hook text, project_url text, secret_key text, builds_a_month integer DEFAULT NULL::integer)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  origin constant text := '^(https://[a-z0-9.-]+|http://(127\.0\.0\.1|localhost))(:\d{1,5})?';
  allowance integer := builds_a_month;
begin
  if (site_url ~* (origin || '/?$')) is not true then
    raise 'The site''s address must be one such as https://www.example.com.';
  elsif (build_hook ~* (origin || '/\S+$')) is not true then
    raise 'The build hook must be the whole https address that the static host gave for it.';
  elsif (project_url ~* (origin || '/?$')) is not true then
    raise 'The project''s address must be one such as https://<ref>.supabase.co.';
  elsif (secret_key ~ '^(?!sb_publishable_)\S+$') is not true then
    raise 'The purge of closed accounts needs the project''s secret key.';
  elsif builds_a_month < 1 then
    raise 'The number of builds a month must be 1 or more.';
  end if;

  perform pg_advisory_xact_lock(hashtext('static_host'));
  if to_regnamespace('cron') is null then create extension pg_cron with schema pg_catalog; end if;
  if to_regnamespace('net') is null then create extension pg_net with schema extensions; end if;
  if to_regnamespace('vault') is null then create extension supabase_vault cascade; end if;

  if allowance is null and private.static_host_secret('pulso_build_hook') = build_hook then
    select host.builds_a_month into allowance from private.static_host host;
  end if;
  allowance := coalesce(allowance, case when build_hook like 'https://api.cloudflare.com/%' then 400 else 15 end);

  -- The builds already made still count. All else starts afresh, so this also tries again after giving up.
  insert into private.static_host (site_url, project_url, builds_a_month)
  values (rtrim(site_url, '/'), rtrim(project_url, '/'), allowance)
  on conflict (only_row) do update set
    site_url = excluded.site_url, project_url = excluded.project_url, builds_a_month = excluded.builds_a_month,
    published_revision = null, wanted_revision = null, waiting_since = null, attempts = 0, status_request = null;

  perform private.drop_static_host_jobs();
  perform vault.create_secret(build_hook, 'pulso_build_hook');
  perform vault.create_secret(secret_key, 'pulso_secret_key');
  perform cron.schedule('pulso-rebuild', '* * * * *', 'select private.run_rebuild_job()');
  perform private.schedule_messages_job();
  perform cron.schedule('pulso-purge-accounts', '20 9 * * *', 'select private.run_purge_job()');
  perform cron.schedule('pulso-clean-up', '40 9 * * *', 'select private.run_clean_up_job()');
end $function$;

CREATE OR REPLACE FUNCTION private.waiver_terms()
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object('en', text_en, 'es', text_es) from public.page_wording
  where message = 'booking:waiver.terms' and text_en || text_es <> ''
$function$;

CREATE OR REPLACE FUNCTION private.withdraw_mail(member uuid, subject uuid)
 RETURNS private.outbox
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  unsent private.outbox;
begin
  with withdrawn as (
    update private.outbox set stale_at = now(),
      status = case when status in ('sent', 'dropped') then status else 'dropped' end,
      cause = case when status in ('sent', 'dropped') then cause else 'replaced' end
    where about = subject and member_id = member and stale_at > now() returning *
  )
  select * into unsent from withdrawn where cause = 'replaced' and not is_claimed and not is_handled order by created_at desc limit 1;
  return unsent;
end $function$;

CREATE OR REPLACE FUNCTION private.withdraw_notices()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  delete from public.studio_notices
  where user_id = new.user_id and facts ->> 'classId' = new.class_id::text
    and (kind <> 'class-cancelled' or new.status <> 'class-cancelled');
  -- The people of a cancelled class have just been mailed that news, which must stay.
  perform private.withdraw_mail(new.user_id, new.class_id) where new.status <> 'class-cancelled';
  return null;
end $function$;

CREATE OR REPLACE FUNCTION public.add_member(member_id uuid, details jsonb)
 RETURNS uuid
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.require_role('manager');
  perform private.require_guardian_if_young(private.checked_member(details));
  return private.add_member(member_id, details, 'desk');
end $function$;

CREATE OR REPLACE FUNCTION public.add_member_note(note_id uuid, member uuid, body text)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  me uuid := private.require_role('manager');
  typed text := btrim(body, E' \t\r\n');
begin
  if coalesce(typed, '') = '' then perform private.refuse('missing_note'); end if;
  if char_length(typed) > 2000 then perform private.refuse('note_too_long'); end if;
  -- So that a merge under way cannot leave the note behind.
  perform private.hold_timetable(false);
  insert into private.member_notes (id, member_id, body, written_by) values (note_id, private.require_member(member), typed, me)
  on conflict do nothing;
  perform private.require_same(jsonb_build_object('body', n.body), jsonb_build_object('body', typed))
  from private.member_notes n where id = note_id and n.body is not null;
end $function$;

CREATE OR REPLACE FUNCTION public.adjust_pass(entry_id uuid, pass_id uuid, change integer, seen_left integer, note text)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  pass public.passes;
begin
  perform private.begin_pass_change(note);
  if private.is_entered(entry_id, jsonb_build_object('pass_id', pass_id, 'change', change, 'note', btrim(note))) then return; end if;
  pass := private.changeable_pass(pass_id);
  if pass.is_unlimited or coalesce(change = 0 or change not between -500 and 500, true) then perform private.refuse('bad_adjustment'); end if;
  if private.credits_left(pass.id) is distinct from seen_left then perform private.refuse('pass_changed'); end if;
  insert into public.credit_entries (id, pass_id, change, reason, note, made_by)
  values (entry_id, pass.id, change, 'adjustment', btrim(note), private.me());
  perform private.use_new_credit(pass.member_id);
end $function$;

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

CREATE OR REPLACE FUNCTION public.cancel_appointment(appointment_id uuid)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  me uuid := private.require_role('customer');
  was public.appointments;
begin
  perform private.keep_cancelled(id) from public.appointments where id = appointment_id and user_id = me;
  select * into was from public.appointments where id = appointment_id and user_id = me and status in ('requested', 'accepted') for update;
  if not found then return; end if;
  if was.starts_at <= now() then perform private.refuse('appointment_started'); end if;
  update public.appointments set status = 'cancelled' where id = was.id;
  -- It takes back the calendar event that came with the coach's answer.
  perform private.queue_mail(
    'appointment-withdrawn', me, was.id, (private.describe_appointment(was.id) - 'note') || '{"reply": "", "wasConfirmed": true}', was.starts_at)
  where was.status = 'accepted';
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
  seat public.class_bookings;
begin
  -- It changes the records of whoever is promoted too, so two at once could each wait for the other's.
  perform private.hold_timetable(true);
  delete from private.closed_bookings owed where owed.class_id = cancel_booking.class_id and owed.user_id = member;
  if coalesce(private.place_in(class_id, member) ->> 'status' not in ('booked', 'waiting'), true) then
    return private.place_in(class_id, member);
  end if;
  class := private.lock_class(class_id);
  if class.starts_at <= now() then perform private.refuse('class_started'); end if;
  select * into seat from public.class_bookings b where b.class_id = class.id and b.user_id = member;
  if only_if_waiting and seat.status = 'booked' then perform private.refuse('seat_given'); end if;
  update public.class_bookings b
  set attendance = null, status = case
    when b.status = 'booked' and now() > private.cancel_by_for(member, class) then 'cancelled-late' else 'cancelled'
  end::public.booking_status
  where b.class_id = class.id and b.user_id = member and b.status in ('booked', 'waiting');
  perform private.confirm_cancellation(seat);
  perform private.fill_seats(class.id);
  return private.place_in(class.id, member);
end $function$;

CREATE OR REPLACE FUNCTION public.cancel_class(class_id uuid, and_following boolean DEFAULT false, reason_en text DEFAULT ''::text, reason_es text DEFAULT ''::text)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  class private.stored_classes;
  reason jsonb;
begin
  perform private.require_role('manager');
  reason := private.managers_words(reason_en, reason_es, 500);
  class := private.lock_upcoming_class(class_id);
  -- With no week left to cancel, another reason would reach nobody.
  if class.is_cancelled and not exists (
    select from private.runs_of(class.series_id) where and_following and coalesce(last_day >= greatest(first_day, class.series_day), true)
  ) and exists (
    select from private.outbox where about = class.id and kind = 'class-cancelled' and stale_at > now() and facts -> 'reason' <> reason
  ) then
    perform private.refuse('already_cancelled');
  end if;
  if and_following then
    perform private.end_series(id, class.series_day, reason) from private.runs_of(class.series_id) order by first_day;
  end if;
  perform private.call_off_class(class.id, reason);
end $function$;

CREATE OR REPLACE FUNCTION public.claim_messages(delivery text, batch_size integer DEFAULT 20, lease_seconds integer DEFAULT 300, skips_examples boolean DEFAULT false)
 RETURNS jsonb
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
 SET jit TO 'off'
AS $function$
declare
  message private.outbox;
  claimed jsonb := '[]';
begin
  perform private.hold_timetable(false);
  if pg_try_advisory_xact_lock(hashtext('outbox')) then
    insert into private.mail_sender as was (delivery, seen_at) values (claim_messages.delivery, now())
    on conflict (only_row) do update set delivery = excluded.delivery, seen_at = excluded.seen_at
    where was.delivery <> excluded.delivery or was.seen_at < now() - interval '1 minute';
    perform private.queue_reminders(), private.queue_pass_warnings() where private.is_booking_built_in();
  end if;
  -- The bound keeps a long backlog of stale messages within a statement's time.
  for turn in 1..500 loop
    exit when jsonb_array_length(claimed) >= least(batch_size, 100);
    select * into message from private.outbox where status = 'waiting' and next_try_at <= now()
    order by kind = 'invitation', next_try_at, created_at limit 1 for update skip locked;
    exit when not found;
    message := private.claim_message(message, delivery, make_interval(secs => greatest(lease_seconds, 1)), skips_examples);
    if message.is_claimed then claimed := claimed || private.describe_to_sender(message); end if;
  end loop;
  return private.letterhead() || jsonb_build_object('messages', claimed);
end $function$;

CREATE OR REPLACE FUNCTION public.class_audience(class_id uuid, and_following boolean DEFAULT false)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  class private.stored_classes;
begin
  perform private.require_role('manager');
  class := private.find_class(class_id);
  return (
    select jsonb_build_object(
      'delivery', private.mail_delivery(), 'mailed', count(*) filter (where address <> ''),
      'unreachable', coalesce(jsonb_agg(private.describe_reader(member) order by private.person_name(member, 'office')) filter (where address = ''), '[]'))
    from (
      select distinct member from private.stored_classes c, private.people_in(c.id) member
      where c.id = class.id or and_following and c.series_id in (select id from private.runs_of(class.series_id))
        and c.series_day >= class.series_day and c.starts_at > now() and not c.is_off
    ) people, private.address_of(member) address
  );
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
  children uuid[] := array(select id from public.members where guardian_id = me);
begin
  perform private.require_span(from_day, to_day);
  perform private.require_built_in();
  return jsonb_build_object(
    'classes', (
      select coalesce(jsonb_agg(
        private.describe_class_to(me, c) || case when children = '{}' then '{}' else private.children_in(c.id, children) end
        order by c.starts_at, c.id
      ), '[]')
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

CREATE OR REPLACE FUNCTION public.delete_challenge(challenge uuid)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  member uuid := private.require_role('customer');
  round public.challenges;
begin
  perform private.hold_timetable(true);
  select * into round from public.challenges where id = challenge and user_id = member for update;
  if not found then return; end if;
  perform public.remove_challenge_photo(id) from public.challenge_photos where challenge_id = challenge;
  if round.pass_id is not null and round.starts_on > private.today() then
    insert into public.credit_entries (pass_id, change, reason) values (round.pass_id, 1, 'challenge');
  end if;
  delete from public.challenges where id = challenge;
end $function$;

CREATE OR REPLACE FUNCTION public.delete_member_note(note_id uuid)
 RETURNS void
 LANGUAGE sql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.require_role('manager');
  update private.member_notes set body = null, written_by = null where id = note_id;
$function$;

CREATE OR REPLACE FUNCTION public.describe_members(ids uuid[])
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.require_role('manager');
  if cardinality(ids) > 200 then perform private.refuse('too_many_members'); end if;
  return private.describe_members(ids);
end $function$;

CREATE OR REPLACE FUNCTION public.desk_check_in(class_id uuid, member_id uuid, is_here boolean DEFAULT true)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  class private.stored_classes := private.hold_desk_class(class_id, member_id, false);
begin
  perform private.require_seat(class.id, member_id);
  if class.day > private.today() then perform private.refuse('too_early_to_mark'); end if;
  update public.class_bookings b set attendance = case when is_here then 'present' else nullif(attendance, 'present') end
  where b.class_id = class.id and b.user_id = member_id;
  -- A pass that was bought while they were marked absent has not paid for this seat.
  if is_here then perform private.cover_seat(class.id, member_id); end if;
end $function$;

CREATE OR REPLACE FUNCTION public.desk_checkout(class_id uuid, member_id uuid)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  class private.stored_classes := private.desk_class(class_id);
begin
  perform private.require_seat(class.id, member_id);
  return jsonb_build_object(
    'offers', (
      select coalesce(jsonb_agg(private.describe_pass_type(t) || jsonb_build_object(
        'totalCents', ((private.price_order(private.desk_cart(member_id, t), 'till', 0)).sale).total_cents
      ) order by t.position, t.price_cents, t.id), '[]')
      from private.offers_for(member_id, class) t
    ),
    'isDrawerOpen', exists (select from public.drawers where closed_at is null),
    'hasEmail', (select email <> '' from public.members where id = private.head_of(member_id))
  );
end $function$;

CREATE OR REPLACE FUNCTION public.desk_day(on_day date DEFAULT NULL::date)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
 SET jit TO 'off'
AS $function$
declare
  shown date := coalesce(on_day, private.today());
begin
  perform private.require_desk();
  perform private.require_span(shown, shown);
  perform private.require_desk_day(shown);
  return jsonb_build_object('day', shown, 'isToday', shown = private.today(), 'waiverTerms', private.waiver_terms(), 'classes', (
    select coalesce(jsonb_agg(private.describe_class(c) || jsonb_build_object(
      'coach', (select jsonb_build_object('id', id, 'name', name) from public.coaches where id = c.teacher_id),
      'present', (select count(*) from public.class_bookings where class_id = c.id and attendance = 'present')
    ) order by c.starts_at, c.id), '[]')
    from private.timetable(shown, shown) c
    where (select private.has_role('barista')) or c.teacher_id = (select private.my_coach_id())
  ));
end $function$;

CREATE OR REPLACE FUNCTION public.desk_register(class_id uuid, member_id uuid, details jsonb, new_guardian jsonb DEFAULT NULL::jsonb)
 RETURNS uuid
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.desk_class(class_id);
  if new_guardian is not null then
    details := details || jsonb_build_object('guardian_id', private.add_member(
      coalesce((select guardian_id from public.members where id = member_id), gen_random_uuid()), new_guardian - 'guardian_id', 'desk'
    ));
  elsif details ->> 'guardian_id' is not null and not private.is_active_member((details ->> 'guardian_id')::uuid) then
    perform private.refuse('member_gone');
  end if;
  return private.add_member(member_id, details, 'desk');
end $function$;

CREATE OR REPLACE FUNCTION public.desk_remove(class_id uuid, member_id uuid, seen jsonb DEFAULT '{}'::jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  class private.stored_classes := private.hold_desk_class(class_id, member_id, true);
  seat public.class_bookings;
  is_late boolean;
begin
  select * into seat from public.class_bookings b where b.class_id = class.id and b.user_id = member_id and status in ('booked', 'waiting');
  if not found then return; end if;
  is_late := private.is_late_to_remove(seat, class);
  if not jsonb_build_object('status', seat.status, 'attendance', seat.attendance, 'isLateToRemove', is_late) @> seen then
    perform private.refuse('place_changed');
  end if;
  update public.class_bookings b
  set attendance = null, status = case when is_late then 'cancelled-late' else 'cancelled' end::public.booking_status
  where b.class_id = class.id and b.user_id = member_id;
  if class.starts_at > now() then perform private.mail_lost_place('removed', seat); end if;
  perform private.fill_seats(class.id);
end $function$;

CREATE OR REPLACE FUNCTION public.desk_roster(class_id uuid)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  class private.stored_classes := private.desk_class(class_id);
begin
  return (
    select coalesce(jsonb_agg(private.desk_person(m) || jsonb_build_object(
      'status', b.status, 'attendance', b.attendance, 'isNew', private.is_first_class(b), 'hasWaiver', private.has_waiver(m.id),
      'language', (select language from public.members where id = coalesce(m.guardian_id, m.id)),
      'pass', (select private.describe_pass(p) from public.passes p where id = b.pass_id),
      'owes', private.owes_for(b), 'isLateToRemove', private.is_late_to_remove(b, class)
    ) order by b.status, b.turn), '[]')
    from public.class_bookings b join public.members m on m.id = b.user_id
    where b.class_id = class.id and b.status in ('booked', 'waiting')
  );
end $function$;

CREATE OR REPLACE FUNCTION public.desk_search(class_id uuid, search text)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.desk_class(class_id);
  return (
    with matches as (
      select id from private.matching_members(search, 200) m
      where deactivated_at is null order by last_name, first_name, id limit 12
    )
    select coalesce(jsonb_agg(private.desk_person(m) order by m.guardian_id is not null, m.last_name, m.first_name, m.id), '[]')
    from public.members m
    where m.id = any (array(select unnest(private.household_of(id)) from matches)) and private.is_active_member(m.id)
  );
end $function$;

CREATE OR REPLACE FUNCTION public.desk_seat(class_id uuid, member_id uuid, checks_in boolean DEFAULT false, will_wait boolean DEFAULT false, in_place_of uuid DEFAULT NULL::uuid)
 RETURNS jsonb
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  class private.stored_classes := private.hold_desk_class(class_id, member_id, in_place_of is not null);
  had text := coalesce(private.place_in(class.id, member_id) ->> 'status', 'none');
begin
  if not private.is_active_member(member_id) then perform private.refuse('member_gone'); end if;
  if class.is_off then perform private.refuse('class_cancelled'); end if;
  if had not in ('booked', 'waiting') and private.is_member_busy(member_id, class.starts_at, class.ends_at) then
    perform private.refuse('double_booking');
  end if;

  if had <> 'booked' then
    if private.head_count(class.id, 'booked') >= class.capacity then
      if in_place_of is not null then
        perform private.release_unused_seat(class, in_place_of);
      elsif will_wait then
        if had <> 'waiting' then perform private.give_place(class.id, member_id, 'waiting'); end if;
        return private.place_in(class.id, member_id);
      else
        perform private.refuse('class_full');
      end if;
    end if;
    perform private.give_place(class.id, member_id, 'booked');
    -- Adding and removing someone must not forgive their late cancellation.
    update public.class_bookings b set is_from_desk = had <> 'cancelled-late' where b.class_id = class.id and b.user_id = member_id;
  end if;
  if checks_in then perform public.desk_check_in(class.id, member_id); end if;
  return private.place_in(class.id, member_id);
end $function$;

CREATE OR REPLACE FUNCTION public.desk_sign_waiver(class_id uuid, member_id uuid, seen_terms jsonb DEFAULT NULL::jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.hold_desk_class(class_id, member_id, false);
  perform private.require_seat(class_id, member_id);
  if private.has_waiver(member_id) then return; end if;
  if private.waiver_terms() is distinct from nullif(seen_terms, 'null') then perform private.refuse('terms_changed'); end if;
  perform private.sign_waiver(member_id, private.me());
end $function$;

CREATE OR REPLACE FUNCTION public.desk_take_payment(sale_id uuid, class_id uuid, member_id uuid, payment jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  class private.stored_classes := private.hold_desk_class(class_id, member_id, true);
  seat public.class_bookings := private.require_seat(class.id, member_id);
  offer public.pass_types := (select t from private.offers_for(member_id, class) t where id = (payment ->> 'passTypeId')::uuid);
  paid_by text := case when payment ->> 'totalCents' = '0' then 'card' else payment ->> 'tender' end;
  cash integer := case when paid_by = 'cash' then payment ->> 'cashCents' end;
begin
  if exists (select from public.sales where id = sale_id) then
    perform from public.sales s join public.sale_lines l on l.sale_id = s.id
    where s.id = desk_take_payment.sale_id and s.cashier_id = private.me() and s.member_id = private.head_of(desk_take_payment.member_id)
      and l.drink_id::text = payment ->> 'passTypeId' and s.tender::text = paid_by and s.cash_cents is not distinct from cash;
    if not found or seat.pass_id is null then perform private.refuse('already_saved'); end if;
  elsif seat.pass_id is not null then
    perform private.refuse('already_paid');
  elsif seat.attendance = 'absent' then
    perform private.refuse('marked_absent');
  elsif offer.id is null then
    perform private.refuse('pass_does_not_cover');
  else
    perform private.record_sale(sale_id, private.desk_cart(member_id, offer) || jsonb_strip_nulls(jsonb_build_object(
      'classId', class.id, 'totalCents', payment -> 'totalCents', 'tender', paid_by, 'cashCents', cash
    )), private.me());
  end if;
  return (
    select jsonb_build_object('id', id, 'number', number, 'totalCents', total_cents, 'changeCents', cash_cents - total_cents)
    from public.sales where id = sale_id
  );
end $function$;

CREATE OR REPLACE FUNCTION public.email_receipt(request_id uuid, sale_id uuid, address text DEFAULT NULL::text, language text DEFAULT NULL::text)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  me uuid := private.require_role('customer');
  sale public.sales := (select s from public.sales s where id = sale_id);
  is_given boolean := coalesce(btrim(address) <> '', false);
  mailbox text;
begin
  if sale.id is null then perform private.refuse('no_such_sale'); end if;
  if not coalesce(
    private.has_role('manager')
    or sale.day = private.today() and (private.has_role('barista') or private.is_staff() and sale.cashier_id = me)
    or not is_given and private.head_of(sale.member_id) = me, false
  ) then
    raise insufficient_privilege using message = 'not_allowed';
  end if;
  mailbox := case when is_given then private.consent_contact('email', address) else private.address_of(sale.member_id) end;
  if mailbox = '' then perform private.refuse('no_address'); end if;
  if private.is_undeliverable(mailbox) then perform private.refuse('invalid_email'); end if;

  -- Requests take turns, so the limits hold and a repeat finds its first try.
  perform pg_advisory_xact_lock(hashtext('receipts'));
  perform private.require_same(
    jsonb_build_object('saleId', o.about, 'address', o.address), jsonb_build_object('saleId', sale.id, 'address', mailbox))
  from private.outbox o where o.id = request_id;
  if found then return; end if;
  if (select count(*) >= 5 from private.outbox where about = sale.id) or (
    select count(*) filter (where o.address = mailbox) >= 20 or is_given and count(*) filter (where is_address_given) >= 500
    from private.outbox o where kind = 'receipt' and created_at > now() - interval '1 day'
  ) then
    perform private.refuse('too_many_receipts');
  end if;
  insert into private.outbox (id, kind, member_id, about, facts, address, is_address_given, language)
  values (request_id, 'receipt', sale.member_id, sale.id, private.purchase(sale), mailbox, is_given, language);
end $function$;

CREATE OR REPLACE FUNCTION public.erase_member(member uuid, seen jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.require_role('manager');
  perform private.hold_timetable(true);
  if private.current_member(member) is null then return; end if;
  perform private.lock_record(member);
  perform private.take_till_turn();
  if private.holdings(member) is distinct from seen then perform private.refuse('member_changed'); end if;
  delete from public.members where id = member;
end $function$;

CREATE OR REPLACE FUNCTION public.export_my_data()
 RETURNS jsonb
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare caller uuid := private.require_role('customer');
begin
  return jsonb_build_object(
    'exported_at', now(),
    'profile', private.export_profile(caller),
    'cafe', private.export_cafe(caller),
    'challenge', private.export_challenge(caller),
    'consent', private.export_consent(caller),
    'mail', private.export_mail(caller),
    'media', private.export_media(caller),
    'member', private.export_member(caller),
    'messages', private.export_messages(caller),
    'studio', private.export_studio(caller),
    'team', private.export_team(caller),
    'time', private.export_time(caller)
  );
end $function$;

CREATE OR REPLACE FUNCTION public.extend_pass(entry_id uuid, pass_id uuid, last_day date, seen_last_day date, note text)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  pass public.passes;
begin
  perform private.begin_pass_change(note);
  if private.is_entered(entry_id, jsonb_build_object('pass_id', pass_id, 'ends_on', last_day, 'note', btrim(note))) then return; end if;
  pass := private.changeable_pass(pass_id);
  if pass.ends_on is distinct from seen_last_day then perform private.refuse('pass_changed'); end if;
  if (last_day > pass.ends_on and last_day between private.today() and private.today() + 1830) is not true then
    perform private.refuse('bad_extension');
  end if;
  perform private.lengthen_pass(pass, last_day - pass.ends_on, btrim(note), entry_id);
  perform private.use_new_credit(pass.member_id);
end $function$;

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
      select m from private.matching_members(search, 200) m where deactivated_at is null and guardian_id is null and id <> caller
      order by coalesce(nullif(display_name, ''), first_name || ' ' || last_name), id limit 12
    ) matches
  );
end $function$;

CREATE OR REPLACE FUNCTION public.give_pass(pass_id uuid, member_id uuid, pass_type_id uuid, note text)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  offer public.pass_types;
begin
  perform private.begin_pass_change(note);
  perform private.require_same(
    jsonb_build_object('passTypeId', p.pass_type_id, 'note', e.note),
    jsonb_build_object('passTypeId', give_pass.pass_type_id, 'note', btrim(give_pass.note))
  ) from public.passes p join public.credit_entries e on e.pass_id = p.id and e.reason = 'gift' where p.id = give_pass.pass_id;
  if found then return; end if;
  select * into offer from private.passes_to_give() where id = pass_type_id;
  if not found then perform private.refuse('offer_gone'); end if;
  if not private.is_active_member(member_id) then perform private.refuse('member_gone'); end if;
  perform private.grant_pass(member_id, offer, private.today(), note => btrim(note), pass => pass_id);
  perform private.use_new_credit(member_id);
end $function$;

CREATE OR REPLACE FUNCTION public.import_members(people jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
 SET enable_seqscan TO 'off'
 SET jit TO 'off'
AS $function$
declare
  person jsonb;
begin
  perform private.require_import_batch(people);
  perform private.hold_timetable(true);
  for person in select jsonb_array_elements(people) loop
    perform private.import_person(person);
  end loop;
end $function$;

CREATE OR REPLACE FUNCTION public.installation_report()
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  return jsonb_build_object(
    'migrations', array(select version from supabase_migrations.schema_migrations order by version),
    'admins', (
      select count(*) from public.user_roles r join public.profiles p on p.id = r.user_id
      where r.role = 'admin' and p.deactivated_at is null
    ),
    -- Two nights past the 90 days that the privacy policy promises.
    'overduePurges', (select count(*) from public.profiles where closed_at < now() - interval '92 days'),
    'outbox', (
      select jsonb_build_object(
        'delivery', (select delivery from private.mail_sender),
        -- A long queue is no fault while a sender is at work on it.
        'unattended', count(*) filter (where next_try_at < now() - interval '10 minutes'
          and not exists (select from private.mail_sender where seen_at > now() - interval '10 minutes')),
        'retrying', count(*) filter (where error is not null and attempts > 1),
        'lastError', (array_agg(error order by next_try_at desc) filter (where error is not null))[1])
      from private.outbox where status = 'waiting'
    ),
    'staticHost', private.static_host_report(),
    'tables', (
      select jsonb_agg(jsonb_build_object(
        'name', c.oid::regclass::text,
        'lacksRowSecurity', c.relkind in ('r', 'p') and not c.relrowsecurity,
        'isOpenToVisitors', has_any_column_privilege('anon', c.oid, 'select, insert, update')
          or has_table_privilege('anon', c.oid, 'delete')
      ) order by c.relname)
      from pg_catalog.pg_class c
      where c.relnamespace in ('public'::regnamespace, 'private'::regnamespace) and c.relkind in ('r', 'p', 'v', 'm')
    ),
    'visitorFunctions', array(
      select proname from pg_catalog.pg_proc
      where pronamespace = 'public'::regnamespace and has_function_privilege('anon', oid, 'execute')
        and prorettype not in ('trigger'::regtype, 'event_trigger'::regtype)
      order by proname
    ),
    'buckets', (
      select jsonb_agg(jsonb_build_object(
        'id', b.id, 'isPublic', b.public, 'someFile', (select name from storage.objects where bucket_id = b.id limit 1)
      ) order by b.id)
      from storage.buckets b
    ),
    'visitorStoragePolicies', (
      select count(*) from pg_catalog.pg_policies
      where schemaname = 'storage' and tablename = 'objects' and permissive = 'PERMISSIVE' and roles && '{anon,public}'
    )
  );
end $function$;

CREATE OR REPLACE FUNCTION public.invite_member(member uuid)
 RETURNS boolean
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.require_role('manager');
  perform from public.members where id = private.require_member(member) and account_id is null and guardian_id is null and email <> '';
  if not found then perform private.refuse('cannot_invite'); end if;
  return private.invite_member(private.current_member(member));
end $function$;

CREATE OR REPLACE FUNCTION public.join_challenge(challenge uuid, first_day date, goal text, unit text)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  member uuid := private.require_role('customer');
begin
  -- Two tabs joining at once take turns here, as do a refund of the entry and a change of the terms.
  perform private.hold_timetable(true);
  perform private.require_same(
    jsonb_build_object('startsOn', c.starts_on, 'goal', c.goal), jsonb_build_object('startsOn', first_day, 'goal', btrim(join_challenge.goal))
  )
  from public.challenges c where id = challenge and user_id = member;
  if found then return; end if;
  if private.shared_start() is not null then
    perform private.refuse('start_is_shared') where first_day is distinct from private.shared_start();
  elsif first_day is null or first_day not between private.today() and private.today() + 30 then
    perform private.refuse('start_out_of_range');
  end if;
  -- A round that ends today leaves room to line up the next.
  perform private.refuse(case when starts_on + 20 < private.today() then 'rounds_overlap' else 'already_enrolled' end)
  from public.challenges where user_id = member and (starts_on + 20 > private.today() or starts_on + 20 >= first_day)
  order by starts_on desc;
  insert into public.challenges (id, user_id, starts_on, goal, weight_unit, pass_id)
  values (challenge, member, first_day, btrim(goal), unit, private.pay_for_round(member));
end $function$;

CREATE OR REPLACE FUNCTION public.keep_members_apart(one uuid, other uuid)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.require_role('manager');
  perform private.hold_timetable(false);
  perform private.keep_apart(private.require_unmerged(one), private.require_unmerged(other)) where one <> other;
end $function$;

CREATE OR REPLACE FUNCTION public.list_member_ids(words text DEFAULT ''::text, only_those text DEFAULT 'all'::text)
 RETURNS uuid[]
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.require_role('manager');
  select private.listed_members(words, only_those);
$function$;

CREATE OR REPLACE FUNCTION public.list_members(words text DEFAULT ''::text, only_those text DEFAULT 'all'::text, page integer DEFAULT 1)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  ids uuid[];
begin
  perform private.require_role('manager');
  ids := private.listed_members(words, only_those);
  return jsonb_build_object(
    'total', cardinality(ids),
    'members', private.describe_members(array(select unnest(ids) offset (greatest(page, 1) - 1) * 25::bigint limit 25))
  );
end $function$;

CREATE OR REPLACE FUNCTION public.list_outbox(list text DEFAULT NULL::text, words text DEFAULT ''::text, page integer DEFAULT 1)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
 SET jit TO 'off'
 SET plan_cache_mode TO 'force_custom_plan'
AS $function$
declare
  pattern text := private.containing(btrim(left(coalesce(words, ''), 200)));
begin
  perform private.require_role('manager');
  return (
    with named as (select id from private.matching_members(words)),
    matching as (
      select id, created_at from private.outbox o
      where case list
        when 'attention' then status in ('failed', 'unreachable') and private.needs_attention(o)
        when 'unsent' then status in ('failed', 'unreachable', 'dropped')
        else list is null or status = list
      end and (
        pattern = '%%' or member_id in (table named union all select id from public.members where guardian_id in (table named))
        or lower(address) like pattern
        or about in (
          select id from public.classes where day >= private.today() - 91 and private.folded(name_en || ' ' || name_es) like pattern)
      )
    )
    select jsonb_build_object(
      'total', (select count(*) from matching),
      'messages', coalesce(jsonb_agg(private.describe_to_manager(o) order by o.created_at desc, o.id), '[]'),
      'needAttention', public.outbox_waiting() -> 'waiting', 'delivery', private.mail_delivery(), 'senderSeenAt', (select seen_at from private.mail_sender))
    from (select id from matching order by created_at desc, id limit 20 offset (greatest(page, 1) - 1) * 20::bigint) shown
    join private.outbox o using (id)
  );
end $function$;

CREATE OR REPLACE FUNCTION public.mark_mail_handled(message_id uuid)
 RETURNS void
 LANGUAGE sql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.require_role('manager');
  update private.outbox set is_handled = true where id = message_id and status in ('failed', 'unreachable');
$function$;

CREATE OR REPLACE FUNCTION public.member_credit_entries(member_id uuid, page integer DEFAULT 1)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.require_role('manager');
  return (
    with entries as (
      select e.*, p.name as pass_name,
        case when not p.is_unlimited then sum(change) over (partition by pass_id order by made_at, e.id) end as balance
      from public.passes p join public.credit_entries e on e.pass_id = p.id
      where p.member_id = member_credit_entries.member_id and private.is_kind_in_use(p.kind)
    )
    select jsonb_build_object('total', (select count(*) from entries), 'entries', coalesce(jsonb_agg(jsonb_build_object(
      'id', e.id, 'madeAt', made_at, 'madeBy', private.person_name(made_by, 'office'), 'pass', pass_name,
      'reason', reason, 'change', change, 'balance', balance, 'endsOn', ends_on, 'note', note,
      'class', (select jsonb_build_object('name', private.in_both(name_en, name_es), 'day', day) from public.classes where id = e.class_id),
      'seated', private.person_name(nullif(seated_id, member_credit_entries.member_id), 'office')
    ) order by made_at desc, e.id desc), '[]'))
    from (select * from entries order by made_at desc, id desc limit 20 offset (greatest(page, 1) - 1) * 20::bigint) e
  );
end $function$;

CREATE OR REPLACE FUNCTION public.member_data(member uuid)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.require_role('manager');
  member := private.require_member(member);
  return private.whole_member_file(member) || jsonb_build_object(
    'exportedAt', now(), 'children', private.childrens_files(member), 'messages', private.export_mail(member) -> 'messages'
  );
end $function$;

CREATE OR REPLACE FUNCTION public.member_passes(member_id uuid)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.require_role('manager');
  return jsonb_build_object(
    'today', private.today(),
    'passes', (
      select coalesce(jsonb_agg(private.describe_pass(p) || jsonb_build_object(
        'isVoid', is_void, 'isSold', sale_id is not null,
        'programNames', array(
          select private.in_both(name_en, name_es) from public.programs where slug = any (p.programs) order by position)
      ) order by created_at desc), '[]')
      from public.passes p where p.member_id = member_passes.member_id and private.is_kind_in_use(kind)
    ),
    'offers', (
      select coalesce(jsonb_agg(private.describe_pass_type(t) order by is_hidden, position, id), '[]') from private.passes_to_give() t
    )
  );
end $function$;

CREATE OR REPLACE FUNCTION public.member_purchases(member uuid, page integer DEFAULT 1)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.require_role('manager');
  member := private.current_member(member);
  return jsonb_build_object('total', (select count(*) from public.sales where member_id = member), 'purchases', array(
    select jsonb_build_object(
      'id', id, 'number', number, 'madeAt', made_at, 'totalCents', total_cents, 'points', points_earned - points_spent,
      'refundedCents', (select coalesce(sum(total_cents), 0) from public.refunds where sale_id = shown.id),
      'lines', array(
        select jsonb_build_object('name', name, 'quantity', quantity) from public.sale_lines where sale_id = shown.id order by position
      )
    ) from (
      select * from public.sales where member_id = member order by number desc offset (greatest(page, 1) - 1) * 10::bigint limit 10
    ) shown
  ));
end $function$;

CREATE OR REPLACE FUNCTION public.member_record(member uuid)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
 SET jit TO 'off'
AS $function$
begin
  perform private.require_role('manager');
  member := private.current_member(member);
  return (
    select private.describe_member(m) || jsonb_build_object(
      'holds', private.holdings(member),
      'children', private.describe_members((private.household_of(member))[2:]),
      'waiver', (
        select jsonb_build_object('acceptedAt', accepted_at, 'guardianName', guardian_name, 'takenBy', private.person_name(taken_by, 'office'))
        from public.waivers where user_id = member
      ),
      'notes', array(
        select jsonb_build_object('id', id, 'body', body, 'writtenBy', private.person_name(written_by, 'office'), 'writtenAt', written_at)
        from private.member_notes where member_id = member and body is not null order by written_at desc
      ),
      'duplicates', array(
        select private.describe_member(other) || jsonb_build_object('shared', pairs.shared)
        from (
          select other_id, array_agg(shared order by shared) as shared from private.possible_duplicates where member_id = member group by other_id
        ) pairs join public.members other on other.id = other_id
        order by cardinality(pairs.shared) desc, other.name_key, other.id
      )
    ) from public.members m where id = member
  );
end $function$;

CREATE OR REPLACE FUNCTION public.member_visits(member uuid, page integer DEFAULT 1)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.require_role('manager');
  member := private.current_member(member);
  return jsonb_build_object('total', (select count(*) from public.class_bookings where user_id = member), 'visits', array(
    select private.class_facts(class_id) || jsonb_build_object(
      'status', status, 'attendance', attendance, 'paidWith', (select name from public.passes where id = pass_id)
    ) from (
      select b.* from public.class_bookings b join public.classes c on c.id = b.class_id where b.user_id = member
      order by c.day desc, c.start_time desc, c.id offset (greatest(page, 1) - 1) * 10::bigint limit 10
    ) shown
  ));
end $function$;

CREATE OR REPLACE FUNCTION public.merge_members(kept uuid, dropped uuid)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.require_role('manager');
  perform private.hold_timetable(true);
  if private.require_member(kept) = private.require_member(dropped) then return; end if;
  perform private.merge_members(private.require_unmerged(kept), private.require_unmerged(dropped));
end $function$;

CREATE OR REPLACE FUNCTION public.my_challenges()
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  member uuid := private.require_role('customer');
begin
  return jsonb_build_object(
    'today', private.today(), 'rounds', private.export_challenge(member), 'terms', private.challenge_terms(),
    'hasEntry', private.challenge_pass(member) is not null,
    'paidRounds', array(select id from public.challenges where user_id = member and pass_id is not null)
  );
end $function$;

CREATE OR REPLACE FUNCTION public.my_places_in(class_id uuid)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  people uuid[] := private.my_people(true);
  class private.stored_classes := private.find_class(class_id);
begin
  return (
    select jsonb_agg(jsonb_build_object(
      'place', private.place_in(class.id, person), 'cancelBy', private.cancel_by_for(person, class),
      'hasWaiver', private.has_waiver(person), 'wouldPay', case when pass.id is not null then private.describe_pass(pass) end
    ) || private.child_label(person) order by nth)
    from unnest(people) with ordinality household (person, nth), private.pass_for(person, class.program, class.day) pass
  );
end $function$;

CREATE OR REPLACE FUNCTION public.outbox_waiting()
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.require_role('manager');
  select jsonb_build_object('waiting', count(*)) from private.outbox o where status in ('failed', 'unreachable') and private.needs_attention(o);
$function$;

CREATE OR REPLACE FUNCTION public.preview_member_import(people jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
 SET enable_seqscan TO 'off'
 SET jit TO 'off'
AS $function$
begin
  perform private.require_import_batch(people);
  return (
    with recognised as materialized (
      select person, place, private.recognised_member(person) as member from jsonb_array_elements(people) with ordinality listed (person, place)
    )
    select coalesce(jsonb_agg(jsonb_build_object(
      'member', (select private.describe_for_import(m, person) from public.members m where id = member),
      'lookalikes', array(select private.describe_for_import(m, person) from private.import_lookalikes(person) m where member is null)
    ) order by place), '[]')
    from recognised
  );
end $function$;

CREATE OR REPLACE FUNCTION public.purge_old_messages()
 RETURNS void
 LANGUAGE sql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
  delete from private.contact_messages where sent_at <= now() - interval '2 years';
  delete from private.contact_attempts where made_at <= now() - interval '1 day';
  select private.trim_outbox();
$function$;

CREATE OR REPLACE FUNCTION public.refund_offers(sale_id uuid)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.require_role('manager');
  return (
    select coalesce(jsonb_agg(jsonb_build_object(
      'position', l.position, 'unit', offer.unit, 'units', offer.units, 'unitsSold', offer.units_sold,
      'totalCents', offer.net_cents + offer.tax_cents,
      'addedCredits', case when p.is_unlimited or p.is_void then 0 else private.credits_left(p.id) - offer.units end,
      'isErased', p.id is null, 'hasEnded', coalesce(p.ends_on < private.today(), false),
      'seats', array(
        select jsonb_build_object(
          'name', private.in_both(c.name_en, c.name_es), 'startsAt', c.starts_at, 'member', private.person_name(b.user_id, 'till'))
        from private.coming_seats(p.id) b join private.stored_classes c on c.id = b.class_id
        where b.status = 'booked' order by c.starts_at, b.turn
      )
    ) order by l.position), '[]')
    from public.sale_lines l cross join private.refund_offer(l) offer
    left join public.passes p on p.sale_id = l.sale_id and p.sale_position = l.position
    where l.sale_id = refund_offers.sale_id and l.is_pass
  );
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
  has_passes boolean := exists (select from public.sale_lines l where l.sale_id = refund_sale.sale_id and l.is_pass);
begin
  -- No booking may spend a credit while it is being paid back, and the timetable is always held before the till.
  if has_passes then perform private.hold_timetable(true); end if;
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
  select coalesce(sum(back.net_cents) filter (where not l.is_taxed), 0), coalesce(sum(back.net_cents) filter (where l.is_pass), 0)
  into refund.untaxed_cents, refund.pass_cents
  from unnest(lines) back join public.sale_lines l on l.sale_id = sale.id and l.position = back.position;
  refund.total_cents := refund.net_cents + refund.tax_cents + refund.tip_cents;
  if sale.tender = 'cash' then
    refund.drawer_id := private.require_drawer_holding(refund.total_cents);
  end if;

  -- The member keeps what the rest of the sale would have earned, and gets back the refunded items' share of a reward.
  refund.points_taken := sale.points_earned - earlier.points_taken
    - (sale.net_cents - earlier.net_cents - refund.net_cents) * sale.points_per_dollar / 100;
  refund.points_returned := private.share_of(sale.points_spent, 0, private.refunded_subtotal(sale.id, lines), sale.subtotal_cents)
    - earlier.points_returned;
  perform private.add_points(sale.member_id, refund.points_returned - refund.points_taken);

  refund.id := refund_id;
  refund.sale_id := sale.id;
  refund.made_at := clock_timestamp();
  refund.day := (refund.made_at at time zone private.time_zone())::date;
  refund.made_by := caller;
  insert into public.refunds select refund.*;
  insert into public.refund_lines (refund_id, sale_id, position, quantity, net_cents, tax_cents, unit, units, units_sold)
  select refund.id, sale.id, position, quantity, net_cents, tax_cents, unit, units, units_sold from unnest(lines);
  if has_passes then perform private.take_back_passes(refund); end if;
  return private.receipt(sale.id);
end $function$;

CREATE OR REPLACE FUNCTION public.remove_child(child_id uuid)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  guardian uuid := private.require_role('customer');
begin
  perform private.hold_timetable(true);
  perform private.hold_guardian();
  if not exists (select from public.members where id = child_id and guardian_id = guardian) then return; end if;
  if exists (select from public.passes p where member_id = child_id and private.is_live(p)) then
    perform private.refuse('child_has_pass');
  elsif exists (select from private.held_classes(child_id, private.today() - 1, 'infinity') where ends_at > now()) then
    perform private.refuse('child_has_seat');
  end if;
  perform private.take_till_turn();
  delete from public.members where id = child_id;
end $function$;

CREATE OR REPLACE FUNCTION public.renew_calendar_feed(seen text DEFAULT NULL::text)
 RETURNS jsonb
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  me uuid := private.require_role('customer');
begin
  perform private.hold_message_settings(me);
  update private.message_settings set calendar_token = gen_random_uuid() where member_id = me and calendar_token is not distinct from seen;
  return public.my_message_settings();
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
      'cafeCents', net_cents - pass_cents, 'classCents', pass_cents,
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
        'cafeCents', coalesce(sum(net_cents - pass_cents), 0), 'classCents', coalesce(sum(pass_cents), 0),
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
      'drinks', private.item_takings(first_day, last_day, of_passes => false),
      'passes', private.item_takings(first_day, last_day, of_passes => true),
      'choices', private.choice_takings(first_day, last_day)
    ) from grouped
  );
end $function$;

CREATE OR REPLACE FUNCTION public.send_again(request_id uuid, message_id uuid)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  message private.outbox;
begin
  perform private.require_role('manager');
  perform private.hold_timetable(false);
  select * into message from private.outbox where id = message_id for update;
  if exists (select from private.outbox where id = request_id) then return; end if;
  if message.id is null or not private.can_send_again(message) then perform private.refuse('cannot_send_again'); end if;
  insert into private.outbox (id, kind, member_id, about, facts, address, is_address_given, language, stale_at)
  values (
    request_id, message.kind, message.member_id, message.about, message.facts, private.present_address(message),
    message.is_address_given, message.language, message.stale_at);
  update private.outbox set stale_at = now() where id = message_id;
end $function$;

CREATE OR REPLACE FUNCTION public.send_message(request uuid, name text, contact text, body text, written_in text, website text DEFAULT ''::text)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  is_email boolean := coalesce(contact like '%@%', true);
  sender_name text := btrim(regexp_replace(coalesce(name, ''), '[\s[:cntrl:]]+', ' ', 'g'));
  words text := btrim(coalesce(body, ''), E' \t\r\n');
  address text := private.consent_contact(case when is_email then 'email' else 'sms' end::public.consent_channel, contact);
  stored private.contact_messages;
begin
  if website <> '' then
    perform private.refuse('message_refused');
  elsif private.is_undeliverable(address) then
    perform private.refuse('invalid_email');
  elsif char_length(sender_name) not between 1 and 120 or char_length(words) not between 1 and 2000 then
    perform private.refuse('invalid_message');
  end if;

  -- Messages take turns, so the limits hold and a repeat finds its first try.
  perform pg_advisory_xact_lock(hashtext('contact_attempts'));
  select * into stored from private.contact_messages where id = request;
  if found then
    perform private.refuse('already_saved')
    where (stored.name, coalesce(stored.email, stored.phone), stored.body) <> (sender_name, address, words);
    return;
  end if;
  -- It arrived, and a manager has already deleted it.
  if exists (select from private.contact_attempts where message_id = request) then return; end if;

  perform public.purge_old_messages();
  perform private.refuse('too_many_messages') where private.is_inbox_full();
  perform private.limit_messages(request);
  insert into private.contact_messages (id, name, email, phone, body, language, sent_by)
  values (
    request, sender_name, case when is_email then address end, case when not is_email then address end, words, written_in,
    private.me())
  returning * into stored;
  perform private.mail_contact_message(stored);
end $function$;

CREATE OR REPLACE FUNCTION public.set_reminders(wanted boolean)
 RETURNS void
 LANGUAGE sql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
  insert into private.message_settings (member_id, wants_reminders) values (private.require_role('customer'), wanted)
  on conflict (member_id) do update set wants_reminders = excluded.wants_reminders
$function$;

CREATE OR REPLACE FUNCTION public.set_reminders_by_token(token text, wanted boolean DEFAULT false)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  update private.message_settings set wants_reminders = wanted where reminder_token = token;
  if not found then perform private.refuse('unknown_link'); end if;
end $function$;

CREATE OR REPLACE FUNCTION public.settle_message(message_id uuid, attempt integer, outcome text, error text DEFAULT NULL::text)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if outcome = 'sent' then
    update private.outbox set status = 'sent', sent_at = now(), is_claimed = false, cause = null, error = null
    where id = message_id and status <> 'sent';
  elsif outcome in ('retry', 'failed') then
    update private.outbox set is_claimed = false, error = left(settle_message.error, 500),
      status = case when outcome = 'retry' and created_at > now() - interval '2 days' then 'waiting' else 'failed' end,
      next_try_at = now() + interval '1 minute' * least(2 ^ least(attempts - 1, 4), 15)
    where id = message_id and status = 'waiting' and is_claimed and attempts = attempt;
  else
    perform private.refuse('missing_information');
  end if;
end $function$;

CREATE OR REPLACE FUNCTION public.take_back_pass(entry_id uuid, pass_id uuid, note text)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  pass public.passes;
begin
  perform private.begin_pass_change(note);
  if private.is_entered(entry_id, jsonb_build_object('pass_id', pass_id, 'note', btrim(note))) then return; end if;
  pass := private.changeable_pass(pass_id);
  if pass.sale_id is not null then perform private.refuse('pass_was_sold'); end if;
  update public.passes set is_void = true where id = pass.id;
  perform private.return_credit(b.class_id, b.user_id) from public.class_bookings b join private.stored_classes c on c.id = b.class_id
  where b.pass_id = pass.id and c.starts_at > now();
  insert into public.credit_entries (id, pass_id, change, reason, note, made_by)
  values (entry_id, pass.id, -private.credits_left(pass.id), 'adjustment', btrim(note), private.me());
end $function$;

CREATE OR REPLACE FUNCTION public.till_member(member uuid)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.require_role('barista');
  return (
    select private.till_member(p) || private.household_at_till(id) from public.members p
    where id = (select private.current_member(member)) and private.is_active_member(id)
  );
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
    'passes', array(select private.describe_pass_type(t) from private.passes_on_sale() t order by position, price_cents, id),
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

CREATE OR REPLACE FUNCTION public.write_to_class(request_id uuid, class_id uuid, body_en text DEFAULT ''::text, body_es text DEFAULT ''::text)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  class private.stored_classes;
  body jsonb;
begin
  perform private.require_role('manager');
  body := private.managers_words(body_en, body_es, 2000);
  if body is null or request_id is null then perform private.refuse('missing_information'); end if;
  perform private.hold_timetable(true);
  perform private.require_same(
    jsonb_build_object('classId', facts -> 'classId', 'body', facts -> 'body'), jsonb_build_object('classId', class_id, 'body', body))
  from private.outbox where about = request_id limit 1;
  if found then return; end if;
  class := private.find_class(class_id);
  perform private.queue_mail(
    'class-message', member, request_id, private.class_facts(class.id) || jsonb_build_object('body', body, 'isCancelled', class.is_off))
  from (
    select distinct on (head) member from private.people_in(class.id) member, private.head_of(member) head order by head, member <> head, member
  ) households;
  if not found then perform private.refuse('nobody_in_class'); end if;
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
         VALUES ('public.profiles'::text,'ignored'::text,NULL::text,'Accounts belong to the Auth service that made them.'::text), ('public.user_roles'::text,'ignored'::text,NULL::text,'Roles and pay rates belong to accounts.'::text), ('public.team_changes'::text,'ignored'::text,NULL::text,'The log of the trial''s accounts.'::text), ('public.coach_applications'::text,'ignored'::text,NULL::text,'An account''s own form. The coach that it made is carried.'::text), ('public.members'::text,'ignored'::text,NULL::text,'Members are imported on the live site.'::text), ('private.former_members'::text,'ignored'::text,NULL::text,'The ids of the trial''s merged and erased members.'::text), ('private.distinct_members'::text,'ignored'::text,NULL::text,'Decisions about the trial''s members.'::text), ('private.member_notes'::text,'ignored'::text,NULL::text,'Notes on the trial''s members.'::text), ('private.import_marks'::text,'ignored'::text,NULL::text,'What the trial''s imports brought.'::text), ('public.passes'::text,'kept'::text,'Members'' passes'::text,'They rest on practice sales and the trial''s members.'::text), ('public.credit_entries'::text,'blocking'::text,'Class credits'::text,'Part of a pass.'::text), ('public.waivers'::text,'ignored'::text,NULL::text,'Each member accepts the waiver on the live site.'::text), ('public.studio_notices'::text,'ignored'::text,NULL::text,'Notices to the trial''s accounts.'::text), ('private.outbox'::text,'ignored'::text,NULL::text,'Mail about the trial''s practice must never be sent.'::text), ('private.message_settings'::text,'ignored'::text,NULL::text,'They belong to the trial''s members.'::text), ('private.mail_sender'::text,'ignored'::text,NULL::text,'How one project''s mail is sent.'::text), ('public.class_bookings'::text,'blocking'::text,'Class bookings'::text,'Practice by the trial''s accounts.'::text), ('public.appointments'::text,'blocking'::text,'Appointments'::text,'Practice by the trial''s accounts.'::text), ('private.closed_bookings'::text,'cleared'::text,NULL::text,'Part of a booking.'::text), ('private.closed_appointments'::text,'cleared'::text,NULL::text,'Part of an appointment.'::text), ('private.coach_students'::text,'cleared'::text,NULL::text,'A tally of bookings and appointments.'::text), ('public.challenges'::text,'kept'::text,'Challenges'::text,'Members'' private records.'::text), ('public.challenge_entries'::text,'ignored'::text,NULL::text,'Part of a challenge.'::text), ('public.challenge_photos'::text,'kept'::text,'Challenge photos'::text,'Members'' private records.'::text), ('public.marketing_consents'::text,'kept'::text,'Marketing consents'::text,'Only the trial''s own machine could give one.'::text), ('private.consent_attempts'::text,'ignored'::text,NULL::text,'A rate limit''s memory.'::text), ('private.contact_messages'::text,'kept'::text,'Contact messages'::text,'Only the trial''s own machine could send one.'::text), ('private.contact_attempts'::text,'ignored'::text,NULL::text,'A rate limit''s memory.'::text), ('public.sales'::text,'kept'::text,'Sales'::text,'Practice sales would stay in the tax figures for good.'::text), ('public.sale_lines'::text,'ignored'::text,NULL::text,'Part of a sale.'::text), ('public.refunds'::text,'kept'::text,'Refunds'::text,'They undo practice sales.'::text), ('public.refund_lines'::text,'ignored'::text,NULL::text,'Part of a refund.'::text), ('public.drawers'::text,'kept'::text,'Cash drawers'::text,'They count practice cash.'::text), ('public.cash_movements'::text,'ignored'::text,NULL::text,'Part of a drawer.'::text), ('public.point_balances'::text,'ignored'::text,NULL::text,'Earned on practice sales.'::text), ('private.abandoned_sales'::text,'ignored'::text,NULL::text,'Practice sales that were given up.'::text), ('private.hourly_takings'::text,'ignored'::text,NULL::text,'A tally of sales.'::text), ('private.daily_choices'::text,'ignored'::text,NULL::text,'A tally of sales.'::text), ('private.daily_drinks'::text,'ignored'::text,NULL::text,'A tally of sales.'::text), ('public.sold_out_drinks'::text,'cleared'::text,NULL::text,'The state of one day at the till.'::text), ('public.shifts'::text,'kept'::text,'Shifts'::text,'Practice hours would reach payroll.'::text), ('public.shift_breaks'::text,'ignored'::text,NULL::text,'Part of a shift.'::text), ('public.shift_corrections'::text,'ignored'::text,NULL::text,'Part of a shift.'::text), ('public.week_approvals'::text,'ignored'::text,NULL::text,'They approve practice hours.'::text), ('public.time_off_requests'::text,'kept'::text,'Time-off requests'::text,'They belong to the trial''s accounts.'::text), ('private.former_workers'::text,'ignored'::text,NULL::text,'Names on practice hours.'::text), ('private.former_media_paths'::text,'cleared'::text,NULL::text,'Only for screens that were open when a folder moved.'::text), ('private.content_revision'::text,'ignored'::text,NULL::text,'Each database counts its own edits. A transfer is one.'::text), ('private.content_saves'::text,'cleared'::text,NULL::text,'The history of saves by the trial''s accounts.'::text), ('private.saved_changes'::text,'cleared'::text,NULL::text,'Part of a save.'::text), ('private.static_host'::text,'ignored'::text,NULL::text,'How one project''s site is hosted.'::text), ('private.transfer_baseline'::text,'ignored'::text,NULL::text,'The transfer''s own record.'::text), ('private.transfer_batches'::text,'ignored'::text,NULL::text,'The transfer''s own record.'::text), ('private.transfer_bytes'::text,'ignored'::text,NULL::text,'The transfer''s own record.'::text)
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

alter table public.refund_lines add constraint refund_lines_unit_check CHECK (unit = ANY (ARRAY['credit'::text, 'day'::text, 'entry'::text]));

alter table public.refund_lines add constraint refund_lines_units_check CHECK (units > 0);

CREATE INDEX challenges_pass_id_idx ON public.challenges USING btree (pass_id) WHERE pass_id IS NOT NULL;

CREATE INDEX class_bookings_pass_id_idx ON public.class_bookings USING btree (pass_id) WHERE pass_id IS NOT NULL;

alter table public.waivers add constraint waivers_taken_by_fkey FOREIGN KEY (taken_by) REFERENCES public.profiles(id) ON DELETE SET NULL;

CREATE TRIGGER drop_from_offers AFTER DELETE ON public.programs FOR EACH ROW EXECUTE FUNCTION private.drop_program_from_offers();

CREATE TRIGGER follow_account AFTER INSERT OR UPDATE OF first_name, last_name, display_name, email, phone, birthday, language, deactivated_at ON public.profiles FOR EACH ROW EXECUTE FUNCTION private.follow_account();

CREATE TRIGGER forget_contact_mail AFTER DELETE ON private.contact_messages FOR EACH ROW EXECUTE FUNCTION private.forget_contact_mail();

CREATE TRIGGER keep_paid_program BEFORE DELETE ON public.programs FOR EACH ROW EXECUTE FUNCTION private.keep_paid_program();

CREATE TRIGGER mail_time_off AFTER UPDATE OF status ON public.time_off_requests FOR EACH ROW WHEN (old.status <> new.status) EXECUTE FUNCTION private.mail_time_off();

CREATE TRIGGER move_shared_start AFTER UPDATE OF challenge_starts_on ON public.business_rules FOR EACH ROW WHEN (old.challenge_starts_on <> new.challenge_starts_on) EXECUTE FUNCTION private.move_shared_start();

CREATE TRIGGER seat_those_passed_over AFTER UPDATE OF requires_pass ON public.business_rules FOR EACH ROW WHEN (old.requires_pass AND NOT new.requires_pass) EXECUTE FUNCTION private.seat_those_passed_over();

CREATE TRIGGER settle_credit AFTER INSERT OR UPDATE OF status ON public.class_bookings FOR EACH ROW EXECUTE FUNCTION private.settle_credit();

CREATE TRIGGER take_own_records AFTER UPDATE OF last_sign_in_at ON auth.users FOR EACH ROW WHEN (new.last_sign_in_at IS DISTINCT FROM old.last_sign_in_at) EXECUTE FUNCTION private.claim_own_records();

CREATE TRIGGER take_own_records AFTER UPDATE OF email_proven_at ON public.profiles FOR EACH ROW WHEN (new.email_proven_at IS NOT NULL) EXECUTE FUNCTION private.claim_own_records();

create table public.members (
  id uuid not null default gen_random_uuid(),
  account_id uuid,
  guardian_id uuid,
  source text not null,
  first_name text not null default ''::text,
  last_name text not null default ''::text,
  display_name text not null default ''::text,
  name_key text generated always as (private.name_key(first_name, last_name)) stored,
  search_words text generated always as (private.folded((((display_name || ' '::text) || first_name) || ' '::text) || last_name)) stored,
  email text not null default ''::text,
  phone text,
  birthday date,
  language text,
  deactivated_at timestamp with time zone,
  created_at timestamp with time zone not null default now()
);

CREATE OR REPLACE FUNCTION private.add_member(id uuid, details jsonb, source text)
 RETURNS uuid
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  asked public.members := private.checked_member(details);
  stored public.members;
begin
  if exists (select from private.former_members f where f.id = add_member.id) then return private.require_member(id); end if;
  insert into public.members (id, source, first_name, last_name, email, phone, birthday, language, guardian_id)
  values (id, source, asked.first_name, asked.last_name, asked.email, asked.phone, asked.birthday, asked.language, asked.guardian_id)
  on conflict do nothing;
  select * into stored from public.members m where m.id = add_member.id;
  if stored.account_id is not null or source = 'guardian' and stored.guardian_id is distinct from asked.guardian_id then
    raise insufficient_privilege using message = 'not_allowed';
  elsif private.member_details(stored) <> private.member_details(asked) then
    perform private.refuse('already_saved', jsonb_build_object('name', private.person_name(id, 'roster')));
  end if;
  return id;
end $function$;

CREATE OR REPLACE FUNCTION private.challenge_offer()
 RETURNS public.pass_types
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select * from private.passes_on_sale() where kind = 'challenge' and price_cents > 0 order by position, id limit 1
$function$;

CREATE OR REPLACE FUNCTION private.challenge_pass(member uuid)
 RETURNS uuid
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select id from public.passes p where member_id = member and kind = 'challenge' and private.is_live(p)
  order by ends_on nulls last, created_at limit 1
$function$;

CREATE OR REPLACE FUNCTION private.challenge_terms()
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object(
    'priceCents', offer.price_cents, 'isTaxed', coalesce(offer.is_taxed, false),
    'startsOn', first_day, 'joinBy', private.last_day_to_join(first_day)
  ) from private.challenge_offer() offer, private.shared_start() first_day
$function$;

CREATE OR REPLACE FUNCTION private.checked_member(details jsonb)
 RETURNS public.members
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  member public.members;
begin
  member.first_name := btrim(coalesce(details ->> 'first_name', ''));
  member.last_name := btrim(coalesce(details ->> 'last_name', ''));
  member.email := lower(btrim(coalesce(details ->> 'email', '')));
  member.phone := nullif(details ->> 'phone', '');
  member.birthday := nullif(details ->> 'birthday', '');
  member.language := nullif(details ->> 'language', '');
  member.guardian_id := nullif(details ->> 'guardian_id', '');
  if member.first_name || member.last_name = '' then
    perform private.refuse('missing_name');
  elsif greatest(char_length(member.first_name), char_length(member.last_name)) > 100 then
    perform private.refuse('name_too_long');
  elsif member.email <> '' and (member.email !~ '^[^@\s]+@[^@\s]+\.[^@\s]+$' or char_length(member.email) > 254) then
    perform private.refuse('invalid_email');
  elsif member.phone !~ '^\+[1-9]\d{6,14}$' then
    perform private.refuse('invalid_phone');
  elsif member.birthday not between '1900-01-01' and private.today() then
    perform private.refuse('invalid_birthday');
  end if;
  if member.guardian_id is not null then member.guardian_id := private.require_member(member.guardian_id); end if;
  return member;
end $function$;

CREATE OR REPLACE FUNCTION private.child_details(child public.members)
 RETURNS jsonb
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object('first_name', child.first_name, 'last_name', child.last_name, 'birthday', child.birthday)
$function$;

CREATE OR REPLACE FUNCTION private.child_label(member uuid)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce((
    select jsonb_build_object('child', jsonb_build_object('id', id, 'name', coalesce(nullif(first_name, ''), last_name)))
    from public.members where id = member and guardian_id is not null
  ), '{}')
$function$;

CREATE OR REPLACE FUNCTION private.children_in(class uuid, children uuid[])
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select case when count(*) = 0 then '{}' else jsonb_build_object('children', jsonb_agg(
    private.child_label(user_id) -> 'child' || jsonb_build_object('position', private.place_in(class, user_id) -> 'position') order by turn
  )) end
  from public.class_bookings where class_id = class and user_id = any (children) and status in ('booked', 'waiting')
$function$;

CREATE OR REPLACE FUNCTION private.claim_records(person uuid)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  account public.profiles := (select p from public.profiles p where id = person and email_proven_at is not null and deactivated_at is null);
  older public.members[];
begin
  if not exists (select from private.records_at_address(account)) then return; end if;
  perform private.hold_timetable(true);
  older := array(select m from private.records_at_address(account) m where not private.is_younger_than(13, birthday));
  if cardinality(older) > 1 or cardinality(older) = 1 and not private.could_be(account, older[1]) then return; end if;

  perform private.merge_members(person, id) from unnest(older);
  update public.members set guardian_id = person
  where id in (select id from private.records_at_address(account) where cardinality(private.household_of(id)) = 1)
    and account.birthday is not null and not private.is_younger_than(18, account.birthday);
  if found then perform private.use_new_credit(person); end if;
end $function$;

CREATE OR REPLACE FUNCTION private.could_be(account public.profiles, member public.members)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce(split_part(private.name_key(account.first_name, ''), ' ', 1) = split_part(member.name_key, ' ', 1), true)
    and coalesce(extract(year from account.birthday) = extract(year from member.birthday), true)
$function$;

CREATE OR REPLACE FUNCTION private.current_member(member uuid)
 RETURNS uuid
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce((select id from public.members where id = member), (select merged_into from private.former_members where id = member))
$function$;

CREATE OR REPLACE FUNCTION private.describe_for_import(member public.members, person jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  is_adult_record boolean := member.account_id is null and member.guardian_id is null;
  pass_marks text[] := array(select mark from private.import_marks where member_id = member.id and kind = 'pass');
begin
  return jsonb_build_object(
    'id', member.id, 'name', private.person_name(member.id, 'office'), 'email', member.email, 'phone', member.phone,
    'isChild', member.guardian_id is not null,
    'isUnproven', not private.is_open_to_import(member, private.contacts_in(person)),
    'isUninvited', is_adult_record and private.count_marks(member.id, 'invitation', '') = 0,
    'lacks', array_remove(array[
      case when is_adult_record and member.email = '' then 'email' end,
      case when is_adult_record and member.phone is null then 'phone' end,
      case when member.account_id is null and member.birthday is null then 'birthday' end,
      case when member.account_id is null and member.language is null then 'language' end
    ], null),
    'lacksNotes', exists (
      select from jsonb_array_elements_text(person -> 'notes') note where private.count_marks(member.id, 'note', md5(note)) = 0
    ),
    'passMarks', pass_marks,
    'hasOwnPasses', (select count(*) from public.passes where member_id = member.id) > cardinality(pass_marks)
  );
end $function$;

CREATE OR REPLACE FUNCTION private.describe_members(ids uuid[])
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
 SET jit TO 'off'
AS $function$
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', member.id, 'name', private.person_name(member.id, 'office'), 'firstName', member.first_name, 'lastName', member.last_name,
    'email', member.email, 'phone', member.phone, 'birthday', member.birthday, 'language', member.language,
    'source', member.source, 'joinedAt', member.created_at,
    'account', coalesce((
      select case
        when closed_at is not null then 'closed' when deactivated_at is not null then 'deactivated'
        when email_proven_at is null then 'unproven' else 'proven'
      end from public.profiles where id = member.account_id
    ), 'none'),
    'guardian', case when member.guardian_id is not null then
      jsonb_build_object('id', member.guardian_id, 'name', private.person_name(member.guardian_id, 'office'))
    end,
    'visits', visits.total, 'lastVisitOn', visits.latest,
    'credits', held.credits, 'creditsEndOn', held.first_end, 'unlimitedUntil', held.unlimited_until,
    'points', coalesce((select points from public.point_balances where member_id = member.id), 0),
    'hasWaiver', private.has_waiver(member.id)
  ) order by listed.place), '[]')
  from unnest(ids) with ordinality listed (id, place) join public.members member on member.id = listed.id, lateral (
    -- Not every studio takes attendance, so a seat in a class that has begun is a visit unless it was marked as missed.
    select count(*) as total, max(c.day) as latest from public.class_bookings b join private.stored_classes c on c.id = b.class_id
    where b.user_id = member.id and b.status = 'booked' and coalesce(b.attendance = 'present', c.starts_at <= now())
  ) visits, lateral (
    select coalesce(sum(private.credits_left(id)), 0) as credits, min(ends_on) filter (where not is_unlimited) as first_end,
      max(ends_on) filter (where is_unlimited) as unlimited_until
    from public.passes p where member_id = member.id and kind <> 'challenge' and private.is_live(p)
  ) held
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

CREATE OR REPLACE FUNCTION private.describe_to_sender(message private.outbox)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  reader public.members := (select m from public.members m where id = private.head_of(message.member_id) and not message.is_address_given);
begin
  return jsonb_build_object(
    'id', message.id, 'attempt', message.attempts, 'createdAt', message.created_at, 'kind', message.kind, 'facts', message.facts,
    'to', message.address, 'language', coalesce(message.language, reader.language, 'en'), 'memberId', message.member_id,
    'readerName', coalesce(nullif(btrim(reader.first_name), ''), nullif(btrim(reader.display_name), '')),
    'childName', case when reader.id <> message.member_id then private.person_name(message.member_id, 'roster') end,
    'hasAccount', reader.account_id is not null,
    'reminderToken', case when message.kind like '%reminder' then (private.hold_message_settings(reader.id)).reminder_token end);
end $function$;

CREATE OR REPLACE FUNCTION private.desk_person(member public.members)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object(
    'id', member.id, 'name', private.person_name(member.id, 'roster'), 'guardianName', private.person_name(member.guardian_id, 'roster'),
    'phoneEnding', (select right(phone, 4) from public.members where id = coalesce(member.guardian_id, member.id))
  )
$function$;

CREATE OR REPLACE FUNCTION private.extend_for_cancellation(class uuid)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select private.lengthen_pass(p, c.day + 7 - p.ends_on, '') from public.classes c, public.passes p
  where c.id = class and p.id in (select pass_id from public.class_bookings where class_id = class)
    and not p.is_unlimited and not p.is_void and p.ends_on < c.day + 7
$function$;

CREATE OR REPLACE FUNCTION private.fill_blanks(kept public.members, dropped public.members)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  if kept.account_id is not null then
    update public.profiles set
      first_name = coalesce(nullif(first_name, ''), dropped.first_name), last_name = coalesce(nullif(last_name, ''), dropped.last_name),
      display_name = coalesce(nullif(display_name, ''), btrim(dropped.first_name || ' ' || dropped.last_name)),
      phone = coalesce(phone, dropped.phone),
      birthday = coalesce(birthday, case when dropped.birthday >= '1900-01-01' then dropped.birthday end)
    where id = kept.id;
  else
    update public.members set
      first_name = coalesce(nullif(first_name, ''), dropped.first_name), last_name = coalesce(nullif(last_name, ''), dropped.last_name),
      email = coalesce(nullif(email, ''), dropped.email), phone = coalesce(phone, dropped.phone),
      birthday = coalesce(birthday, dropped.birthday), language = coalesce(language, dropped.language),
      guardian_id = coalesce(guardian_id, case when cardinality(private.household_of(id)) = 1 then dropped.guardian_id end)
    where id = kept.id;
  end if;
  update public.members set created_at = dropped.created_at, source = dropped.source where id = kept.id and created_at > dropped.created_at;
end $function$;

CREATE OR REPLACE FUNCTION private.fill_from_import(member uuid, given public.members)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  update public.members set
    email = case when email = '' and guardian_id is null then given.email else email end,
    phone = coalesce(phone, case when guardian_id is null then given.phone end),
    birthday = coalesce(birthday, given.birthday), language = coalesce(language, given.language)
  where id = member and account_id is null and (
    guardian_id is null and (email = '' and given.email <> '' or phone is null and given.phone is not null)
    or birthday is null and given.birthday is not null or language is null and given.language is not null
  );
end $function$;

CREATE OR REPLACE FUNCTION private.head_of(member uuid)
 RETURNS uuid
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce(guardian_id, id) from public.members where id = member
$function$;

CREATE OR REPLACE FUNCTION private.hold_guardian()
 RETURNS public.members
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select * from public.members where id = (select private.require_role('customer')) for no key update
$function$;

CREATE OR REPLACE FUNCTION private.household_of(member uuid)
 RETURNS uuid[]
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select array(select id from public.members where id = member or guardian_id = member order by id <> member, created_at, id)
$function$;

CREATE OR REPLACE FUNCTION private.import_lookalikes(person jsonb)
 RETURNS SETOF public.members
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  contacts text[] := private.contacts_in(person);
  its_name text := private.name_key(person ->> 'firstName', person ->> 'lastName');
begin
  return query select * from public.members
  where (lower(email) = any (contacts) or phone = any (contacts)) and (name_key = its_name or not (person ->> 'isChild')::boolean)
    or name_key = its_name and (contacts = '{}' or email = '' and phone is null and guardian_id is null)
  order by name_key is distinct from its_name, created_at, id limit 5;
end $function$;

CREATE OR REPLACE FUNCTION private.is_active_member(member uuid)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select exists (select from public.members where id = private.head_of(member) and deactivated_at is null)
$function$;

CREATE OR REPLACE FUNCTION private.is_first_class(seat public.class_bookings)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select not exists (select from public.members where id = seat.user_id and source = 'import') and not exists (
    select from public.class_bookings where user_id = seat.user_id and class_id <> seat.class_id and attendance = 'present'
  )
$function$;

CREATE OR REPLACE FUNCTION private.is_open_to_import(member public.members, contacts text[])
 RETURNS boolean
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  return not exists (
    select from public.profiles
    where id = coalesce(member.guardian_id, member.id) and not (email_proven_at is not null and lower(email) = any (contacts))
  );
end $function$;

CREATE OR REPLACE FUNCTION private.is_pass_required()
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce((select requires_pass from public.business_rules), false) and private.sells_classes()
$function$;

CREATE OR REPLACE FUNCTION private.lapsed_members()
 RETURNS SETOF uuid
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select id from public.members m
  where deactivated_at is null and (
    exists (select from public.passes where member_id = m.id and kind <> 'challenge')
    or exists (select from public.class_bookings where user_id = m.id and status = 'booked')
  )
  except
  select unnest(array[id, guardian_id]) from public.members where id in (
    select b.user_id from public.classes c join public.class_bookings b on b.class_id = c.id
    where c.day > (select private.today()) - 30 and b.status in ('booked', 'waiting') and b.attendance is distinct from 'absent'
    union all
    select member_id from public.passes where created_at > now() - interval '30 days'
  )
$function$;

CREATE OR REPLACE FUNCTION private.lock_record(member uuid)
 RETURNS public.members
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  stored public.members;
begin
  perform private.hold_timetable(true);
  perform private.require_unmerged(member);
  select * into stored from public.members where id = member for no key update;
  if stored.account_id is not null then perform private.refuse('member_has_account'); end if;
  return stored;
end $function$;

CREATE OR REPLACE FUNCTION private.lookalikes(first_name text, last_name text, email text, phone text)
 RETURNS SETOF public.members
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  its_name text := private.name_key(coalesce(first_name, ''), coalesce(last_name, ''));
  its_email text := nullif(lower(btrim(email)), '');
begin
  return query select * from public.members m
  where m.name_key = its_name or lower(m.email) = its_email or m.phone = lookalikes.phone
  order by num_nonnulls(nullif(m.name_key = its_name, false), nullif(lower(m.email) = its_email, false), nullif(m.phone = lookalikes.phone, false)) desc,
    m.name_key is distinct from its_name, m.created_at, m.id
  limit 20;
end $function$;

CREATE OR REPLACE FUNCTION private.matching_members(search text, most integer DEFAULT NULL::integer)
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
    return query select * from public.members where char_length(digits) >= 4 and phone like '%' || digits || '%' limit most;
  elsif typed like '%@%' then
    return query select * from public.members where lower(email) = lower(typed) limit most;
  elsif char_length(typed) >= 2 then
    -- An index cannot serve `like all`, so the two longest words are also asked for alone.
    return query select * from public.members
    where search_words like words[1] and (words[2] is null or search_words like words[2])
      and (words[3] is null or search_words like all (words))
    limit most;
  end if;
end $function$;

CREATE OR REPLACE FUNCTION private.member_details(member public.members)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object(
    'first_name', member.first_name, 'last_name', member.last_name, 'email', member.email, 'phone', member.phone,
    'birthday', member.birthday, 'language', member.language, 'guardian_id', member.guardian_id
  )
$function$;

CREATE OR REPLACE FUNCTION private.merge_members(kept uuid, dropped uuid)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  stays public.members;
  goes public.members;
begin
  perform private.hold_timetable(true);
  kept := private.require_member(kept);
  dropped := private.require_member(dropped);
  if kept = dropped then return; end if;
  -- A sale under way holds the till and then needs its member, so the till comes before the lock that a deletion takes.
  perform from public.members where id in (kept, dropped) order by id for no key update;
  perform private.take_till_turn();
  select * into stays from public.members where id in (kept, dropped) order by account_id is null, id <> kept limit 1;
  select * into goes from public.members where id in (kept, dropped) and id <> stays.id for update;
  if private.merge_obstacle(stays, goes) is not null then perform private.refuse(private.merge_obstacle(stays, goes)); end if;

  insert into private.former_members (id, merged_into) values (goes.id, stays.id)
  on conflict (id) do update set merged_into = excluded.merged_into;
  perform private.merge_bookings(stays.id, goes.id);
  perform private.carry_member_rows(stays.id, goes.id);
  delete from public.members where id = goes.id;
  perform private.fill_blanks(stays, goes);
  perform private.use_new_credit(stays.id);
end $function$;

CREATE OR REPLACE FUNCTION private.merge_obstacle(kept public.members, dropped public.members)
 RETURNS text
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select case
    when dropped.account_id is not null then 'merge_two_accounts'
    when kept.guardian_id = dropped.id or dropped.guardian_id = kept.id then 'merge_guardian_and_child'
    when kept.account_id is not null and private.is_younger_than(13, dropped.birthday) then 'merge_too_young'
    when kept.guardian_id is not null and exists (select from public.members where guardian_id = dropped.id) then 'merge_child_and_parent'
    -- Its seats could not be cancelled, and a closed account's purge would take the rest.
    when kept.deactivated_at is not null then 'merge_closed_account'
  end
$function$;

CREATE OR REPLACE FUNCTION private.my_people(with_children boolean)
 RETURNS uuid[]
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select case when with_children then private.household_of(me) else array[me] end from private.require_role('customer') me
$function$;

CREATE OR REPLACE FUNCTION private.new_members()
 RETURNS SETOF uuid
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select id from public.members where source <> 'import' and created_at > now() - interval '30 days' and deactivated_at is null
$function$;

CREATE OR REPLACE FUNCTION private.offers_for(member uuid, class private.stored_classes)
 RETURNS SETOF public.pass_types
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select t.* from private.passes_on_sale() t
  where kind <> 'challenge' and (programs = '{}' or class.program = any (programs)) and not private.has_had_intro(member, id)
    and case kind
      when 'month' then (select class.day between starts_on and ends_on from private.next_month(member, id, private.today()))
      else coalesce(class.day < private.today() + valid_days, true)
    end
$function$;

CREATE OR REPLACE FUNCTION private.owes_for(seat public.class_bookings)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select seat.status = 'booked' and seat.pass_id is null and seat.attendance is distinct from 'absent' and private.sells_classes()
$function$;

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

CREATE OR REPLACE FUNCTION private.pass_shortage(pass public.passes)
 RETURNS text
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select case
    when pass.is_void or pass.kind in ('drop-in', 'challenge') or pass.ends_on < private.today() then null
    when is_imported and not is_used then null
    when exists (
      select from public.passes other
      where other.member_id in (pass.member_id, private.head_of(pass.member_id)) and other.id <> pass.id
        and (other.member_id = pass.member_id or other.kind = 'pack') and other.kind not in ('drop-in', 'challenge')
        and (other.programs = '{}' or pass.programs = '{}' or other.programs && pass.programs) and private.is_live(other)
        and (coalesce(other.ends_on, 'infinity') > coalesce(pass.ends_on, 'infinity') or not pass.is_unlimited and credits <= 1)
    ) then null
    when not pass.is_unlimited and is_used and credits <= 1 and granted > 1 then 'credits'
    when private.is_live(pass) and pass.ends_on - private.today() <= least(7, (pass.ends_on - pass.starts_on) / 3) then 'ending'
  end
  from (
    select sum(change) as credits, sum(change) filter (where reason not in ('booking', 'return')) as granted,
      bool_or(reason = 'import') as is_imported, bool_or(reason = 'booking') as is_used
    from public.credit_entries where pass_id = pass.id
  ) ledger
$function$;

CREATE OR REPLACE FUNCTION private.pass_warning(pass public.passes)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object('pass', private.describe_pass(pass), 'why', why) from private.pass_shortage(pass) why where why is not null
$function$;

CREATE OR REPLACE FUNCTION private.passes_with_ledger(member uuid)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce(jsonb_agg(private.describe_pass(p) || jsonb_build_object('ledger', array(
    select jsonb_build_object(
      'change', change, 'reason', reason, 'note', note, 'madeAt', made_at, 'endsOn', e.ends_on, 'class', private.class_facts(class_id)
    ) from public.credit_entries e where pass_id = p.id order by made_at
  )) order by created_at), '[]') from public.passes p where member_id = member
$function$;

CREATE OR REPLACE FUNCTION private.people_in(class uuid)
 RETURNS SETOF uuid
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select user_id from public.class_bookings
  where class_id = class and private.is_active_member(user_id) and (
    status in ('booked', 'waiting') or status = 'class-cancelled' and (select is_off from private.stored_classes where id = class))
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

CREATE OR REPLACE FUNCTION private.records_at_address(account public.profiles)
 RETURNS SETOF public.members
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select * from public.members m
  where lower(email) = lower(account.email) and email <> '' and account_id is null and guardian_id is null
    and not exists (select from private.distinct_members where member_id = account.id and other_id = m.id)
$function$;

CREATE OR REPLACE FUNCTION private.require_guardian_if_young(member public.members)
 RETURNS void
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  if member.guardian_id is null and private.is_younger_than(13, member.birthday) then perform private.refuse('needs_guardian'); end if;
end $function$;

CREATE OR REPLACE FUNCTION private.require_own_child(child_id uuid)
 RETURNS public.members
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  child public.members;
begin
  select * into child from public.members where id = child_id and guardian_id = private.me() for no key update;
  if not found then perform private.refuse('child_gone'); end if;
  return child;
end $function$;

CREATE OR REPLACE FUNCTION private.seat_facts(class uuid, member uuid)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select private.class_facts(class) || private.class_particulars(class) || jsonb_build_object(
    'isWaiting', b.status = 'waiting', 'cancelBy', private.cancel_by_for(member, c),
    'pass', (select private.describe_pass(p) from public.passes p where id = b.pass_id),
    'isOwed', b.status = 'booked' and b.pass_id is null and private.sells_classes())
  from public.class_bookings b join private.stored_classes c on c.id = b.class_id where b.class_id = class and b.user_id = member
$function$;

CREATE OR REPLACE FUNCTION private.sign_waiver(member uuid, at_desk_with uuid DEFAULT NULL::uuid)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  insert into public.waivers (user_id, terms, guardian_name, taken_by)
  select id, private.waiver_terms(), private.person_name(guardian_id, 'office'), at_desk_with
  from public.members where id = member
  on conflict do nothing
$function$;

CREATE OR REPLACE FUNCTION private.tell_class(class uuid, kind text, reason jsonb DEFAULT NULL::jsonb)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select private.tell_member(class, user_id, kind, reason) from public.class_bookings
  where class_id = class and status in ('booked', 'waiting')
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

CREATE OR REPLACE FUNCTION private.use_new_credit(member uuid, first_class uuid DEFAULT NULL::uuid)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select private.cover_owed_seats(member, first_class);
  select private.fill_seats(class_id) from public.class_bookings
  where user_id = any (private.household_of(private.head_of(member))) and status = 'waiting' and private.is_pass_required();
$function$;

CREATE OR REPLACE FUNCTION private.wants_reminders(member uuid)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce((select wants_reminders from private.message_settings where member_id = private.head_of(member)), true)
$function$;

CREATE OR REPLACE FUNCTION private.with_child_details(stored public.members, details jsonb)
 RETURNS public.members
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  asked public.members := jsonb_populate_record(stored, details);
  child public.members := stored;
begin
  child.first_name := btrim(coalesce(asked.first_name, ''));
  child.last_name := btrim(coalesce(asked.last_name, ''));
  child.birthday := asked.birthday;
  if child.first_name = '' then perform private.refuse('missing_name'); end if;
  if (stored.created_at is null or child.birthday is distinct from stored.birthday)
    and (child.birthday > private.today() or not private.is_younger_than(18, child.birthday))
  then
    perform private.refuse('not_a_child');
  end if;
  if exists (
    select from public.members twin
    where twin.guardian_id = child.guardian_id and twin.id <> child.id and twin.birthday is not distinct from child.birthday
      and private.folded(twin.first_name || ' ' || twin.last_name) = private.folded(child.first_name || ' ' || child.last_name)
  ) then
    perform private.refuse('child_exists', jsonb_build_object('name', child.first_name));
  end if;
  return child;
end $function$;

CREATE OR REPLACE FUNCTION public.add_child(child_id uuid, details jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  most constant integer := 12;
  guardian public.members := private.hold_guardian();
  stored public.members := (select m from public.members m where id = child_id);
  child public.members;
begin
  if stored.id is not null then perform private.require_own_child(child_id); end if;
  child.id := child_id;
  child.guardian_id := guardian.id;
  child := private.with_child_details(child, details);
  if stored.id is not null then
    perform private.require_same(private.child_details(stored), private.child_details(child));
  elsif private.is_younger_than(18, guardian.birthday) then
    perform private.refuse('guardian_too_young');
  elsif (select count(*) from public.members where guardian_id = guardian.id) >= most then
    perform private.refuse('too_many_children', jsonb_build_object('most', most));
  else
    perform private.add_member(child_id, private.child_details(child) || jsonb_build_object('guardian_id', guardian.id), 'guardian');
  end if;
end $function$;

CREATE OR REPLACE FUNCTION public.calendar_feed(token text)
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.letterhead() || jsonb_build_object(
    'language', coalesce(m.language, 'en'),
    'classes', (
      select coalesce(jsonb_agg(private.class_facts(c.id) || private.class_particulars(c.id) || jsonb_build_object(
        'memberId', b.user_id, 'childName', case when b.user_id <> m.id then private.person_name(b.user_id, 'roster') end, 'status', b.status
      ) order by c.starts_at, b.turn), '[]')
      from public.class_bookings b join private.stored_classes c on c.id = b.class_id
      where b.user_id = any (household) and c.day >= (select private.today()) - 60
        and (b.status = 'booked' or b.status = 'waiting' and c.starts_at > now() or b.status = 'class-cancelled' and c.is_off)
    ),
    'appointments', (
      select coalesce(jsonb_agg(private.describe_appointment(id) - 'note' order by starts_at), '[]') from public.appointments
      where user_id = m.id and (status = 'accepted' and starts_at > now() - interval '60 days' or status = 'requested' and starts_at > now())
    ))
  from private.message_settings s join public.members m on m.id = s.member_id, private.household_of(m.id) household
  where s.calendar_token = token and m.deactivated_at is null
$function$;

CREATE OR REPLACE FUNCTION public.class_roster(class_id uuid)
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.require_role('coach');
  select private.require_acting_for((private.find_class(class_id)).teacher_id);
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', b.user_id, 'name', private.person_name(b.user_id, 'roster'), 'status', b.status, 'attendance', b.attendance,
    'isNew', private.is_first_class(b), 'language', coalesce(head.language, 'en'),
    -- The privacy policy lets a coach see who is coming, and no more.
    'phone', case when (select private.has_role('manager')) then head.phone end,
    'guardianName', case when head.id <> b.user_id then private.person_name(head.id, 'roster') end
  ) order by b.status, b.turn), '[]')
  from public.class_bookings b join public.members head on head.id = private.head_of(b.user_id)
  where b.class_id = class_roster.class_id and b.status <> 'cancelled'
$function$;

CREATE OR REPLACE FUNCTION public.desk_lookalikes(class_id uuid, details jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  person public.members;
begin
  perform private.desk_class(class_id);
  person := private.checked_member(details);
  return to_jsonb(array(
    select private.desk_person(m) from private.lookalikes(person.first_name, person.last_name, person.email, person.phone) m
    where private.is_active_member(m.id) limit 5
  ));
end $function$;

CREATE OR REPLACE FUNCTION public.dismiss_studio_notice(notice_id uuid)
 RETURNS void
 LANGUAGE sql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.require_role('customer');
  delete from public.studio_notices where id = notice_id and user_id = any (private.household_of(private.me()));
$function$;

CREATE OR REPLACE FUNCTION public.merge_preview(kept uuid, dropped uuid)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  stays public.members;
  goes public.members;
begin
  perform private.require_role('manager');
  perform private.require_unmerged(kept), private.require_unmerged(dropped);
  if kept = dropped then perform private.refuse('member_merged'); end if;
  select * into stays from public.members where id in (kept, dropped) order by account_id is null, id <> kept limit 1;
  select * into goes from public.members where id in (kept, dropped) and id <> stays.id;
  return jsonb_build_object(
    'kept', private.describe_member(stays) || jsonb_build_object('holds', private.holdings(stays.id)),
    'dropped', private.describe_member(goes) || jsonb_build_object('holds', private.holdings(goes.id)),
    'obstacle', private.merge_obstacle(stays, goes),
    'sharedClasses', (
      select count(*) from public.class_bookings a join public.class_bookings b using (class_id)
      where a.user_id = kept and b.user_id = dropped and a.status in ('booked', 'waiting') and b.status in ('booked', 'waiting')
    )
  );
end $function$;

CREATE OR REPLACE FUNCTION public.my_children()
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.require_role('customer');
  select coalesce(jsonb_agg(
    jsonb_build_object('id', id, 'details', private.child_details(child), 'hasWaiver', private.has_waiver(id)) order by created_at, id
  ), '[]')
  from public.members child where guardian_id = (select private.me())
$function$;

CREATE OR REPLACE FUNCTION public.my_message_settings()
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select jsonb_build_object(
    'wantsReminders', private.wants_reminders(me), 'calendarToken', (select calendar_token from private.message_settings where member_id = me))
  from private.require_role('customer') me
$function$;

CREATE OR REPLACE FUNCTION public.my_passes(page integer DEFAULT 1)
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.require_role('customer');
  with held as (
    select p as pass, p.* from public.passes p
    where member_id = any ((select private.my_people(true))::uuid[]) and (kind = 'challenge' or (select private.is_booking_built_in()))
  ),
  entries as (select e.*, held.name, held.member_id from public.credit_entries e join held on held.id = e.pass_id)
  select jsonb_build_object(
    'passes', (
      select coalesce(jsonb_agg(
        private.describe_pass(pass) || private.child_label(member_id)
        order by not private.is_live(pass), starts_on > private.today(), ends_on, created_at
      ), '[]')
      from held
      where not is_void and coalesce(ends_on >= private.today() - 30, true) and (is_unlimited or private.credits_left(id) > 0)
    ),
    'total', (select count(*) from entries),
    'entries', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'madeAt', made_at, 'reason', reason, 'change', change, 'passName', name, 'endsOn', ends_on,
        'class', private.class_facts(class_id)
      ) || private.child_label(case when class_id is null then member_id else seated_id end) order by made_at desc, id), '[]')
      from (select * from entries order by made_at desc, id limit 5 offset (greatest(page, 1) - 1) * 5::bigint) shown
    )
  )
$function$;

CREATE OR REPLACE FUNCTION public.my_studio(with_restored boolean DEFAULT false, with_children boolean DEFAULT false)
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select jsonb_build_object(
    'notices', (
      select coalesce(jsonb_agg(
        facts || jsonb_build_object('id', id, 'notice', kind) || private.child_label(user_id) order by created_at desc
      ), '[]')
      from (
        select * from public.studio_notices
        where user_id = any (people) and not private.is_staff_notice(kind) and (with_restored or kind not like '%-restored')
        order by created_at desc limit 20
      ) latest
    ),
    'classes', (
      select coalesce(jsonb_agg(private.describe_class_to(person, c) || private.child_label(person) order by c.starts_at, c.id, nth), '[]')
      from unnest(people) with ordinality household (person, nth), private.held_classes(person, private.today() - 1, 'infinity') c
      where c.starts_at > now() or c.ends_at > now() and private.place_in(c.id, person) ->> 'status' = 'booked'
    ),
    'appointments', (
      select coalesce(jsonb_agg(private.describe_appointment(id) order by starts_at), '[]')
      from private.open_appointments where user_id = (select private.me())
    )
  ) from private.my_people(with_children) people
$function$;

CREATE OR REPLACE FUNCTION public.my_studio_history(page integer DEFAULT 1, with_children boolean DEFAULT false)
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.require_role('customer');
  with past as (
    select c.id, b.user_id, c.starts_at, private.in_both(c.name_en, c.name_es) as name, null as kind,
      coalesce(b.attendance, b.status::text) as outcome
    from public.class_bookings b join private.stored_classes c on c.id = b.class_id
    where b.user_id = any ((select private.my_people(with_children))::uuid[])
      and (b.status in ('cancelled-late', 'class-cancelled') or b.status = 'booked' and c.ends_at <= now())
    union all
    select id, user_id, starts_at, null, kind, 'booked' from public.appointments
    where user_id = (select private.me()) and status = 'accepted' and starts_at + interval '1 hour' <= now()
  )
  select jsonb_build_object(
    'total', (select count(*) from past),
    'attended', (select count(*) from past where outcome = 'present' and user_id = (select private.me())),
    'visits', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'startsAt', starts_at, 'name', name, 'kind', kind, 'outcome', outcome
      ) || private.child_label(user_id) order by starts_at desc, id, user_id), '[]')
      from (select * from past order by starts_at desc, id, user_id limit 5 offset (greatest(page, 1) - 1) * 5::bigint) shown
    )
  )
$function$;

CREATE OR REPLACE FUNCTION public.published_content()
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
 SET jit TO 'off'
AS $function$
  select jsonb_object_agg(language, jsonb_build_object(
    'revision', public.content_revision(),
    'business', private.published_business(language),
    'rules', (
      select jsonb_build_object(
        'taxRatePpm', tax_rate_ppm, 'pointsPerDollar', points_per_dollar,
        'rewardPoints', reward_points, 'rewardCents', reward_cents,
        'cancelCutoffHours', cancel_cutoff_hours, 'bookingWindowDays', booking_window_days,
        'workweekStartsOn', workweek_starts_on,
        'sellsPasses', private.sells_classes(), 'requiresPass', private.is_pass_required()
      ) from public.business_rules
    ),
    'booking', (
      select jsonb_build_object('providerHost', host, 'regionId', region_id, 'locationId', location_id)
      from public.booking_provider
    ),
    'passes', private.published_passes(language),
    'challenge', private.challenge_terms(),
    'coaches', private.published_coaches(language),
    'testimonials', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'author', author, 'detail', private.in_language(language, detail_en, detail_es),
        'quote', private.in_language(language, quote_en, quote_es), 'isSample', is_sample
      ) order by position, id), '[]') from public.testimonials where not is_hidden
    ),
    'impactFigures', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'amount', amount, 'suffix', suffix, 'label', private.in_language(language, label_en, label_es)
      ) order by position, id), '[]') from public.impact_figures
    ),
    'wording', (
      select coalesce(jsonb_object_agg(message, jsonb_build_object(
        'text', private.in_language(language, text_en, text_es),
        'changedOn', (changed_at at time zone (select time_zone from public.business))::date
      )), '{}') from public.page_wording
    ),
    'slots', private.published_slots(language)
  ) || private.published_menu(language) || private.published_programs(language) || private.published_brand()
    || private.published_layouts() || private.published_pages(language))
    || jsonb_build_object('timetable', private.published_timetable())
  from unnest(array['en', 'es']) as language
$function$;

CREATE OR REPLACE FUNCTION public.save_child(child_id uuid, changes jsonb, seen jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  child public.members;
begin
  perform private.hold_guardian();
  child := private.require_own_child(child_id);
  perform private.require_unchanged(private.child_details(child), changes, seen);
  child := private.with_child_details(child, changes);
  update public.members set first_name = child.first_name, last_name = child.last_name, birthday = child.birthday where id = child_id;
end $function$;

CREATE OR REPLACE FUNCTION public.save_member(member uuid, changes jsonb, seen jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  stored public.members;
  asked public.members;
begin
  perform private.require_role('manager');
  stored := private.lock_record(member);
  perform private.require_unchanged(private.member_details(stored), changes, seen);
  asked := private.checked_member(private.member_details(stored) || changes);
  -- An imported child may have no guardian yet, and their phone can still be corrected.
  if changes ?| '{birthday,guardian_id}' then perform private.require_guardian_if_young(asked); end if;
  if asked.guardian_id = member then perform private.refuse('bad_guardian'); end if;
  update public.members set
    first_name = asked.first_name, last_name = asked.last_name, email = asked.email, phone = asked.phone,
    birthday = asked.birthday, language = asked.language, guardian_id = asked.guardian_id
  where id = member;
  if asked.guardian_id is distinct from stored.guardian_id then perform private.use_new_credit(member); end if;
end $function$;

CREATE OR REPLACE FUNCTION public.till_add_member(member_id uuid, details jsonb, is_someone_else boolean DEFAULT false)
 RETURNS jsonb
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  caller uuid := private.require_role('barista');
  asked public.members := private.checked_member(details - 'guardian_id');
  alike jsonb[];
begin
  if asked.email = (select lower(email) from public.profiles where id = caller) then perform private.refuse('own_points'); end if;
  alike := array(
    select private.till_member(m) from private.lookalikes(asked.first_name, asked.last_name, asked.email, asked.phone) m
    where deactivated_at is null and guardian_id is null and id <> caller
  );
  if is_someone_else or alike = '{}' or exists (select from public.members where id = member_id) then
    return jsonb_build_object('id', private.add_member(member_id, details - 'guardian_id', 'desk'), 'lookalikes', '[]'::jsonb);
  end if;
  return jsonb_build_object('id', null, 'lookalikes', alike);
end $function$;

create view private.undecided_pairs as
 SELECT a.id AS member_id,
    b.id AS other_id,
    a.email,
    b.email AS other_email,
    a.phone,
    b.phone AS other_phone,
    a.name_key AS name,
    b.name_key AS other_name,
    COALESCE(a.guardian_id, a.id) = COALESCE(b.guardian_id, b.id) AS is_one_household,
    COALESCE(a.birthday <> b.birthday, false) OR COALESCE(a.phone <> b.phone AND NULLIF(lower(a.email), ''::text) <> NULLIF(lower(b.email), ''::text), false) AS differ
   FROM public.members a
     JOIN public.members b ON a.id <> b.id
  WHERE (a.account_id IS NULL OR b.account_id IS NULL) AND a.guardian_id IS DISTINCT FROM b.id AND b.guardian_id IS DISTINCT FROM a.id AND NOT (EXISTS ( SELECT
           FROM private.distinct_members
          WHERE distinct_members.member_id = a.id AND distinct_members.other_id = b.id));

CREATE OR REPLACE FUNCTION private.address_of(member uuid)
 RETURNS text
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce((select email from public.members where id = private.head_of(member) and deactivated_at is null), '')
$function$;

CREATE OR REPLACE FUNCTION private.can_pay_for(member uuid, class private.stored_classes)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select (private.pass_for(member, class.program, class.day)).id is not null
    or exists (select from public.class_bookings where class_id = class.id and user_id = member and pass_id is not null)
$function$;

CREATE OR REPLACE FUNCTION private.describe_member(member public.members)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select private.describe_members(array[member.id]) -> 0
$function$;

CREATE OR REPLACE FUNCTION private.describe_reader(member uuid)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object(
    'id', member, 'name', private.person_name(member, 'office'), 'phone', phone, 'language', language,
    'guardianName', case when id <> member then private.person_name(id, 'office') end)
  from public.members where id = private.head_of(member)
$function$;

CREATE OR REPLACE FUNCTION private.desk_cart(member uuid, offer public.pass_types)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object('memberId', head, 'lines', jsonb_build_array(jsonb_build_object(
    'passTypeId', offer.id,
    'holderId', case when offer.kind = 'pack' and offer.credits >= cardinality(private.household_of(head)) then head else member end
  )))
  from private.head_of(member) head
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

CREATE OR REPLACE FUNCTION private.export_mail(person uuid)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object(
    'wantsReminders', private.wants_reminders(person),
    'hasCalendarFeed', exists (select from private.message_settings where member_id = person and calendar_token is not null),
    'messages', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'kind', kind, 'facts', facts, 'memberId', member_id, 'to', address, 'status', status, 'createdAt', created_at, 'sentAt', sent_at
      ) order by created_at), '[]')
      from private.outbox where member_id = any (private.household_of(person))
    ))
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

CREATE OR REPLACE FUNCTION private.holdings(member uuid)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object(
    'bookings', (
      select count(*) from public.class_bookings b join private.stored_classes c on c.id = b.class_id
      where b.user_id = any (household) and b.status in ('booked', 'waiting') and c.starts_at > now()
    ),
    'passes', (select count(*) from public.passes p where member_id = any (household) and private.is_live(p)),
    'purchases', (select count(*) from public.sales where member_id = member),
    'notes', (select count(*) from private.member_notes where member_id = member and body is not null),
    'children', cardinality(household) - 1
  ) from private.household_of(member) household
$function$;

CREATE OR REPLACE FUNCTION private.household_at_till(member uuid)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object(
    'children', array(
      select jsonb_build_object('id', id, 'name', private.person_name(id, 'till')) from unnest(household) id where id <> member
    ),
    'passes', array(
      select private.describe_pass(p) from public.passes p where member_id = any (household) and private.is_live(p)
      order by array_position(household, member_id), ends_on, created_at
    ),
    'introsUsed', array(
      select jsonb_build_object('memberId', holder, 'passTypeId', t.id) from unnest(household) holder, private.passes_on_sale() t
      where t.kind = 'intro' and private.has_had_intro(holder, t.id)
    )
  ) from private.household_of(member) household
$function$;

CREATE OR REPLACE FUNCTION private.member_file(member uuid)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object(
    'firstName', first_name, 'lastName', last_name, 'email', email, 'phone', phone, 'birthday', birthday, 'language', language,
    'source', source, 'joinedAt', created_at,
    'waiver', (
      select jsonb_build_object('acceptedAt', accepted_at, 'terms', terms, 'guardianName', guardian_name) from public.waivers where user_id = member
    ),
    'passes', private.passes_with_ledger(member),
    'staffNotes', array(
      select jsonb_build_object('note', body, 'writtenAt', written_at) from private.member_notes
      where member_id = member and body is not null order by written_at
    )
  ) from public.members where id = member
$function$;

CREATE OR REPLACE FUNCTION private.needs_reminder(member uuid, subject uuid, starts timestamp with time zone)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select case when starts > now() and starts <= now() + interval '24 hours' then
    not exists (
      select from private.outbox
      where about = subject and member_id = member and stale_at > now() and created_at > stale_at - interval '30 hours'
    ) and private.address_of(member) <> '' and private.wants_reminders(member)
  else false end
$function$;

CREATE OR REPLACE FUNCTION private.present_address(message private.outbox)
 RETURNS text
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select case
    when message.kind = 'contact' then (select email from public.business)
    when message.is_address_given then message.address
    else private.address_of(message.member_id)
  end
$function$;

CREATE OR REPLACE FUNCTION private.queue_mail(kind text, member uuid, about uuid, facts jsonb, stale_at timestamp with time zone DEFAULT 'infinity'::timestamp with time zone)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  insert into private.outbox (kind, member_id, about, facts, stale_at, address, status)
  select kind, member, about, facts, stale_at, address, case address when '' then 'unreachable' else 'waiting' end
  from private.address_of(member) address
  where private.is_active_member(member) and (address <> '' or private.must_be_heard(kind))
$function$;

CREATE OR REPLACE FUNCTION private.queue_pass_warnings()
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  with unwarned as materialized (
    select p as pass from public.passes p
    where id = any (array(
      select id from public.passes where ends_on between (select private.today()) and (select private.today()) + 7
      union
      select b.pass_id from public.classes c join public.class_bookings b on b.class_id = c.id
      where c.day between (select private.today()) and 'infinity'
    )) and not exists (select from private.outbox where about = p.id and cause is distinct from 'outdated')
  )
  select private.queue_mail('pass-running-out', (pass).member_id, (pass).id, facts)
  from unwarned, private.pass_warning(pass) facts where facts is not null
$function$;

CREATE OR REPLACE FUNCTION private.receipt(wanted uuid)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select private.purchase(s) || jsonb_build_object(
    'cashier', private.person_name(cashier_id, 'till'), 'member', private.person_name(member_id, 'till'), 'discountReason', discount_reason,
    'memberHasEmail', private.address_of(member_id) <> '',
    'pointsNow', (select points from public.point_balances b where b.member_id = s.member_id),
    'refundNotes', (
      select coalesce(jsonb_object_agg(r.id, jsonb_build_object('reason', reason, 'madeBy', private.person_name(made_by, 'till'))), '{}')
      from public.refunds r where sale_id = wanted
    )
  ) from public.sales s where id = wanted
$function$;

CREATE OR REPLACE FUNCTION private.release_class(class uuid, reason jsonb DEFAULT NULL::jsonb)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select private.extend_for_cancellation(class);
  select private.tell_class(class, 'class-cancelled', reason);
  update public.class_bookings set status = 'class-cancelled', attendance = null
  where class_id = class and status in ('booked', 'waiting');
  -- Those who cancelled late lose nothing on a class that was never held.
  select private.return_credit(class, user_id) from public.class_bookings where class_id = class and pass_id is not null;
$function$;

CREATE OR REPLACE FUNCTION private.whole_member_file(member uuid)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select private.member_file(member) || private.export_cafe(member) || jsonb_build_object('bookings', private.export_studio(member) -> 'bookings')
$function$;

create view private.possible_duplicates as
 SELECT undecided_pairs.member_id,
    undecided_pairs.other_id,
    'email'::text AS shared
   FROM private.undecided_pairs
  WHERE lower(undecided_pairs.email) = lower(undecided_pairs.other_email) AND undecided_pairs.email <> ''::text AND NOT undecided_pairs.is_one_household AND NOT (lower(undecided_pairs.email) IN ( SELECT lower(members.email) AS lower
           FROM public.members
          GROUP BY (lower(members.email))
         HAVING count(*) > 20))
UNION ALL
 SELECT undecided_pairs.member_id,
    undecided_pairs.other_id,
    'phone'::text AS shared
   FROM private.undecided_pairs
  WHERE undecided_pairs.phone = undecided_pairs.other_phone AND NOT undecided_pairs.is_one_household AND NOT (undecided_pairs.phone IN ( SELECT members.phone
           FROM public.members
          GROUP BY members.phone
         HAVING count(members.phone) > 20))
UNION ALL
 SELECT undecided_pairs.member_id,
    undecided_pairs.other_id,
    'name'::text AS shared
   FROM private.undecided_pairs
  WHERE undecided_pairs.name = undecided_pairs.other_name AND NOT undecided_pairs.differ AND NOT (undecided_pairs.name IN ( SELECT members.name_key
           FROM public.members
          GROUP BY members.name_key
         HAVING count(members.name_key) > 20));

CREATE OR REPLACE FUNCTION private.call_off_class(class uuid, reason jsonb DEFAULT NULL::jsonb)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select private.tell_coaches(to_jsonb(private.lock_class(class)), '{"is_off": true}');
  update public.classes set is_cancelled = true where id = class and not is_cancelled;
  select private.release_class(class, reason);
$function$;

CREATE OR REPLACE FUNCTION private.can_send_again(message private.outbox)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select message.status not in ('waiting', 'dropped') and private.present_facts(message) is not null and private.present_address(message) <> ''
$function$;

CREATE OR REPLACE FUNCTION private.childrens_files(guardian uuid)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce(jsonb_agg(private.whole_member_file(id) order by created_at, id), '[]') from public.members where guardian_id = guardian
$function$;

CREATE OR REPLACE FUNCTION private.describe_to_manager(message private.outbox)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object(
    'id', message.id, 'kind', message.kind, 'facts', message.facts, 'member', private.describe_reader(message.member_id),
    'to', message.address, 'status', message.status, 'cause', message.cause, 'error', message.error, 'delivery', message.delivery,
    'attempts', message.attempts, 'createdAt', message.created_at, 'sentAt', message.sent_at,
    'nextTryAt', case when message.status = 'waiting' and not message.is_claimed and message.attempts > 0 then message.next_try_at end,
    'needsAttention', message.status in ('failed', 'unreachable') and private.needs_attention(message),
    'canSendAgain', private.can_send_again(message))
$function$;

CREATE OR REPLACE FUNCTION private.end_series(series uuid, from_day date, reason jsonb DEFAULT NULL::jsonb)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select private.keep_held_weeks(series, from_day);
  select private.stop_run(series, from_day);
  select private.call_off_class(id, reason) from private.stored_classes where series_id = series and series_day >= from_day and starts_at > now();
$function$;

CREATE OR REPLACE FUNCTION private.export_member(person uuid)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select private.member_file(person) || jsonb_build_object('children', private.childrens_files(person))
$function$;

CREATE OR REPLACE FUNCTION private.mail_lost_place(kind text, was public.class_bookings)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select private.queue_mail(kind, b.user_id, c.id, private.class_facts(c.id) || private.class_particulars(c.id) || jsonb_build_object(
    'isWaiting', was.status = 'waiting', 'isLate', b.status = 'cancelled-late',
    'hadCredit', was.status <> 'waiting' and exists (select from public.passes where id = was.pass_id and not is_unlimited)), c.ends_at)
  from public.class_bookings b join private.stored_classes c on c.id = b.class_id
  where b.class_id = was.class_id and b.user_id = was.user_id and c.ends_at > now()
$function$;

CREATE OR REPLACE FUNCTION private.mail_seat(kind text, class uuid, member uuid, more jsonb DEFAULT '{}'::jsonb)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select private.queue_mail(kind, member, class, facts || more, (facts ->> 'startsAt')::timestamptz)
  from private.seat_facts(class, member) facts
$function$;

CREATE OR REPLACE FUNCTION private.queue_reminders()
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select private.mail_seat('reminder', c.id, b.user_id)
  from private.stored_classes c join public.class_bookings b on b.class_id = c.id
  where c.day between (select private.today()) and (select private.today()) + 2 and b.status = 'booked' and b.attendance is null
    and private.needs_reminder(b.user_id, c.id, c.starts_at);
  select private.queue_mail('appointment-reminder', user_id, id, private.describe_appointment(id) - 'note', starts_at)
  from private.open_appointments where status = 'accepted' and private.needs_reminder(user_id, id, starts_at);
$function$;

CREATE OR REPLACE FUNCTION private.confirm_booking(class uuid, member uuid)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select private.mail_seat('booked', class, member) from private.stored_classes
  where id = class and starts_at > now() and (
    select count(*) < 100 and count(*) filter (where about = class and attempts > 0) < 5 from private.outbox
    where member_id = member and kind = 'booked' and created_at > now() - interval '1 day')
$function$;

CREATE OR REPLACE FUNCTION private.confirm_cancellation(was public.class_bookings)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select private.mail_lost_place('booking-cancelled', was) where was.status = 'booked' and (
    select kind not in ('class-cancelled', 'booking-cancelled', 'removed') from private.outbox
    where about = was.class_id and member_id = was.user_id and (status = 'sent' or is_claimed) order by created_at desc limit 1)
$function$;

CREATE OR REPLACE FUNCTION private.give_place(class uuid, member uuid, place public.booking_status)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  insert into public.class_bookings (class_id, user_id, status) values (class, member, place)
  on conflict on constraint class_bookings_pkey do update
  set status = excluded.status, turn = excluded.turn, attendance = null, excused_at = null, known_as = null, is_from_desk = false;
  select private.confirm_booking(class, member) where place = 'booked';
$function$;

alter table public.members add constraint child_has_no_account CHECK (account_id IS NULL OR guardian_id IS NULL);

alter table public.credit_entries add constraint credit_entries_note_check CHECK (char_length(note) <= 500);

alter table public.credit_entries add constraint credit_entries_pkey PRIMARY KEY (id);

alter table public.credit_entries add constraint credit_entries_reason_check CHECK (reason = ANY (ARRAY['sale'::text, 'import'::text, 'gift'::text, 'booking'::text, 'return'::text, 'challenge'::text, 'refund'::text, 'adjustment'::text, 'extension'::text]));

alter table private.distinct_members add constraint distinct_members_check CHECK (other_id <> member_id);

alter table private.distinct_members add constraint distinct_members_pkey PRIMARY KEY (member_id, other_id);

alter table private.former_members add constraint former_members_pkey PRIMARY KEY (id);

alter table private.import_marks add constraint import_marks_kind_check CHECK (kind = ANY (ARRAY['person'::text, 'pass'::text, 'note'::text, 'invitation'::text]));

alter table private.import_marks add constraint import_marks_mark_check CHECK (char_length(mark) <= 500);

alter table private.import_marks add constraint import_marks_pkey PRIMARY KEY (id);

alter table private.mail_sender add constraint mail_sender_delivery_check CHECK (delivery = ANY (ARRAY['smtp'::text, 'folder'::text]));

alter table private.mail_sender add constraint mail_sender_only_row_check CHECK (only_row);

alter table private.mail_sender add constraint mail_sender_pkey PRIMARY KEY (only_row);

alter table public.members add constraint member_email CHECK (account_id IS NOT NULL OR email = ''::text OR email ~ '^[^@\s]+@[^@\s]+\.[^@\s]+$'::text AND char_length(email) <= 254);

alter table public.members add constraint member_has_name CHECK (account_id IS NOT NULL OR btrim(first_name || last_name) <> ''::text);

alter table private.member_notes add constraint member_notes_body_check CHECK (char_length(body) >= 1 AND char_length(body) <= 2000);

alter table private.member_notes add constraint member_notes_pkey PRIMARY KEY (id);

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

alter table private.message_settings add constraint message_settings_calendar_token_key UNIQUE (calendar_token);

alter table private.message_settings add constraint message_settings_pkey PRIMARY KEY (member_id);

alter table private.message_settings add constraint message_settings_reminder_token_key UNIQUE (reminder_token);

alter table private.outbox add constraint outbox_cause_check CHECK (cause = ANY (ARRAY['replaced'::text, 'outdated'::text, 'account-closed'::text, 'reminders-off'::text, 'example-address'::text, 'expired'::text]));

alter table private.outbox add constraint outbox_delivery_check CHECK (delivery = ANY (ARRAY['smtp'::text, 'folder'::text]));

alter table private.outbox add constraint outbox_error_check CHECK (char_length(error) <= 500);

alter table private.outbox add constraint outbox_kind_check CHECK (kind = ANY (ARRAY['booked'::text, 'promoted'::text, 'class-moved'::text, 'coach-changed'::text, 'class-cancelled'::text, 'class-restored'::text, 'reminder'::text, 'class-message'::text, 'booking-cancelled'::text, 'removed'::text, 'seat-released'::text, 'appointment-withdrawn'::text, 'appointment-accepted'::text, 'appointment-declined'::text, 'appointment-cancelled'::text, 'appointment-restored'::text, 'appointment-reminder'::text, 'pass-running-out'::text, 'receipt'::text, 'invitation'::text, 'time-off'::text, 'contact'::text]));

alter table private.outbox add constraint outbox_language_check CHECK (language = ANY (ARRAY['en'::text, 'es'::text]));

alter table private.outbox add constraint outbox_pkey PRIMARY KEY (id);

alter table private.outbox add constraint outbox_status_check CHECK (status = ANY (ARRAY['waiting'::text, 'sent'::text, 'failed'::text, 'unreachable'::text, 'dropped'::text]));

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

CREATE INDEX distinct_members_other_id_idx ON private.distinct_members USING btree (other_id);

CREATE INDEX former_members_merged_into_idx ON private.former_members USING btree (merged_into) WHERE merged_into IS NOT NULL;

CREATE INDEX import_marks_mark_idx ON private.import_marks USING btree (mark) WHERE kind = 'person'::text;

CREATE INDEX import_marks_member_id_idx ON private.import_marks USING btree (member_id);

CREATE INDEX member_notes_member_id_idx ON private.member_notes USING btree (member_id);

CREATE INDEX member_notes_written_by_idx ON private.member_notes USING btree (written_by) WHERE written_by IS NOT NULL;

CREATE INDEX outbox_about_member_id_idx ON private.outbox USING btree (about, member_id);

CREATE INDEX outbox_created_at_idx ON private.outbox USING btree (created_at);

CREATE INDEX outbox_member_id_created_at_idx ON private.outbox USING btree (member_id, created_at);

CREATE INDEX outbox_queue ON private.outbox USING btree ((kind = 'invitation'::text), next_try_at, created_at) WHERE status = 'waiting'::text;

CREATE INDEX outbox_undelivered ON private.outbox USING btree (created_at) WHERE status = ANY (ARRAY['failed'::text, 'unreachable'::text]);

CREATE INDEX credit_entries_class_id_idx ON public.credit_entries USING btree (class_id) WHERE class_id IS NOT NULL;

CREATE INDEX credit_entries_made_by_idx ON public.credit_entries USING btree (made_by) WHERE made_by IS NOT NULL;

CREATE INDEX credit_entries_pass_id_idx ON public.credit_entries USING btree (pass_id);

CREATE INDEX credit_entries_seated_id_idx ON public.credit_entries USING btree (seated_id) WHERE seated_id IS NOT NULL;

CREATE INDEX members_by_address ON public.members USING gin (lower(email) extensions.gin_trgm_ops) WITH (fastupdate=off);

CREATE INDEX members_by_digits ON public.members USING gin (phone extensions.gin_trgm_ops) WITH (fastupdate=off);

CREATE INDEX members_by_email ON public.members USING btree (lower(email));

CREATE INDEX members_by_words ON public.members USING gin (search_words extensions.gin_trgm_ops) WITH (fastupdate=off);

CREATE INDEX members_guardian_id_idx ON public.members USING btree (guardian_id) WHERE guardian_id IS NOT NULL;

CREATE INDEX members_name_key_id_idx ON public.members USING btree (name_key, id);

CREATE INDEX members_phone_idx ON public.members USING btree (phone);

CREATE INDEX passes_by_last_day ON public.passes USING btree (ends_on);

CREATE INDEX passes_member_id_idx ON public.passes USING btree (member_id);

alter table public.challenges add constraint challenges_pass_id_fkey FOREIGN KEY (pass_id) REFERENCES public.passes(id) ON DELETE SET NULL;

alter table public.class_bookings add constraint class_bookings_pass_id_fkey FOREIGN KEY (pass_id) REFERENCES public.passes(id) ON DELETE SET NULL;

alter table public.class_bookings drop constraint class_bookings_user_id_fkey;
alter table public.class_bookings add constraint class_bookings_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.members(id) ON DELETE CASCADE;

alter table private.coach_students drop constraint coach_students_user_id_fkey;
alter table private.coach_students add constraint coach_students_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.members(id) ON DELETE CASCADE;

alter table public.credit_entries add constraint credit_entries_class_id_fkey FOREIGN KEY (class_id) REFERENCES public.classes(id) ON DELETE SET NULL;

alter table public.credit_entries add constraint credit_entries_made_by_fkey FOREIGN KEY (made_by) REFERENCES public.profiles(id) ON DELETE SET NULL;

alter table public.credit_entries add constraint credit_entries_pass_id_fkey FOREIGN KEY (pass_id) REFERENCES public.passes(id) ON DELETE CASCADE;

alter table public.credit_entries add constraint credit_entries_seated_id_fkey FOREIGN KEY (seated_id) REFERENCES public.members(id) ON DELETE SET NULL;

alter table private.distinct_members add constraint distinct_members_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.members(id) ON DELETE CASCADE;

alter table private.distinct_members add constraint distinct_members_other_id_fkey FOREIGN KEY (other_id) REFERENCES public.members(id) ON DELETE CASCADE;

alter table private.former_members add constraint former_members_merged_into_fkey FOREIGN KEY (merged_into) REFERENCES public.members(id) ON DELETE SET NULL;

alter table private.import_marks add constraint import_marks_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.members(id) ON DELETE CASCADE;

alter table private.member_notes add constraint member_notes_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.members(id) ON DELETE CASCADE;

alter table private.member_notes add constraint member_notes_written_by_fkey FOREIGN KEY (written_by) REFERENCES public.profiles(id) ON DELETE SET NULL;

alter table public.members add constraint members_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.profiles(id) ON DELETE CASCADE;

alter table public.members add constraint members_guardian_id_fkey FOREIGN KEY (guardian_id) REFERENCES public.members(id) ON DELETE CASCADE;

alter table private.message_settings add constraint message_settings_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.members(id) ON DELETE CASCADE;

alter table private.outbox add constraint outbox_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.members(id) ON DELETE CASCADE;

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

CREATE TRIGGER check_programs BEFORE INSERT OR UPDATE OF programs, is_hidden ON public.pass_types FOR EACH ROW WHEN (NOT new.is_hidden) EXECUTE FUNCTION private.check_pass_programs();

CREATE TRIGGER count_edit AFTER INSERT OR DELETE OR UPDATE ON public.pass_types FOR EACH ROW EXECUTE FUNCTION private.count_content_edit();

CREATE TRIGGER forget_sale_notes BEFORE DELETE ON public.members FOR EACH ROW EXECUTE FUNCTION private.forget_sale_notes();

CREATE TRIGGER free_erased_seats BEFORE DELETE ON public.members FOR EACH ROW WHEN (old.account_id IS NULL) EXECUTE FUNCTION private.free_erased_seats();

CREATE TRIGGER keep BEFORE DELETE OR UPDATE OF pass_id, change, reason, ends_on, note, made_at ON public.credit_entries FOR EACH ROW EXECUTE FUNCTION private.keep_credit_entry();

CREATE TRIGGER next_version BEFORE UPDATE ON public.pass_types FOR EACH ROW EXECUTE FUNCTION private.next_version();

CREATE TRIGGER note_former_member AFTER DELETE ON public.members FOR EACH ROW WHEN (old.account_id IS NULL) EXECUTE FUNCTION private.note_former_member();

CREATE TRIGGER record_change AFTER INSERT OR DELETE OR UPDATE ON public.pass_types FOR EACH ROW EXECUTE FUNCTION private.record_change();

CREATE TRIGGER refuse_overdraft BEFORE INSERT ON public.credit_entries FOR EACH ROW WHEN (new.change < 0) EXECUTE FUNCTION private.refuse_overdraft();

CREATE TRIGGER remove_passes_first BEFORE DELETE ON public.members FOR EACH ROW EXECUTE FUNCTION private.remove_passes_first();

CREATE TRIGGER seat_those_passed_over AFTER DELETE OR UPDATE OF is_hidden ON public.pass_types FOR EACH ROW WHEN (NOT old.is_hidden) EXECUTE FUNCTION private.seat_those_passed_over();

alter table private.distinct_members enable row level security;

alter table private.former_members enable row level security;

alter table private.import_marks enable row level security;

alter table private.mail_sender enable row level security;

alter table private.member_notes enable row level security;

alter table private.message_settings enable row level security;

alter table private.outbox enable row level security;

alter table public.credit_entries enable row level security;

alter table public.members enable row level security;

alter table public.pass_types enable row level security;

alter table public.passes enable row level security;

create policy "Managers read it" on public.pass_types for select to authenticated
  using (( SELECT private.has_role('manager'::public.app_role) AS has_role));

grant execute on function private.name_key(text,text) to service_role;

grant execute on function public.add_child(uuid,jsonb) to authenticated;

grant execute on function public.add_member(uuid,jsonb) to authenticated;

grant execute on function public.add_member_note(uuid,uuid,text) to authenticated;

grant execute on function public.adjust_pass(uuid,uuid,integer,integer,text) to authenticated;

grant execute on function public.book_class(uuid,boolean,timestamp with time zone,uuid) to authenticated;

grant execute on function public.calendar_feed(text) to service_role;

grant execute on function public.cancel_booking(uuid,boolean,uuid) to authenticated;

grant execute on function public.cancel_class(uuid,boolean,text,text) to authenticated;

grant execute on function public.claim_messages(text,integer,integer,boolean) to service_role;

grant execute on function public.class_audience(uuid,boolean) to authenticated;

grant execute on function public.delete_member_note(uuid) to authenticated;

grant execute on function public.describe_members(uuid[]) to authenticated;

grant execute on function public.desk_check_in(uuid,uuid,boolean) to authenticated;

grant execute on function public.desk_checkout(uuid,uuid) to authenticated;

grant execute on function public.desk_day(date) to authenticated;

grant execute on function public.desk_lookalikes(uuid,jsonb) to authenticated;

grant execute on function public.desk_register(uuid,uuid,jsonb,jsonb) to authenticated;

grant execute on function public.desk_remove(uuid,uuid,jsonb) to authenticated;

grant execute on function public.desk_roster(uuid) to authenticated;

grant execute on function public.desk_search(uuid,text) to authenticated;

grant execute on function public.desk_seat(uuid,uuid,boolean,boolean,uuid) to authenticated;

grant execute on function public.desk_sign_waiver(uuid,uuid,jsonb) to authenticated;

grant execute on function public.desk_take_payment(uuid,uuid,uuid,jsonb) to authenticated;

grant execute on function public.email_receipt(uuid,uuid,text,text) to authenticated;

grant execute on function public.erase_member(uuid,jsonb) to authenticated;

grant execute on function public.extend_pass(uuid,uuid,date,date,text) to authenticated;

grant execute on function public.give_pass(uuid,uuid,uuid,text) to authenticated;

grant execute on function public.import_members(jsonb) to authenticated;

grant execute on function public.invite_member(uuid) to authenticated;

grant execute on function public.keep_members_apart(uuid,uuid) to authenticated;

grant execute on function public.list_member_ids(text,text) to authenticated;

grant execute on function public.list_members(text,text,integer) to authenticated;

grant execute on function public.list_outbox(text,text,integer) to authenticated;

grant execute on function public.mark_mail_handled(uuid) to authenticated;

grant execute on function public.member_credit_entries(uuid,integer) to authenticated;

grant execute on function public.member_data(uuid) to authenticated;

grant execute on function public.member_passes(uuid) to authenticated;

grant execute on function public.member_purchases(uuid,integer) to authenticated;

grant execute on function public.member_record(uuid) to authenticated;

grant execute on function public.member_visits(uuid,integer) to authenticated;

grant execute on function public.merge_members(uuid,uuid) to authenticated;

grant execute on function public.merge_preview(uuid,uuid) to authenticated;

grant execute on function public.my_children() to authenticated;

grant execute on function public.my_message_settings() to authenticated;

grant execute on function public.my_passes(integer) to authenticated;

grant execute on function public.my_places_in(uuid) to authenticated;

grant execute on function public.my_studio(boolean,boolean) to authenticated;

grant execute on function public.my_studio_history(integer,boolean) to authenticated;

grant execute on function public.outbox_waiting() to authenticated;

grant execute on function public.preview_member_import(jsonb) to authenticated;

grant execute on function public.refund_offers(uuid) to authenticated;

grant execute on function public.remove_child(uuid) to authenticated;

grant execute on function public.renew_calendar_feed(text) to authenticated;

grant execute on function public.save_child(uuid,jsonb,jsonb) to authenticated;

grant execute on function public.save_member(uuid,jsonb,jsonb) to authenticated;

grant execute on function public.send_again(uuid,uuid) to authenticated;

grant execute on function public.set_reminders(boolean) to authenticated;

grant execute on function public.set_reminders_by_token(text,boolean) to anon;

grant execute on function public.set_reminders_by_token(text,boolean) to authenticated;

grant execute on function public.set_reminders_by_token(text,boolean) to service_role;

grant execute on function public.settle_message(uuid,integer,text,text) to service_role;

grant execute on function public.take_back_pass(uuid,uuid,text) to authenticated;

grant execute on function public.till_add_member(uuid,jsonb,boolean) to authenticated;

grant execute on function public.write_to_class(uuid,uuid,text,text) to authenticated;

grant all on public.credit_entries to service_role;

grant all on public.members to service_role;

grant select on public.pass_types to authenticated;

grant all on public.pass_types to service_role;

grant all on public.passes to service_role;

CREATE OR REPLACE FUNCTION private.members_running_out()
 RETURNS SETOF uuid
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  with held as (
    select p.member_id, p.kind, p.is_unlimited, coalesce(p.ends_on > (select private.today()) + 7, true) as lasts,
      sum(e.change) as credits, max(e.made_at) filter (where e.reason = 'booking') as used_at, bool_or(e.reason = 'refund') as is_refunded
    from public.passes p join public.credit_entries e on e.pass_id = p.id
    where p.kind <> 'challenge' and not p.is_void and coalesce(p.ends_on >= (select private.today()), true)
    group by p.id
  )
  select member_id from held group by member_id
  having bool_or(kind <> 'drop-in' and (is_unlimited or credits > 0 or not is_refunded and used_at > now() - interval '14 days'))
    and not bool_or(is_unlimited and lasts) and coalesce(sum(credits) filter (where lasts), 0) <= 2
  except
  select id from public.members where deactivated_at is not null
$function$;

drop function private.takings(date,date);

CREATE OR REPLACE FUNCTION private.takings(first_day date, last_day date)
 RETURNS TABLE(is_sale boolean, number integer, made_at timestamp with time zone, day date, tender public.tender, cashier_id uuid, made_by uuid, reason text, subtotal_cents integer, discount_cents integer, reward_cents integer, refund_cents integer, net_cents integer, untaxed_cents integer, pass_cents integer, tax_cents integer, tip_cents integer, total_cents integer)
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select true, number, made_at, day, tender, cashier_id, cashier_id, discount_reason,
    subtotal_cents, discount_cents, reward_cents, 0, net_cents, untaxed_cents, pass_cents, tax_cents, tip_cents, total_cents
  from public.sales where day between first_day and last_day
  union all
  select false, s.number, r.made_at, r.day, s.tender, s.cashier_id, r.made_by, r.reason,
    0, 0, 0, r.net_cents, -r.net_cents, -r.untaxed_cents, -r.pass_cents, -r.tax_cents, -r.tip_cents, -r.total_cents
  from public.refunds r, lateral (select * from public.sales where id = r.sale_id limit 1) s
  where r.day between first_day and last_day
$function$;
