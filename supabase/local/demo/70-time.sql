-- Three weeks of weekday shifts up to yesterday, so that the clock and the timesheets have something to show.
with pattern (email, role, weekdays, starts, ends) as (
  values
    ('barista@example.com', 'barista', array[1, 2, 3, 4, 5], time '06:28', time '15:32'),
    ('coach@example.com', 'coach', array[1, 3, 5], time '08:45', time '12:15')
),
worked as (
  insert into public.shifts (id, user_id, role, hourly_rate_cents, started_at, ended_at)
  select gen_random_uuid(), p.id, r.role, r.hourly_rate_cents,
    (private.today() - ago + starts + ago % 4 * interval '1 minute') at time zone private.time_zone(),
    (private.today() - ago + ends + ago % 7 * interval '1 minute') at time zone private.time_zone()
  from pattern
  join public.profiles p using (email)
  join public.user_roles r on r.user_id = p.id and r.role::text = pattern.role
  join generate_series(1, 21) ago on extract(isodow from private.today() - ago) = any (weekdays)
  returning id, role, started_at
)
insert into public.shift_breaks (id, shift_id, kind, started_at, ended_at)
select gen_random_uuid(), id, kind::public.break_kind, started_at + after, started_at + after + length
from worked, (
  values ('rest', interval '150 minutes', interval '15 minutes'), ('meal', interval '5 hours', interval '30 minutes')
) pause (kind, after, length)
where role = 'barista';

insert into public.time_off_requests (id, user_id, first_day, last_day, reason)
select gen_random_uuid(), id, private.today() + 9, private.today() + 11, 'Sample request: a family wedding out of town.'
from public.profiles where email = 'coach@example.com';
