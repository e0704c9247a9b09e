-- A hidden offer can be given too, which is how a studio keeps one for gifts alone.
create function private.passes_to_give() returns setof public.pass_types
language sql stable set search_path = '' as $$
  select * from public.pass_types where private.is_kind_in_use(kind) and private.known_programs(programs) = programs
$$;

-- A member's passes, newest first, with what a manager could give them.
create function public.member_passes(member_id uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_role('manager');
  return jsonb_build_object(
    'today', private.today(),
    'passes', (
      select coalesce(jsonb_agg(private.describe_pass(p) || jsonb_build_object(
        'isVoid', is_void, 'isSold', sale_id is not null,
        'programNames', array(
          select private.in_both(name_en, name_es) from public.programs where slug = any (p.programs) order by position)
      ) order by created_at desc), '[]')
      from public.passes p where p.member_id = member_passes.member_id and private.is_kind_in_use(kind)
    ),
    'offers', (
      select coalesce(jsonb_agg(private.describe_pass_type(t) order by is_hidden, position, id), '[]') from private.passes_to_give() t
    )
  );
end $$;
grant execute on function public.member_passes to authenticated;

-- The ledger of a member's passes, twenty entries to a page, newest first. `balance` is the pass's after that entry.
create function public.member_credit_entries(member_id uuid, page integer default 1) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_role('manager');
  return (
    with entries as (
      select e.*, p.name as pass_name,
        case when not p.is_unlimited then sum(change) over (partition by pass_id order by made_at, e.id) end as balance
      from public.passes p join public.credit_entries e on e.pass_id = p.id
      where p.member_id = member_credit_entries.member_id and private.is_kind_in_use(p.kind)
    )
    select jsonb_build_object('total', (select count(*) from entries), 'entries', coalesce(jsonb_agg(jsonb_build_object(
      'id', e.id, 'madeAt', made_at, 'madeBy', private.person_name(made_by, 'office'), 'pass', pass_name,
      'reason', reason, 'change', change, 'balance', balance, 'endsOn', ends_on, 'note', note,
      'class', (select jsonb_build_object('name', private.in_both(name_en, name_es), 'day', day) from public.classes where id = e.class_id),
      'seated', private.person_name(nullif(seated_id, member_credit_entries.member_id), 'office')
    ) order by made_at desc, e.id desc), '[]'))
    from (select * from entries order by made_at desc, id desc limit 20 offset (greatest(page, 1) - 1) * 20::bigint) e
  );
end $$;
grant execute on function public.member_credit_entries to authenticated;
