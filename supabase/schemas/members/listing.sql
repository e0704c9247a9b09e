-- One statement for them all, so that the functions in it are planned once and not for each member.
create function private.describe_members(ids uuid[]) returns jsonb
language sql stable set search_path = '' set jit = off as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', member.id, 'name', private.person_name(member.id, 'office'), 'firstName', member.first_name, 'lastName', member.last_name,
    'email', member.email, 'phone', member.phone, 'birthday', member.birthday, 'language', member.language,
    'source', member.source, 'joinedAt', member.created_at,
    'account', coalesce((
      select case
        when closed_at is not null then 'closed' when deactivated_at is not null then 'deactivated'
        when email_proven_at is null then 'unproven' else 'proven'
      end from public.profiles where id = member.account_id
    ), 'none'),
    'guardian', case when member.guardian_id is not null then
      jsonb_build_object('id', member.guardian_id, 'name', private.person_name(member.guardian_id, 'office'))
    end,
    'visits', visits.total, 'lastVisitOn', visits.latest,
    'credits', held.credits, 'creditsEndOn', held.first_end, 'unlimitedUntil', held.unlimited_until,
    'points', coalesce((select points from public.point_balances where member_id = member.id), 0),
    'hasWaiver', private.has_waiver(member.id)
  ) order by listed.place), '[]')
  from unnest(ids) with ordinality listed (id, place) join public.members member on member.id = listed.id, lateral (
    -- Not every studio takes attendance, so a seat in a class that has begun is a visit unless it was marked as missed.
    select count(*) as total, max(c.day) as latest from public.class_bookings b join private.stored_classes c on c.id = b.class_id
    where b.user_id = member.id and b.status = 'booked' and coalesce(b.attendance = 'present', c.starts_at <= now())
  ) visits, lateral (
    select coalesce(sum(private.credits_left(id)), 0) as credits, min(ends_on) filter (where not is_unlimited) as first_end,
      max(ends_on) filter (where is_unlimited) as unlimited_until
    from public.passes p where member_id = member.id and kind <> 'challenge' and private.is_live(p)
  ) held
$$;

create function private.describe_member(member public.members) returns jsonb
language sql stable set search_path = '' as $$
  select private.describe_members(array[member.id]) -> 0
$$;

-- 25 to a page, by name.
create function public.list_members(words text default '', only_those text default 'all', page integer default 1) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  ids uuid[];
begin
  perform private.require_role('manager');
  ids := private.listed_members(words, only_those);
  return jsonb_build_object(
    'total', cardinality(ids),
    'members', private.describe_members(array(select unnest(ids) offset (greatest(page, 1) - 1) * 25::bigint limit 25))
  );
end $$;
grant execute on function public.list_members to authenticated;

-- An export takes the whole list first and then its rows in batches, so nobody is missed or doubled as the list moves.
create function public.list_member_ids(words text default '', only_those text default 'all') returns uuid[]
language sql stable security definer set search_path = '' as $$
  select private.require_role('manager');
  select private.listed_members(words, only_those);
$$;
grant execute on function public.list_member_ids to authenticated;

create function public.describe_members(ids uuid[]) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_role('manager');
  if cardinality(ids) > 200 then perform private.refuse('too_many_members'); end if;
  return private.describe_members(ids);
end $$;
grant execute on function public.describe_members to authenticated;
