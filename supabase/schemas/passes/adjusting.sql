-- What a manager does to a pass by hand. Each needs a reason, and enters the ledger under an id by which a repeat is known.

create function private.begin_pass_change(note text) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.require_role('manager');
  if coalesce(btrim(note), '') = '' then perform private.refuse('reason_required'); end if;
  perform private.hold_timetable(true);
end $$;

-- Whether an entry is in the ledger already. One that differs from what is asked now is refused.
create function private.is_entered(entry uuid, asked jsonb) returns boolean
language plpgsql set search_path = '' as $$
begin
  perform private.require_same(private.only_fields(to_jsonb(e), array(select jsonb_object_keys(asked))), asked)
  from public.credit_entries e where id = entry;
  return found;
end $$;

create function private.changeable_pass(wanted uuid) returns public.passes
language plpgsql set search_path = '' as $$
declare
  pass public.passes;
begin
  select * into pass from public.passes where id = wanted and not is_void for no key update;
  if not found then perform private.refuse('pass_gone'); end if;
  return pass;
end $$;

-- `seen_left` is the balance on the manager's screen, so that two people do not both mend the same mistake.
create function public.adjust_pass(entry_id uuid, pass_id uuid, change integer, seen_left integer, note text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  pass public.passes;
begin
  perform private.begin_pass_change(note);
  if private.is_entered(entry_id, jsonb_build_object('pass_id', pass_id, 'change', change, 'note', btrim(note))) then return; end if;
  pass := private.changeable_pass(pass_id);
  if pass.is_unlimited or coalesce(change = 0 or change not between -500 and 500, true) then perform private.refuse('bad_adjustment'); end if;
  if private.credits_left(pass.id) is distinct from seen_left then perform private.refuse('pass_changed'); end if;
  insert into public.credit_entries (id, pass_id, change, reason, note, made_by)
  values (entry_id, pass.id, change, 'adjustment', btrim(note), private.me());
  perform private.use_new_credit(pass.member_id);
end $$;
grant execute on function public.adjust_pass to authenticated;

-- A month that waits for this one to end moves along by as many days, or the extension would give nothing.
create function private.lengthen_pass(pass public.passes, days integer, note text, entry uuid default gen_random_uuid()) returns void
language plpgsql set search_path = '' as $$
declare
  following public.passes;
begin
  select * into following from public.passes
  where pass.kind = 'month' and member_id = pass.member_id and pass_type_id = pass.pass_type_id and not is_void
    and starts_on = pass.ends_on + 1 and starts_on > private.today();
  if found then
    perform private.lengthen_pass(following, days, note);
    update public.passes set starts_on = starts_on + days where id = following.id;
  end if;
  update public.passes set ends_on = ends_on + days where id = pass.id;
  insert into public.credit_entries (id, pass_id, change, reason, ends_on, note, made_by)
  values (entry, pass.id, 0, 'extension', pass.ends_on + days, note, private.me());
end $$;

create function public.extend_pass(entry_id uuid, pass_id uuid, last_day date, seen_last_day date, note text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  pass public.passes;
begin
  perform private.begin_pass_change(note);
  if private.is_entered(entry_id, jsonb_build_object('pass_id', pass_id, 'ends_on', last_day, 'note', btrim(note))) then return; end if;
  pass := private.changeable_pass(pass_id);
  if pass.ends_on is distinct from seen_last_day then perform private.refuse('pass_changed'); end if;
  if (last_day > pass.ends_on and last_day between private.today() and private.today() + 1830) is not true then
    perform private.refuse('bad_extension');
  end if;
  perform private.lengthen_pass(pass, last_day - pass.ends_on, btrim(note), entry_id);
  perform private.use_new_credit(pass.member_id);
end $$;
grant execute on function public.extend_pass to authenticated;

create function public.give_pass(pass_id uuid, member_id uuid, pass_type_id uuid, note text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  offer public.pass_types;
begin
  perform private.begin_pass_change(note);
  perform private.require_same(
    jsonb_build_object('passTypeId', p.pass_type_id, 'note', e.note),
    jsonb_build_object('passTypeId', give_pass.pass_type_id, 'note', btrim(give_pass.note))
  ) from public.passes p join public.credit_entries e on e.pass_id = p.id and e.reason = 'gift' where p.id = give_pass.pass_id;
  if found then return; end if;
  select * into offer from private.passes_to_give() where id = pass_type_id;
  if not found then perform private.refuse('offer_gone'); end if;
  if not private.is_active_member(member_id) then perform private.refuse('member_gone'); end if;
  perform private.grant_pass(member_id, offer, private.today(), note => btrim(note), pass => pass_id);
  perform private.use_new_credit(member_id);
end $$;
grant execute on function public.give_pass to authenticated;

-- For a pass that was given or imported by mistake: one that was sold is refunded instead. Seats that it held in classes to
-- come stay booked, and are paid for by another pass or at the desk.
create function public.take_back_pass(entry_id uuid, pass_id uuid, note text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  pass public.passes;
begin
  perform private.begin_pass_change(note);
  if private.is_entered(entry_id, jsonb_build_object('pass_id', pass_id, 'note', btrim(note))) then return; end if;
  pass := private.changeable_pass(pass_id);
  if pass.sale_id is not null then perform private.refuse('pass_was_sold'); end if;
  update public.passes set is_void = true where id = pass.id;
  perform private.return_credit(b.class_id, b.user_id) from public.class_bookings b join private.stored_classes c on c.id = b.class_id
  where b.pass_id = pass.id and c.starts_at > now();
  insert into public.credit_entries (id, pass_id, change, reason, note, made_by)
  values (entry_id, pass.id, -private.credits_left(pass.id), 'adjustment', btrim(note), private.me());
end $$;
grant execute on function public.take_back_pass to authenticated;
