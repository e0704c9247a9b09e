create function private.in_both_languages(english text, spanish text) returns jsonb
language sql immutable set search_path = '' as $$
  select jsonb_build_object('en', private.in_language('en', english, spanish), 'es', private.in_language('es', english, spanish))
$$;

-- The most that the caller may take off an order.
create function private.discount_limit_percent() returns integer
language sql stable set search_path = '' as $$
  select case when private.has_role('manager') then 100 else 20 end
$$;

create function public.till_menu() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_role('barista');
  return jsonb_build_object(
    'drinks', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'slug', slug, 'category', category, 'name', private.in_both_languages(name_en, name_es),
        'priceCents', price_cents, 'isSoldOut', drink_id is not null
      ) order by category, position, slug), '[]')
      from public.drinks left join public.sold_out_drinks on drink_id = id where not is_hidden
    ),
    'options', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'slug', slug, 'name', private.in_both_languages(name_en, name_es), 'priceCents', price_cents, 'categories', categories
      ) order by position, slug), '[]') from public.drink_options
    ),
    'rules', (
      select jsonb_build_object(
        'taxRatePpm', tax_rate_ppm, 'pointsPerDollar', points_per_dollar, 'rewardPoints', reward_points,
        'rewardCents', reward_cents, 'discountLimitPercent', private.discount_limit_percent()
      ) from public.business_rules
    ),
    'isDrawerOpen', exists (select from public.drawers where closed_at is null)
  );
end $$;

create function public.set_sold_out(drink uuid, is_sold_out boolean) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_role('barista');
  if is_sold_out then
    insert into public.sold_out_drinks select id from public.drinks where id = drink on conflict do nothing;
  else
    delete from public.sold_out_drinks where drink_id = drink;
  end if;
end $$;

-- Enough to tell two members apart at the counter, and no more.
create function private.till_member(member public.profiles) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'id', member.id, 'name', private.till_name(member.id), 'phoneEnding', right(member.phone, 4),
    'points', coalesce((select points from public.point_balances where member_id = member.id), 0)
  )
$$;

create function public.till_member(member uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_role('barista');
  return (select private.till_member(p) from public.profiles p where id = member and deactivated_at is null);
end $$;

-- By four or more digits of a phone number however it is punctuated, or by every word of a name in any order.
create function public.find_members(search text) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  caller uuid := private.require_role('barista');
  typed text := btrim(left(search, 200));
  digits text := case when typed ~ '^[\d\s().+-]+$' then regexp_replace(typed, '\D', '', 'g') end;
  words text[] := array(select private.containing(word) from regexp_split_to_table(typed, '\s+') word);
begin
  return (
    select coalesce(jsonb_agg(private.till_member(p)), '[]') from (
      select p from public.profiles p
      where deactivated_at is null and id <> caller and case
        when digits is not null then char_length(digits) >= 4 and phone like '%' || digits || '%'
        else char_length(typed) >= 2 and private.folded(display_name || ' ' || first_name || ' ' || last_name) like all (words)
      end
      order by display_name, id limit 12
    ) matches
  );
end $$;

create function private.add_points(member uuid, change integer) returns integer
language sql set search_path = '' as $$
  insert into public.point_balances as balance (member_id, points) select member, change where member is not null
  on conflict (member_id) do update set points = balance.points + change returning points
$$;

-- A sale as its customer may see it.
create function private.purchase(sale public.sales) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'id', sale.id, 'number', sale.number, 'madeAt', sale.made_at, 'tender', sale.tender,
    'subtotalCents', sale.subtotal_cents, 'discountCents', sale.discount_cents, 'rewardCents', sale.reward_cents,
    'netCents', sale.net_cents, 'taxRatePpm', sale.tax_rate_ppm, 'taxCents', sale.tax_cents, 'tipCents', sale.tip_cents,
    'totalCents', sale.total_cents, 'cashCents', sale.cash_cents,
    'pointsEarned', sale.points_earned, 'pointsSpent', sale.points_spent, 'pointsAfter', sale.points_after,
    'lines', (
      select jsonb_agg(jsonb_build_object(
        'position', position, 'name', name, 'options', options, 'note', note, 'quantity', quantity, 'unitCents', unit_cents,
        'netCents', net_cents, 'taxCents', tax_cents,
        'refundedQuantity', (
          select coalesce(sum(r.quantity), 0) from public.refund_lines r where r.sale_id = l.sale_id and r.position = l.position
        )
      ) order by position) from public.sale_lines l where sale_id = sale.id
    ),
    'refunds', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'madeAt', made_at, 'taxCents', tax_cents, 'tipCents', tip_cents, 'totalCents', total_cents,
        'pointsTaken', points_taken, 'pointsReturned', points_returned
      ) order by made_at), '[]') from public.refunds where sale_id = sale.id
    )
  )
$$;

-- A sale as staff see it: with who made it, and why money came off.
create function private.receipt(wanted uuid) returns jsonb
language sql stable set search_path = '' as $$
  select private.purchase(s) || jsonb_build_object(
    'cashier', private.till_name(cashier_id), 'member', private.till_name(member_id), 'discountReason', discount_reason,
    'refundNotes', (
      select coalesce(jsonb_object_agg(r.id, jsonb_build_object('reason', reason, 'madeBy', private.till_name(made_by))), '{}')
      from public.refunds r where sale_id = wanted
    )
  ) from public.sales s where id = wanted
$$;

grant execute on function public.till_menu, public.set_sold_out, public.till_member, public.find_members to authenticated;
