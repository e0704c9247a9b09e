-- What managers write down about a member.
create table private.member_notes (
  id uuid primary key,
  member_id uuid not null references public.members on delete cascade,
  -- Null once it is deleted. The row stays, so that a late repeat does not bring the note back.
  body text check (char_length(body) between 1 and 2000),
  written_by uuid references public.profiles on delete set null,
  written_at timestamptz not null default clock_timestamp()
);
create index on private.member_notes (member_id);
create index on private.member_notes (written_by) where written_by is not null;
alter table private.member_notes enable row level security;

create function public.add_member_note(note_id uuid, member uuid, body text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.require_role('manager');
  typed text := btrim(body, E' \t\r\n');
begin
  if coalesce(typed, '') = '' then perform private.refuse('missing_note'); end if;
  if char_length(typed) > 2000 then perform private.refuse('note_too_long'); end if;
  -- So that a merge under way cannot leave the note behind.
  perform private.hold_timetable(false);
  insert into private.member_notes (id, member_id, body, written_by) values (note_id, private.require_member(member), typed, me)
  on conflict do nothing;
  perform private.require_same(jsonb_build_object('body', n.body), jsonb_build_object('body', typed))
  from private.member_notes n where id = note_id and n.body is not null;
end $$;
grant execute on function public.add_member_note to authenticated;

create function public.delete_member_note(note_id uuid) returns void
language sql security definer set search_path = '' as $$
  select private.require_role('manager');
  update private.member_notes set body = null, written_by = null where id = note_id;
$$;
grant execute on function public.delete_member_note to authenticated;
