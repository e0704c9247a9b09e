-- The demo customer is on day 9, shares with the demo coach, and has yet to check in today.
with round as (
  insert into public.challenges (id, user_id, starts_on, goal, shared_with, shares_weight)
  select gen_random_uuid(), id, private.today() - 8, 'Keep up with my kids at the park',
    (select id from public.profiles where email = 'coach@example.com'), true
  from public.profiles where email = 'customer@example.com'
  returning id, starts_on
)
insert into public.challenge_entries (challenge_id, day, workout, nutrition, water, note, weight_grams)
select id, starts_on + number - 1, workout, nutrition, water, note, grams
from round, (values
  (1, true, true, true, 'First Zumba class. Went left when everyone went right.', 74389),
  (2, true, false, true, '', null),
  (4, true, true, true, 'Packed lunch the night before. Much easier.', 74208),
  (5, true, true, true, '', null),
  (6, false, true, true, '', 74298),
  (7, true, true, true, 'One week!', null),
  (8, true, true, true, '', 73845)
) as entry (number, workout, nutrition, water, note, grams);
