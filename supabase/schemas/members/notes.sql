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
