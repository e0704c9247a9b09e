-- What is on sale that would pay for this member's seat if it were bought today.
create function private.offers_for(member uuid, class private.stored_classes) returns setof public.pass_types
language sql stable set search_path = '' as $$
  select t.* from private.passes_on_sale() t
  where kind <> 'challenge' and (programs = '{}' or class.program = any (programs)) and not private.has_had_intro(member, id)
    and case kind
      when 'month' then (select class.day between starts_on and ends_on from private.next_month(member, id, private.today()))
      else coalesce(class.day < private.today() + valid_days, true)
    end
$$;

-- The order for one pass, as the till would make it. A guardian buys for a child, and holds a pack that has a credit for
-- each of the household, so that they all may use it.
create function private.desk_cart(member uuid, offer public.pass_types) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object('memberId', head, 'lines', jsonb_build_array(jsonb_build_object(
    'passTypeId', offer.id,
    'holderId', case when offer.kind = 'pack' and offer.credits >= cardinality(private.household_of(head)) then head else member end
  )))
  from private.head_of(member) head
$$;

create function public.desk_checkout(class_id uuid, member_id uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  class private.stored_classes := private.desk_class(class_id);
begin
  perform private.require_seat(class.id, member_id);
  return jsonb_build_object(
    'offers', (
      select coalesce(jsonb_agg(private.describe_pass_type(t) || jsonb_build_object(
        'totalCents', ((private.price_order(private.desk_cart(member_id, t), 'till', 0)).sale).total_cents
      ) order by t.position, t.price_cents, t.id), '[]')
      from private.offers_for(member_id, class) t
    ),
    'isDrawerOpen', exists (select from public.drawers where closed_at is null),
    'hasEmail', (select email <> '' from public.members where id = private.head_of(member_id))
  );
end $$;
grant execute on function public.desk_checkout to authenticated;

-- Sells one pass for a seat that is owed, in the till's books. `payment` is { passTypeId, totalCents, tender, cashCents }.
-- A pass that costs nothing needs no tender.
create function public.desk_take_payment(sale_id uuid, class_id uuid, member_id uuid, payment jsonb) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  class private.stored_classes := private.hold_desk_class(class_id, member_id, true);
  seat public.class_bookings := private.require_seat(class.id, member_id);
  offer public.pass_types := (select t from private.offers_for(member_id, class) t where id = (payment ->> 'passTypeId')::uuid);
  paid_by text := case when payment ->> 'totalCents' = '0' then 'card' else payment ->> 'tender' end;
  cash integer := case when paid_by = 'cash' then payment ->> 'cashCents' end;
begin
  if exists (select from public.sales where id = sale_id) then
    perform from public.sales s join public.sale_lines l on l.sale_id = s.id
    where s.id = desk_take_payment.sale_id and s.cashier_id = private.me() and s.member_id = private.head_of(desk_take_payment.member_id)
      and l.drink_id::text = payment ->> 'passTypeId' and s.tender::text = paid_by and s.cash_cents is not distinct from cash;
    if not found or seat.pass_id is null then perform private.refuse('already_saved'); end if;
  elsif seat.pass_id is not null then
    perform private.refuse('already_paid');
  elsif seat.attendance = 'absent' then
    perform private.refuse('marked_absent');
  elsif offer.id is null then
    perform private.refuse('pass_does_not_cover');
  else
    perform private.record_sale(sale_id, private.desk_cart(member_id, offer) || jsonb_strip_nulls(jsonb_build_object(
      'classId', class.id, 'totalCents', payment -> 'totalCents', 'tender', paid_by, 'cashCents', cash
    )), private.me());
  end if;
  return (
    select jsonb_build_object('id', id, 'number', number, 'totalCents', total_cents, 'changeCents', cash_cents - total_cents)
    from public.sales where id = sale_id
  );
end $$;
grant execute on function public.desk_take_payment to authenticated;
