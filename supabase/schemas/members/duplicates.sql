-- Members whom someone about to be added may already be: those with the same address, phone or full name, likeliest first.
create function private.lookalikes(first_name text, last_name text, email text, phone text) returns setof public.members
language plpgsql stable set search_path = '' as $$
declare
  its_name text := private.name_key(coalesce(first_name, ''), coalesce(last_name, ''));
  its_email text := nullif(lower(btrim(email)), '');
begin
  return query select * from public.members m
  where m.name_key = its_name or lower(m.email) = its_email or m.phone = lookalikes.phone
  order by num_nonnulls(nullif(m.name_key = its_name, false), nullif(lower(m.email) = its_email, false), nullif(m.phone = lookalikes.phone, false)) desc,
    m.name_key is distinct from its_name, m.created_at, m.id
  limit 20;
end $$;

-- A manager's word that two records are two people. Each pair is stored both ways round.
create table private.distinct_members (
  member_id uuid not null references public.members on delete cascade,
  other_id uuid not null references public.members on delete cascade check (other_id <> member_id),
  primary key (member_id, other_id)
);
create index on private.distinct_members (other_id);
alter table private.distinct_members enable row level security;

create function private.keep_apart(one uuid, other uuid) returns void
language sql set search_path = '' as $$
  insert into private.distinct_members (member_id, other_id) values (one, other), (other, one) on conflict do nothing
$$;

-- Pairs that could be merged and that nobody has told apart. Two accounts never are one record.
create view private.undecided_pairs as
select a.id as member_id, b.id as other_id,
  a.email as email, b.email as other_email, a.phone as phone, b.phone as other_phone, a.name_key as name, b.name_key as other_name,
  coalesce(a.guardian_id, a.id) = coalesce(b.guardian_id, b.id) as is_one_household,
  coalesce(a.birthday <> b.birthday, false)
    or coalesce(a.phone <> b.phone and nullif(lower(a.email), '') <> nullif(lower(b.email), ''), false) as differ
from public.members a join public.members b on a.id <> b.id
where (a.account_id is null or b.account_id is null)
  and a.guardian_id is distinct from b.id and b.guardian_id is distinct from a.id
  and not exists (select from private.distinct_members where member_id = a.id and other_id = b.id);

-- A household shares its address and phone. A name alone counts unless the birthdays differ, or both ways of reaching them
-- do. What more than 20 records share, such as "none@none.com", says nothing about any two of them.
create view private.possible_duplicates as
select member_id, other_id, 'email' as shared from private.undecided_pairs
where lower(email) = lower(other_email) and email <> '' and not is_one_household
  and lower(email) not in (select lower(email) from public.members group by 1 having count(*) > 20)
union all
select member_id, other_id, 'phone' from private.undecided_pairs
where phone = other_phone and not is_one_household
  and phone not in (select phone from public.members group by 1 having count(phone) > 20)
union all
select member_id, other_id, 'name' from private.undecided_pairs
where name = other_name and not differ
  and name not in (select name_key from public.members group by 1 having count(name_key) > 20);

create function public.keep_members_apart(one uuid, other uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_role('manager');
  perform private.hold_timetable(false);
  perform private.keep_apart(private.require_unmerged(one), private.require_unmerged(other)) where one <> other;
end $$;
grant execute on function public.keep_members_apart to authenticated;
