-- The pass that would pay for a member's next round.
create function private.challenge_pass(member uuid) returns uuid
language sql stable set search_path = '' as $$
  select id from public.passes p where member_id = member and kind = 'challenge' and private.is_live(p)
  order by ends_on nulls last, created_at limit 1
$$;

-- Spends an entry if the challenge has a price, and gives its pass. The caller holds the timetable as one who changes it.
create function private.pay_for_round(member uuid) returns uuid
language plpgsql set search_path = '' as $$
declare
  price integer := (private.challenge_offer()).price_cents;
  pass uuid := private.challenge_pass(member);
begin
  if price is null then return null; end if;
  if pass is null then perform private.refuse('challenge_unpaid', jsonb_build_object('priceCents', price)); end if;
  insert into public.credit_entries (pass_id, change, reason) values (pass, -1, 'challenge');
  return pass;
end $$;
