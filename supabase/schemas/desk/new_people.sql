-- Members whom a new person may already be. `details` are as `add_member` takes them.
create function public.desk_lookalikes(class_id uuid, details jsonb) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  person public.members;
begin
  perform private.desk_class(class_id);
  person := private.checked_member(details);
  return to_jsonb(array(
    select private.desk_person(m) from private.lookalikes(person.first_name, person.last_name, person.email, person.phone) m
    where private.is_active_member(m.id) limit 5
  ));
end $$;
grant execute on function public.desk_lookalikes to authenticated;

-- Adds a member, and returns their id. A child's `details` have a `guardian_id`, or come with those of a `new_guardian`.
create function public.desk_register(class_id uuid, member_id uuid, details jsonb, new_guardian jsonb default null) returns uuid
language plpgsql security definer set search_path = '' as $$
begin
  perform private.desk_class(class_id);
  if new_guardian is not null then
    details := details || jsonb_build_object('guardian_id', private.add_member(
      coalesce((select guardian_id from public.members where id = member_id), gen_random_uuid()), new_guardian - 'guardian_id', 'desk'
    ));
  elsif details ->> 'guardian_id' is not null and not private.is_active_member((details ->> 'guardian_id')::uuid) then
    perform private.refuse('member_gone');
  end if;
  return private.add_member(member_id, details, 'desk');
end $$;
grant execute on function public.desk_register to authenticated;
