create function private.months_between(first_day date, later_day date) returns integer
language sql immutable set search_path = '' as $$
  select (12 * (extract(year from later_day) - extract(year from first_day)) + extract(month from later_day) - extract(month from first_day))::integer
$$;

-- A month bought while another runs, or on the day after, follows it. One that follows an extended month starts a new count.
create function private.next_month(member uuid, offer uuid, bought_on date, out starts_on date, out ends_on date, out months_from date)
language plpgsql stable set search_path = '' as $$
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
end $$;

create function private.has_had_intro(member uuid, offer uuid) returns boolean
language sql stable set search_path = '' as $$
  select exists (select from public.passes where member_id = member and pass_type_id = offer and kind = 'intro' and not is_void)
$$;

-- Gives a member a pass on an offer's terms: by a line of a sale, or else as a gift. The caller holds the timetable as one
-- who changes it, and calls `use_new_credit` afterwards.
create function private.grant_pass(
  member uuid, offer public.pass_types, bought_on date, sale uuid default null, line_position integer default null, note text default '',
  pass uuid default gen_random_uuid()
) returns uuid
language plpgsql set search_path = '' as $$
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
end $$;
