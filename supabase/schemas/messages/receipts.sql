-- Staff send the receipts that they may see, to the sale's member or to an address that the customer gives. A member may
-- ask for their own, to their own address.
create function public.email_receipt(request_id uuid, sale_id uuid, address text default null, language text default null) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.require_role('customer');
  sale public.sales := (select s from public.sales s where id = sale_id);
  is_given boolean := coalesce(btrim(address) <> '', false);
  mailbox text;
begin
  if sale.id is null then perform private.refuse('no_such_sale'); end if;
  if not coalesce(
    private.has_role('manager')
    or sale.day = private.today() and (private.has_role('barista') or private.is_staff() and sale.cashier_id = me)
    or not is_given and private.head_of(sale.member_id) = me, false
  ) then
    raise insufficient_privilege using message = 'not_allowed';
  end if;
  mailbox := case when is_given then private.consent_contact('email', address) else private.address_of(sale.member_id) end;
  if mailbox = '' then perform private.refuse('no_address'); end if;
  if private.is_undeliverable(mailbox) then perform private.refuse('invalid_email'); end if;

  -- Requests take turns, so the limits hold and a repeat finds its first try.
  perform pg_advisory_xact_lock(hashtext('receipts'));
  perform private.require_same(
    jsonb_build_object('saleId', o.about, 'address', o.address), jsonb_build_object('saleId', sale.id, 'address', mailbox))
  from private.outbox o where o.id = request_id;
  if found then return; end if;
  if (select count(*) >= 5 from private.outbox where about = sale.id) or (
    select count(*) filter (where o.address = mailbox) >= 20 or is_given and count(*) filter (where is_address_given) >= 500
    from private.outbox o where kind = 'receipt' and created_at > now() - interval '1 day'
  ) then
    perform private.refuse('too_many_receipts');
  end if;
  insert into private.outbox (id, kind, member_id, about, facts, address, is_address_given, language)
  values (request_id, 'receipt', sale.member_id, sale.id, private.purchase(sale), mailbox, is_given, language);
end $$;
grant execute on function public.email_receipt to authenticated;
