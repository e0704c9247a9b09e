-- A pass in an order is `{ passTypeId, holderId, note }`, one to a line. The holder is the order's member unless it names
-- one of their children.
create function private.priced_pass(wanted jsonb) returns public.sale_lines
language plpgsql stable set search_path = '' as $$
declare
  offer public.pass_types := (select t from private.passes_on_sale() t where id = (wanted ->> 'passTypeId')::uuid);
  line public.sale_lines;
begin
  if offer.id is null then
    perform private.refuse('off_the_menu');
  elsif coalesce(wanted ->> 'quantity', '1') <> '1' then
    perform private.refuse('bad_quantity');
  end if;
  line.drink_id := offer.id;
  line.is_pass := true;
  line.name := private.in_both(offer.name_en, offer.name_es);
  line.options := '[]';
  line.is_taxed := offer.is_taxed;
  line.note := btrim(coalesce(wanted ->> 'note', ''));
  line.quantity := 1;
  line.unit_cents := offer.price_cents;
  return line;
end $$;

create function private.has_pass_line(cart jsonb) returns boolean
language sql immutable set search_path = '' as $$
  select coalesce(jsonb_path_exists(cart, '$.lines[*].passTypeId'), false)
$$;

-- Grants the passes of a sale that has just been stored. The cart's `classId` names the seat that is being paid for.
create function private.deliver_passes(sale public.sales, cart jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  bought record;
  pass uuid;
begin
  if sale.member_id is null then perform private.refuse('pass_needs_member'); end if;
  for bought in
    select l.position, t as offer, coalesce((cart -> 'lines' -> (l.position - 1) ->> 'holderId')::uuid, sale.member_id) as holder
    from public.sale_lines l join public.pass_types t on t.id = l.drink_id where l.sale_id = sale.id and l.is_pass order by l.position
  loop
    if bought.holder <> all (private.household_of(sale.member_id)) then
      perform private.refuse('holder_gone');
    elsif (bought.offer).kind = 'challenge' and private.head_of(bought.holder) <> bought.holder then
      perform private.refuse('challenge_not_for_child');
    end if;
    pass := private.grant_pass(bought.holder, bought.offer, sale.day, sale.id, bought.position);
    update public.passes set days_sold = ends_on - starts_on + 1 where id = pass;
  end loop;
  perform private.use_new_credit(sale.member_id, (cart ->> 'classId')::uuid);
end $$;

-- What the counter needs in order to sell to a household: who is in it, what they hold, and the intro offers that they have had.
create function private.household_at_till(member uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'children', array(
      select jsonb_build_object('id', id, 'name', private.person_name(id, 'till')) from unnest(household) id where id <> member
    ),
    'passes', array(
      select private.describe_pass(p) from public.passes p where member_id = any (household) and private.is_live(p)
      order by array_position(household, member_id), ends_on, created_at
    ),
    'introsUsed', array(
      select jsonb_build_object('memberId', holder, 'passTypeId', t.id) from unnest(household) holder, private.passes_on_sale() t
      where t.kind = 'intro' and private.has_had_intro(holder, t.id)
    )
  ) from private.household_of(member) household
$$;
