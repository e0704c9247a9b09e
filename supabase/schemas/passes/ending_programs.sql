-- A form, or an undo, may name a program that has been deleted since. Such a pass is not put on sale.
create function private.check_pass_programs() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if private.known_programs(new.programs) <> new.programs then perform private.refuse('pass_program_gone'); end if;
  return new;
end $$;

create trigger check_programs before insert or update of programs, is_hidden on public.pass_types
  for each row when (not new.is_hidden) execute function private.check_pass_programs();

-- How many of members' passes would be good for nothing without a program.
create function private.passes_only_for(program text) returns integer
language sql stable set search_path = '' as $$
  select count(*)::integer from public.passes p
  where case when program = any (programs) then private.is_live(p) and private.known_programs(programs) = array[program] end
$$;

create function private.keep_paid_program() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.refuse('program_has_passes', jsonb_build_object('count', held)) from private.passes_only_for(old.slug) held where held > 0;
  return old;
end $$;

create trigger keep_paid_program before delete on public.programs for each row execute function private.keep_paid_program();

-- An empty list means every program, so an offer that loses its last one keeps the name and is taken off sale.
create function private.drop_program_from_offers() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update public.pass_types set
    programs = coalesce(nullif(private.known_programs(programs), '{}'), programs),
    is_hidden = is_hidden or private.known_programs(programs) = '{}'
  where old.slug = any (programs);
  return null;
end $$;

create trigger drop_from_offers after delete on public.programs for each row execute function private.drop_program_from_offers();
