-- A household's classes and appointments, from 60 days ago on. Null for an unknown token or a closed account.
create function public.calendar_feed(token text) returns jsonb
language sql stable security definer set search_path = '' as $$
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
$$;
grant execute on function public.calendar_feed to service_role;
