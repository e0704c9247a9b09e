-- The screen states these rules in words, with their numbers: change both together.

-- Whoever was imported joined before the site knew of them.
create function private.new_members() returns setof uuid
language sql stable set search_path = '' as $$
  select id from public.members where source <> 'import' and created_at > now() - interval '30 days' and deactivated_at is null
$$;

-- They once had a seat or a pass, and in the last 30 days have had neither a class nor a new pass. Nothing is booked.
-- A guardian whose children still come has not lapsed.
create function private.lapsed_members() returns setof uuid
language sql stable set search_path = '' as $$
  select id from public.members m
  where deactivated_at is null and (
    exists (select from public.passes where member_id = m.id and kind <> 'challenge')
    or exists (select from public.class_bookings where user_id = m.id and status = 'booked')
  )
  except
  select unnest(array[id, guardian_id]) from public.members where id in (
    select b.user_id from public.classes c join public.class_bookings b on b.class_id = c.id
    where c.day > (select private.today()) - 30 and b.status in ('booked', 'waiting') and b.attendance is distinct from 'absent'
    union all
    select member_id from public.passes where created_at > now() - interval '30 days'
  )
$$;

-- They hold a pass other than a drop-in, or used one up in the last 14 days, and a week from now would have two classes
-- or fewer.
create function private.members_running_out() returns setof uuid
language sql stable set search_path = '' as $$
  with held as (
    select p.member_id, p.kind, p.is_unlimited, coalesce(p.ends_on > (select private.today()) + 7, true) as lasts,
      sum(e.change) as credits, max(e.made_at) filter (where e.reason = 'booking') as used_at, bool_or(e.reason = 'refund') as is_refunded
    from public.passes p join public.credit_entries e on e.pass_id = p.id
    where p.kind <> 'challenge' and not p.is_void and coalesce(p.ends_on >= (select private.today()), true)
    group by p.id
  )
  select member_id from held group by member_id
  having bool_or(kind <> 'drop-in' and (is_unlimited or credits > 0 or not is_refunded and used_at > now() - interval '14 days'))
    and not bool_or(is_unlimited and lasts) and coalesce(sum(credits) filter (where lasts), 0) <= 2
  except
  select id from public.members where deactivated_at is not null
$$;

create index members_by_address on public.members using gin (lower(email) extensions.gin_trgm_ops) with (fastupdate = off);

-- A manager finds what the desk does, and also by the start of a name or an address, or by "@" and part of one.
create function private.searched_members(words text) returns setof uuid
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  typed text := private.folded(btrim(left(words, 254)));
  address text := case when typed like '%@%' then private.containing(typed) else substr(private.containing(typed), 2) end;
begin
  return query
  select id from private.matching_members(words)
  union
  select id from public.members where char_length(typed) = 1 and name_key ^@ typed
  union
  select id from public.members where lower(email) like address;
end $$;

-- Everyone that the list shows, in its order.
create function private.listed_members(words text, only_those text) returns uuid[]
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off as $$
declare
  kept uuid[] := case only_those
    when 'new' then array(select private.new_members())
    when 'lapsed' then array(select private.lapsed_members())
    when 'running-out' then array(select private.members_running_out())
    when 'duplicates' then array(select distinct member_id from private.possible_duplicates)
  end;
  matches uuid[] := case when btrim(words) <> '' then array(select private.searched_members(words)) end;
begin
  if kept is null and only_those is distinct from 'all' then perform private.refuse('no_such_filter'); end if;
  return array(
    select id from public.members
    where (kept is null or id in (select unnest(kept))) and (matches is null or id = any (matches))
    order by name_key, id
  );
end $$;
