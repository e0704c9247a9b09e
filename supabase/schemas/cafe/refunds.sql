-- `asked` is [{ position, quantity }]. Each drink gives back its share of what its line really cost.
create function private.priced_refund_lines(sale uuid, asked jsonb) returns public.refund_lines[]
language plpgsql stable set search_path = '' as $$
declare
  wanted record;
  line public.refund_lines;
  lines public.refund_lines[] := '{}';
begin
  for wanted in
    select l.*, a.quantity as asked_quantity,
      (select coalesce(sum(r.quantity), 0) from public.refund_lines r where r.sale_id = sale and r.position = l.position) as refunded
    from (
      select position, sum(quantity) as quantity from jsonb_to_recordset(asked) as item (position integer, quantity integer)
      group by position
    ) a
    left join public.sale_lines l on l.sale_id = sale and l.position = a.position
  loop
    if (wanted.asked_quantity between 1 and wanted.quantity - wanted.refunded) is not true then
      perform private.refuse('refund_too_large');
    end if;
    line.position := wanted.position;
    line.quantity := wanted.asked_quantity;
    line.net_cents := private.share_of(wanted.net_cents, wanted.refunded, line.quantity, wanted.quantity);
    line.tax_cents := private.share_of(wanted.tax_cents, wanted.refunded, line.quantity, wanted.quantity);
    lines := lines || line;
  end loop;
  return lines;
end $$;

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
  refunded_subtotal bigint;
begin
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
  select coalesce(sum(back.net_cents), 0) into refund.untaxed_cents
  from unnest(lines) back join public.sale_lines l on l.sale_id = sale.id and l.position = back.position where not l.is_taxed;
  refund.total_cents := refund.net_cents + refund.tax_cents + refund.tip_cents;
  if sale.tender = 'cash' then
    refund.drawer_id := private.require_drawer_holding(refund.total_cents);
  end if;

  -- The member keeps what the rest of the sale would have earned, and gets back the refunded drinks' share of a reward.
  refund.points_taken := sale.points_earned - earlier.points_taken
    - (sale.net_cents - earlier.net_cents - refund.net_cents) * sale.points_per_dollar / 100;
  select coalesce(sum(l.unit_cents * back.quantity), 0) into refunded_subtotal
  from (
    select position, quantity from public.refund_lines r where r.sale_id = sale.id
    union all select position, quantity from unnest(lines)
  ) back
  join public.sale_lines l on l.sale_id = sale.id and l.position = back.position;
  refund.points_returned := private.share_of(sale.points_spent, 0, refunded_subtotal, sale.subtotal_cents) - earlier.points_returned;
  perform private.add_points(sale.member_id, refund.points_returned - refund.points_taken);

  refund.id := refund_id;
  refund.sale_id := sale.id;
  refund.made_at := clock_timestamp();
  refund.day := (refund.made_at at time zone private.time_zone())::date;
  refund.made_by := caller;
  insert into public.refunds select refund.*;
  insert into public.refund_lines (refund_id, sale_id, position, quantity, net_cents, tax_cents)
  select refund.id, sale.id, position, quantity, net_cents, tax_cents from unnest(lines);
  return private.receipt(sale.id);
end $$;
grant execute on function public.refund_sale to authenticated;
