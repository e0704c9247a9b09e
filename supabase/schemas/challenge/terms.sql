-- What an entry costs is set by a pass of the kind `challenge`. With none on sale, joining is free.
create function private.challenge_offer() returns public.pass_types
language sql stable set search_path = '' as $$
  select * from private.passes_on_sale() where kind = 'challenge' and price_cents > 0 order by position, id limit 1
$$;

-- Latecomers join a shared start through its first week. It then lapses, so a forgotten date keeps nobody out.
create function private.last_day_to_join(first_day date) returns date
language sql immutable set search_path = '' as $$
  select first_day + 6
$$;

create function private.shared_start() returns date
language sql stable set search_path = '' as $$
  select challenge_starts_on from public.business_rules where private.last_day_to_join(challenge_starts_on) >= private.today()
$$;

create function private.challenge_terms() returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'priceCents', offer.price_cents, 'isTaxed', coalesce(offer.is_taxed, false),
    'startsOn', first_day, 'joinBy', private.last_day_to_join(first_day)
  ) from private.challenge_offer() offer, private.shared_start() first_day
$$;

-- Whoever is waiting for a shared start follows it to its new day, unless an earlier round of theirs is in the way.
create function private.move_shared_start() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update public.challenges waiting set starts_on = new.challenge_starts_on
  where starts_on = old.challenge_starts_on and not exists (
    select from public.challenges where user_id = waiting.user_id and id <> waiting.id and starts_on + 20 >= new.challenge_starts_on
  ) and starts_on > private.today() and new.challenge_starts_on = private.shared_start();
  return null;
end $$;

create trigger move_shared_start after update of challenge_starts_on on public.business_rules
  for each row when (old.challenge_starts_on <> new.challenge_starts_on) execute function private.move_shared_start();
