-- One round of the 21-day challenge. A member may do many, one at a time.
create table public.challenges (
  id uuid primary key,
  user_id uuid not null references public.profiles on delete cascade,
  starts_on date not null,
  goal text not null default '' check (char_length(goal) <= 500),
  weight_unit text not null default 'lb' check (weight_unit in ('lb', 'kg')),
  -- The person, not their row in coaches: managers edit that row, and could point it at themselves.
  shared_with uuid references public.profiles on delete set null,
  shares_weight boolean not null default false,
  shares_photos boolean not null default false,
  -- What paid for it. Null for a round that was free.
  pass_id uuid references public.passes on delete set null,
  created_at timestamptz not null default now(),
  exclude using gist (user_id with =, daterange(starts_on, starts_on + 21) with &&)
);
create index on public.challenges (shared_with, starts_on);
create index on public.challenges (pass_id) where pass_id is not null;
alter table public.challenges enable row level security;
grant select on public.challenges to authenticated;
grant update (weight_unit) on public.challenges to authenticated;
grant all on public.challenges to service_role;
-- No role reads another person's rows. A coach gets what was shared through shared_challenges.
create policy "Members read their own challenges" on public.challenges for select to authenticated
  using (user_id = (select private.me()));
create policy "Members choose their own unit" on public.challenges for update to authenticated
  using (user_id = (select private.me()));

create table public.challenge_entries (
  challenge_id uuid not null references public.challenges on delete cascade,
  day date not null,
  workout boolean not null default false,
  nutrition boolean not null default false,
  water boolean not null default false,
  note text not null default '' check (char_length(note) <= 5000),
  weight_grams integer check (weight_grams between 20000 and 650000),
  primary key (challenge_id, day)
);
alter table public.challenge_entries enable row level security;
grant select on public.challenge_entries to authenticated;
grant all on public.challenge_entries to service_role;
create policy "Members read their own entries" on public.challenge_entries for select to authenticated
  using (challenge_id in (select id from public.challenges where user_id = (select private.me())));

-- The caller's round, locked. Someone else's is refused in the same words as one that does not exist.
create function private.own_challenge(challenge uuid) returns public.challenges
language plpgsql set search_path = '' as $$
declare
  member uuid := private.require_role('customer');
  round public.challenges;
begin
  select * into round from public.challenges where id = challenge and user_id = member for update;
  if not found then perform private.refuse('no_such_challenge'); end if;
  return round;
end $$;

create function private.describe_challenge(round public.challenges, with_weight boolean, with_photos boolean) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'id', round.id, 'startsOn', round.starts_on, 'goal', round.goal, 'unit', round.weight_unit,
    'sharesWeight', round.shares_weight, 'sharesPhotos', round.shares_photos,
    'entries', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'day', day, 'workout', workout, 'nutrition', nutrition, 'water', water, 'note', note,
        'grams', case when with_weight then weight_grams end
      ) order by day), '[]') from public.challenge_entries where challenge_id = round.id
    ),
    'photos', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'day', day, 'path', private.challenge_photo_path(round.user_id, id)
      ) order by created_at, id), '[]') from public.challenge_photos where challenge_id = round.id and with_photos
    )
  )
$$;

-- The caller's rounds, newest first, and the business's day, since a phone's clock may be anywhere.
create function public.my_challenges() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  member uuid := private.require_role('customer');
begin
  return jsonb_build_object(
    'today', private.today(), 'rounds', private.export_challenge(member), 'terms', private.challenge_terms(),
    'hasEntry', private.challenge_pass(member) is not null,
    'paidRounds', array(select id from public.challenges where user_id = member and pass_id is not null)
  );
end $$;
grant execute on function public.my_challenges to authenticated;

create function public.join_challenge(challenge uuid, first_day date, goal text, unit text) returns void
language plpgsql security definer set search_path = '' as $$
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
end $$;
grant execute on function public.join_challenge to authenticated;

-- The day is named, so a form that was opened before midnight is saved to the day it showed.
create function public.save_challenge_day(
  challenge uuid, on_day date, workout boolean, nutrition boolean, water boolean, note text, grams integer default null
) returns void
language plpgsql security definer set search_path = '' as $$
declare
  round public.challenges := private.own_challenge(challenge);
begin
  if on_day is null or on_day not between round.starts_on and round.starts_on + 20 then
    perform private.refuse('day_outside_challenge');
  end if;
  if on_day not between private.today() - 1 and private.today() then perform private.refuse('day_closed'); end if;
  delete from public.challenge_entries where challenge_id = challenge and day = on_day;
  if workout or nutrition or water or btrim(note) <> '' or grams is not null then
    insert into public.challenge_entries (challenge_id, day, workout, nutrition, water, note, weight_grams)
    values (challenge, on_day, workout, nutrition, water, btrim(note), grams);
  end if;
end $$;
grant execute on function public.save_challenge_day to authenticated;

-- Changes only the parts that are named, so that a phone and a laptop can each add to the same day.
create function public.change_challenge_day(challenge uuid, on_day date, changes jsonb, seen jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  entry jsonb;
begin
  perform private.own_challenge(challenge);
  entry := coalesce((
    select jsonb_build_object('workout', workout, 'nutrition', nutrition, 'water', water, 'note', note, 'grams', weight_grams)
    from public.challenge_entries where challenge_id = challenge and day = on_day
  ), '{"workout": false, "nutrition": false, "water": false, "note": "", "grams": null}');
  perform private.require_unchanged(entry, changes, seen);
  perform public.save_challenge_day(challenge, on_day, workout, nutrition, water, note, grams)
  from jsonb_to_record(entry || changes) e (workout boolean, nutrition boolean, water boolean, note text, grams integer);
end $$;
grant execute on function public.change_challenge_day to authenticated;
