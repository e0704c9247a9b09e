-- The demo customer has come to the demo coach's recent classes, and has a seat in the next one.
with hers as (
  select c.id, c.starts_at from private.timetable(private.today() - 10, private.today() + 7) c
  join public.coaches k on k.id = c.teacher_id where k.slug = 'marisol' and c.program = 'dance-fitness'
),
chosen as (
  (select * from hers where starts_at < now() - interval '1 hour' order by starts_at desc limit 3)
  union all
  (select * from hers where starts_at > now() + interval '2 days' order by starts_at limit 1)
)
insert into public.class_bookings (class_id, user_id, status, attendance)
select (private.lock_class(chosen.id)).id, p.id, 'booked', case when starts_at < now() then 'present' end
from chosen, public.profiles p where p.email = 'customer@example.com';

insert into public.waivers (user_id) select id from public.profiles where email = 'customer@example.com';
