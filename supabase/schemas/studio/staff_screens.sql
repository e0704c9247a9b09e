create function private.needs_cover(c private.stored_classes) returns boolean
language sql stable set search_path = '' as $$
  select not c.is_off and c.starts_at > now() and (c.teacher_id is null or private.is_coach_away(c.teacher_id, c.day))
$$;

create function private.describe_class_to_staff(c private.stored_classes) returns jsonb
language sql stable set search_path = '' as $$
  select private.describe_class(c) || jsonb_build_object(
    'coach', (select jsonb_build_object('id', id, 'name', name) from public.coaches where id = c.teacher_id),
    'isWeekly', c.series_id is not null, 'needsCover', private.needs_cover(c),
    'details', to_jsonb(c) - '{id,series_id,series_day,is_sample,is_cancelled,is_off,teacher_id,starts_at,ends_at}'::text[]
  )
$$;

-- One coach's, or everyone's when none is named.
create function private.appointments_with(coach uuid) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(
    private.describe_appointment(id) || jsonb_build_object('memberName', private.person_name(user_id, 'roster')) order by starts_at
  ), '[]')
  from private.open_appointments where coach is null or coach_id = coach
$$;

create function public.staff_schedule(from_day date, to_day date) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_role('coach');
  select private.require_span(from_day, to_day);
  select jsonb_build_object(
    'classes', (
      select coalesce(jsonb_agg(private.describe_class_to_staff(c) order by c.starts_at, c.id), '[]')
      from private.timetable(from_day, to_day) c
      where (select private.has_role('manager')) or c.teacher_id = (select private.my_coach_id())
    ),
    'closedDays', private.closed_between(from_day, to_day)
  )
$$;
grant execute on function public.staff_schedule to authenticated;

-- Everything on the schedule screen but the week itself.
create function public.studio_overview() returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_role('manager');
  select jsonb_build_object(
    'rooms', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'name', private.in_both(name_en, name_es), 'nameEn', name_en, 'nameEs', name_es
      ) order by name_en, name_es), '[]') from public.rooms where not is_retired
    ),
    'programs', (
      select coalesce(jsonb_agg(jsonb_build_object('slug', slug, 'name', private.in_both(name_en, name_es)) order by position, slug), '[]')
      from public.programs
    ),
    'coaches', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', k.id, 'name', k.name, 'slug', k.slug, 'isPublished', k.is_published, 'status', a.status,
        'answers', private.answers_of(k.user_id), 'availability', private.availability_of(k.id)
      ) order by k.position, k.slug), '[]')
      from public.coaches k left join public.coach_applications a using (user_id)
    ),
    'appointments', private.appointments_with(null),
    'closedDays', private.closed_between(private.today(), 'infinity'),
    'hasSample', private.has_sample_timetable(),
    'uncovered', (
      select count(*) from private.timetable(private.today(), private.last_bookable_day()) c
      where private.needs_cover(c) and (select private.is_booking_built_in())
    )
  )
$$;
grant execute on function public.studio_overview to authenticated;

-- `coach` is null until the caller has a profile.
create function public.coach_dashboard() returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_role('coach');
  select jsonb_build_object('hasDraft', a.draft is not null, 'coach', case when k.id is not null then jsonb_build_object(
    'id', k.id, 'name', k.name, 'slug', k.slug, 'isPublished', k.is_published, 'status', a.status, 'feedback', a.feedback,
    'availability', private.availability_of(k.id), 'appointments', private.appointments_with(k.id),
    'upcoming', (
      select count(*) from private.timetable(private.today(), private.today() + 13)
      where teacher_id = k.id and not is_off and ends_at > now()
    ),
    'thisWeek', (
      select count(*) from cast(date_trunc('week', private.today()::timestamp) as date) monday, private.timetable(monday, monday + 6)
      where teacher_id = k.id and not is_off
    ),
    'hasBookings', exists (
      select from private.stored_classes c
      where c.day between private.today() and 'infinity' and c.teacher_id = k.id and private.head_count(c.id, 'booked') > 0
    ),
    'students', (select count(*) from private.coach_students where coach_id = k.id)
  ) end)
  from private.me() me
  left join public.coaches k on k.user_id = me left join public.coach_applications a on a.user_id = me
$$;
grant execute on function public.coach_dashboard to authenticated;

-- Someone who was imported came before the records began.
create function private.is_first_class(seat public.class_bookings) returns boolean
language sql stable set search_path = '' as $$
  select not exists (select from public.members where id = seat.user_id and source = 'import') and not exists (
    select from public.class_bookings where user_id = seat.user_id and class_id <> seat.class_id and attendance = 'present'
  )
$$;

-- A child's phone and language are their guardian's.
create function public.class_roster(class_id uuid) returns jsonb
language sql stable security definer set search_path = '' as $$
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
$$;
grant execute on function public.class_roster to authenticated;

-- `mark` is present, absent, or null to take a mark back. `seen` is `{attendance}` as the caller's roster showed it.
create function public.mark_attendance(class_id uuid, member_id uuid, mark text default null, seen jsonb default null) returns void
language plpgsql security definer set search_path = '' as $$
declare
  class private.stored_classes;
  stored text;
begin
  perform private.require_role('coach');
  class := private.find_class(class_id);
  perform private.require_acting_for(class.teacher_id);
  if class.day > private.today() or (mark = 'absent' and class.starts_at > now()) then
    perform private.refuse('too_early_to_mark');
  end if;
  select attendance into stored from public.class_bookings b
  where b.class_id = class.id and b.user_id = member_id and b.status = 'booked' for update;
  if not found then perform private.refuse('not_on_roster'); end if;
  perform private.require_unchanged(jsonb_build_object('attendance', stored), jsonb_build_object('attendance', mark), seen);
  update public.class_bookings b set attendance = mark where b.class_id = class.id and b.user_id = member_id;
end $$;
grant execute on function public.mark_attendance to authenticated;
