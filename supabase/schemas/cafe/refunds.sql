-- Each drink gives back its share of what its line really cost.
create function private.priced_drink_refund(sold public.sale_lines, asked_quantity bigint) returns public.refund_lines
language plpgsql stable set search_path = '' as $$
declare
  refunded bigint := (select coalesce(sum(quantity), 0) from public.refund_lines where sale_id = sold.sale_id and position = sold.position);
  line public.refund_lines;
begin
  if (asked_quantity between 1 and sold.quantity - refunded) is not true then
    perform private.refuse('refund_too_large');
  end if;
  line.position := sold.position;
  line.quantity := asked_quantity;
  line.net_cents := private.share_of(sold.net_cents, refunded, line.quantity, sold.quantity);
  line.tax_cents := private.share_of(sold.tax_cents, refunded, line.quantity, sold.quantity);
  return line;
end $$;

-- `asked` is [{ position, quantity }]. A pass also has the `units` that `refund_offers` gave.
create function private.priced_refund_lines(sale uuid, asked jsonb) returns public.refund_lines[]
language plpgsql stable set search_path = '' as $$
declare
  wanted record;
  sold public.sale_lines;
  lines public.refund_lines[] := '{}';
begin
  for wanted in
    select position, sum(quantity) as quantity, max(units) as units
    from jsonb_to_recordset(asked) as item (position integer, quantity integer, units integer) group by position
  loop
    select * into sold from public.sale_lines where sale_id = sale and position = wanted.position;
    if sold.is_pass is not true then
      lines := lines || private.priced_drink_refund(sold, wanted.quantity);
    elsif wanted.quantity = 1 then
      lines := lines || private.accepted_offer(sold, wanted.units);
    else
      perform private.refuse('refund_too_large');
    end if;
  end loop;
  return lines;
end $$;

-- What a sale's refunds, with these new lines, come to at its prices before any discount.
create function private.refunded_subtotal(sale uuid, lines public.refund_lines[]) returns bigint
language sql stable set search_path = '' as $$
  select coalesce(sum(private.share_of(l.unit_cents * l.quantity, 0, back.units, coalesce(back.units_sold, l.quantity))), 0)
  from (
    select position, sum(coalesce(units, quantity)) as units, max(units_sold) as units_sold
    from unnest(lines || array(select r from public.refund_lines r where r.sale_id = sale)) group by position
  ) back
  join public.sale_lines l on l.sale_id = sale and l.position = back.position
$$;

create function private.require_same_refund(refund public.refunds, request jsonb) returns void
language sql set search_path = '' as $$
  select private.require_same(
    jsonb_build_object('amountCents', refund.total_cents, 'reason', refund.reason, 'hasTip', refund.tip_cents > 0, 'quantities', (
      select jsonb_object_agg(position, quantity) from public.refund_lines where refund_id = refund.id
    )),
    jsonb_build_object(
      'amountCents', refund.total_cents, 'reason', btrim(request ->> 'reason'),
      -- Asking for the tip gave none if there was none left.
      'hasTip', (request ->> 'includesTip')::boolean is true and (select tip_cents from public.sales where id = refund.sale_id) > (
        select coalesce(sum(tip_cents), 0) from public.refunds where sale_id = refund.sale_id and made_at < refund.made_at
      ),
      'quantities', (
        select jsonb_object_agg(position, quantity) from (
          select position, sum(quantity) as quantity
          from jsonb_to_recordset(request -> 'lines') as item (position integer, quantity integer) group by position
        ) asked
      )
    )
  )
$$;

-- `request` is { lines, includesTip, reason, refundsSeen }. The last is how many refunds the screen listed, so that two
-- managers answering one complaint do not both pay.
create function public.refund_sale(refund_id uuid, sale_id uuid, request jsonb) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  caller uuid := private.require_role('manager');
  sale public.sales;
  earlier record;
  lines public.refund_lines[];
  refund public.refunds;
  has_passes boolean := exists (select from public.sale_lines l where l.sale_id = refund_sale.sale_id and l.is_pass);
begin
  -- No booking may spend a credit while it is being paid back, and the timetable is always held before the till.
  if has_passes then perform private.hold_timetable(true); end if;
  perform private.take_till_turn();
  select * into sale from public.sales where id = sale_id;
  if sale.id is null then
    perform private.refuse('no_such_sale');
  end if;
  select * into refund from public.refunds r where r.id = refund_id and r.sale_id = sale.id;
  if found then
    perform private.require_same_refund(refund, request);
    return private.receipt(sale.id);
  end if;
  select count(*) as refunds, coalesce(sum(net_cents), 0) as net_cents, coalesce(sum(tip_cents), 0) as tip_cents,
    coalesce(sum(points_taken), 0) as points_taken, coalesce(sum(points_returned), 0) as points_returned
  into earlier from public.refunds r where r.sale_id = sale.id;
  if earlier.refunds is distinct from (request ->> 'refundsSeen')::integer then
    perform private.refuse('sale_changed');
  end if;

  refund.reason := private.till_reason(request ->> 'reason');
  lines := private.priced_refund_lines(sale.id, request -> 'lines');
  refund.tip_cents := case when (request ->> 'includesTip')::boolean then sale.tip_cents - earlier.tip_cents else 0 end;
  if cardinality(lines) = 0 and refund.tip_cents = 0 then
    perform private.refuse('nothing_to_refund');
  end if;
  select coalesce(sum(net_cents), 0), coalesce(sum(tax_cents), 0) into refund.net_cents, refund.tax_cents from unnest(lines);
  select coalesce(sum(back.net_cents) filter (where not l.is_taxed), 0), coalesce(sum(back.net_cents) filter (where l.is_pass), 0)
  into refund.untaxed_cents, refund.pass_cents
  from unnest(lines) back join public.sale_lines l on l.sale_id = sale.id and l.position = back.position;
  refund.total_cents := refund.net_cents + refund.tax_cents + refund.tip_cents;
  if sale.tender = 'cash' then
    refund.drawer_id := private.require_drawer_holding(refund.total_cents);
  end if;

  -- The member keeps what the rest of the sale would have earned, and gets back the refunded items' share of a reward.
  refund.points_taken := sale.points_earned - earlier.points_taken
    - (sale.net_cents - earlier.net_cents - refund.net_cents) * sale.points_per_dollar / 100;
  refund.points_returned := private.share_of(sale.points_spent, 0, private.refunded_subtotal(sale.id, lines), sale.subtotal_cents)
    - earlier.points_returned;
  perform private.add_points(sale.member_id, refund.points_returned - refund.points_taken);

  refund.id := refund_id;
  refund.sale_id := sale.id;
  refund.made_at := clock_timestamp();
  refund.day := (refund.made_at at time zone private.time_zone())::date;
  refund.made_by := caller;
  insert into public.refunds select refund.*;
  insert into public.refund_lines (refund_id, sale_id, position, quantity, net_cents, tax_cents, unit, units, units_sold)
  select refund.id, sale.id, position, quantity, net_cents, tax_cents, unit, units, units_sold from unnest(lines);
  if has_passes then perform private.take_back_passes(refund); end if;
  return private.receipt(sale.id);
end $$;
grant execute on function public.refund_sale to authenticated;
