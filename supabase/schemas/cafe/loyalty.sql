-- Below zero when a purchase is refunded after its points were spent.
create table public.point_balances (
  member_id uuid primary key references public.members on delete cascade,
  points integer not null
);
alter table public.point_balances enable row level security;
grant select on public.point_balances to authenticated;
grant all on public.point_balances to service_role;
create policy "Managers read it" on public.point_balances for select to authenticated
  using ((select private.has_role('manager')));

create function private.add_points(member uuid, change integer) returns integer
language sql set search_path = '' as $$
  insert into public.point_balances as balance (member_id, points) select member, change where member is not null
  on conflict (member_id) do update set points = balance.points + change returning points
$$;

-- The caller's points, the rules in force, and five purchases, newest first.
create function public.my_loyalty(page integer default 1) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  caller uuid := private.require_role('customer');
begin
  return (
    select jsonb_build_object(
      'points', coalesce((select points from public.point_balances where member_id = caller), 0),
      'pointsPerDollar', points_per_dollar, 'rewardPoints', reward_points, 'rewardCents', reward_cents,
      'total', (select count(*) from public.sales where member_id = caller),
      'purchases', array(
        select private.purchase(s) from (
          select s from public.sales s where member_id = caller order by number desc offset (greatest(page, 1) - 1) * 5::bigint limit 5
        ) latest
      )
    ) from public.business_rules
  );
end $$;
grant execute on function public.my_loyalty to authenticated;
