-- What a merge would move or an erasure would end. Bookings and passes count the member's children's too.
create function private.holdings(member uuid) returns jsonb
language sql stable set search_path = '' as $$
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
$$;

-- Of the record that the id stands for today. Null if there is none.
create function public.member_record(member uuid) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off as $$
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
end $$;
grant execute on function public.member_record to authenticated;

-- Ten bookings of any status, the latest class first.
create function public.member_visits(member uuid, page integer default 1) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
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
end $$;
grant execute on function public.member_visits to authenticated;

-- Ten purchases, newest first.
create function public.member_purchases(member uuid, page integer default 1) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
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
end $$;
grant execute on function public.member_purchases to authenticated;
