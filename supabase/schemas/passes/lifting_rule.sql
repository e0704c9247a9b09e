-- While passes are required, a seat stays free if nobody who waits for it can pay. Once they are not, it is theirs.
create function private.seat_those_passed_over() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if private.is_pass_required() or not private.is_booking_built_in() then return null; end if;
  perform private.hold_timetable(true);
  perform private.fill_seats(c.id) from public.classes c
  where day >= private.today() and exists (select from public.class_bookings where class_id = c.id and status = 'waiting');
  return null;
end $$;

create trigger seat_those_passed_over after update of requires_pass on public.business_rules
  for each row when (old.requires_pass and not new.requires_pass) execute function private.seat_those_passed_over();

-- The rule also rests once the last pass is off sale.
create trigger seat_those_passed_over after delete or update of is_hidden on public.pass_types
  for each row when (not old.is_hidden) execute function private.seat_those_passed_over();
