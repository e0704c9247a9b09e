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

create function private.export_cafe(person uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'points', coalesce((select points from public.point_balances where member_id = person), 0),
    'purchases', array(select private.purchase(s) from public.sales s where member_id = person order by number)
  )
$$;
