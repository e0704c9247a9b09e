create function private.passes_with_ledger(member uuid) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(private.describe_pass(p) || jsonb_build_object('ledger', array(
    select jsonb_build_object(
      'change', change, 'reason', reason, 'note', note, 'madeAt', made_at, 'endsOn', e.ends_on, 'class', private.class_facts(class_id)
    ) from public.credit_entries e where pass_id = p.id order by made_at
  )) order by created_at), '[]') from public.passes p where member_id = member
$$;

-- What is kept of one member, with or without an account. Who wrote a note is the writer's own data.
create function private.member_file(member uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'firstName', first_name, 'lastName', last_name, 'email', email, 'phone', phone, 'birthday', birthday, 'language', language,
    'source', source, 'joinedAt', created_at,
    'waiver', (
      select jsonb_build_object('acceptedAt', accepted_at, 'terms', terms, 'guardianName', guardian_name) from public.waivers where user_id = member
    ),
    'passes', private.passes_with_ledger(member),
    'staffNotes', array(
      select jsonb_build_object('note', body, 'writtenAt', written_at) from private.member_notes
      where member_id = member and body is not null order by written_at
    )
  ) from public.members where id = member
$$;

-- The same with what an account's download holds in parts of its own.
create function private.whole_member_file(member uuid) returns jsonb
language sql stable set search_path = '' as $$
  select private.member_file(member) || private.export_cafe(member) || jsonb_build_object('bookings', private.export_studio(member) -> 'bookings')
$$;

create function private.childrens_files(guardian uuid) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(private.whole_member_file(id) order by created_at, id), '[]') from public.members where guardian_id = guardian
$$;

create function private.export_member(person uuid) returns jsonb
language sql stable set search_path = '' as $$
  select private.member_file(person) || jsonb_build_object('children', private.childrens_files(person))
$$;

-- For a manager to hand over. The rest of an account, such as the challenge, is its owner's alone to download.
create function public.member_data(member uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_role('manager');
  member := private.require_member(member);
  return private.whole_member_file(member) || jsonb_build_object(
    'exportedAt', now(), 'children', private.childrens_files(member), 'messages', private.export_mail(member) -> 'messages'
  );
end $$;
grant execute on function public.member_data to authenticated;
