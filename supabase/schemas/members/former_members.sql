-- The ids of members who were merged or erased. Screens that were open, links and repeated requests still carry them.
create table private.former_members (
  id uuid primary key,
  -- Null for someone who was erased.
  merged_into uuid references public.members on delete set null
);
create index on private.former_members (merged_into) where merged_into is not null;
alter table private.former_members enable row level security;

create function private.note_former_member() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into private.former_members (id) values (old.id) on conflict do nothing;
  return null;
end $$;

create trigger note_former_member after delete on public.members
  for each row when (old.account_id is null) execute function private.note_former_member();

-- The record that an id stands for today: its own, or the one that it was merged into. Null if there is none.
create function private.current_member(member uuid) returns uuid
language sql stable set search_path = '' as $$
  select coalesce((select id from public.members where id = member), (select merged_into from private.former_members where id = member))
$$;

create function private.require_member(member uuid) returns uuid
language plpgsql stable set search_path = '' as $$
begin
  if private.current_member(member) is null then perform private.refuse('member_gone'); end if;
  return private.current_member(member);
end $$;

-- For a decision that was made about one record as it stood, and must not fall on another.
create function private.require_unmerged(member uuid) returns uuid
language plpgsql stable set search_path = '' as $$
begin
  if private.require_member(member) <> member then perform private.refuse('member_merged'); end if;
  return member;
end $$;

-- Giving up seats writes to the ledger, and PostgreSQL checks a row that new against its pass again when it forgets who
-- was seated. So the passes go first, with their entries. Its name puts it after `free_erased_seats`.
create function private.remove_passes_first() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  delete from public.passes where member_id = any (private.household_of(old.id));
  return old;
end $$;

create trigger remove_passes_first before delete on public.members for each row execute function private.remove_passes_first();
