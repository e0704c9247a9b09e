-- All that a coach tells the studio. The phone stays here, out of the table that is published.
create table public.coach_applications (
  user_id uuid primary key references public.profiles on delete cascade,
  -- The fields that were changed but not yet submitted, and what stood in each before.
  draft jsonb check (jsonb_typeof(draft) = 'object' and octet_length(draft::text) <= 200000),
  draft_seen jsonb check (jsonb_typeof(draft_seen) = 'object' and octet_length(draft_seen::text) <= 200000),
  step integer not null default 1 check (step between 1 and 5),
  status text not null default 'draft' check (status in ('draft', 'submitted', 'returned', 'approved')),
  phone text check (phone ~ '^\+[1-9]\d{6,14}$'),
  -- The classes they offer to teach: [{name, program, description, starts, ends}].
  classes jsonb not null default '[]',
  agreed_at timestamptz,
  feedback text not null default '' check (char_length(feedback) <= 1000)
);
call private.seal_table('public.coach_applications');

create function private.answers_of(person uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'phone', coalesce(a.phone, p.phone, ''),
    'titleEn', coalesce(k.title_en, ''), 'titleEs', coalesce(k.title_es, ''),
    'bioEn', coalesce(k.bio_en, ''), 'bioEs', coalesce(k.bio_es, ''),
    'specialtiesEn', coalesce(k.specialties_en, '{}'), 'specialtiesEs', coalesce(k.specialties_es, '{}'),
    'certifications', coalesce(k.certifications, '{}'), 'programs', coalesce(k.programs, '{}'),
    'classes', coalesce(a.classes, '[]'), 'availability', private.availability_of(k.id), 'agrees', a.agreed_at is not null
  )
  from public.profiles p
  left join public.coaches k on k.user_id = p.id
  left join public.coach_applications a on a.user_id = p.id
  where p.id = person
$$;

create function public.my_coach_application() returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_role('coach');
  select jsonb_build_object(
    'answers', private.answers_of(me), 'draft', a.draft, 'draftSeen', a.draft_seen, 'step', coalesce(a.step, 1),
    'feedback', case when a.status = 'returned' then a.feedback else '' end
  )
  from private.me() me left join public.coach_applications a on a.user_id = me
$$;
grant execute on function public.my_coach_application to authenticated;

create function private.patched(stored jsonb, patch jsonb) returns jsonb
language sql immutable set search_path = '' as $$
  select jsonb_object_agg(key, value) from jsonb_each(coalesce(stored, '{}') || patch) where value <> 'null'
$$;

-- With `seen`, both name only the fields to change, and null takes one out, so two tabs keep each other's typing.
-- Without it, `answers` is the whole draft.
create function public.save_coach_draft(answers jsonb, at_step integer, seen jsonb default null) returns void
language sql security definer set search_path = '' as $$
  insert into public.coach_applications as a (user_id, draft, draft_seen, step)
  values (private.require_role('coach'), private.patched(null, answers), private.patched(null, seen), at_step)
  on conflict (user_id) do update set
    draft = case when seen is null then excluded.draft else private.patched(a.draft, answers) end,
    draft_seen = private.patched(a.draft_seen, seen), step = excluded.step
$$;
grant execute on function public.save_coach_draft to authenticated;

create function private.list_of(items jsonb) returns text[]
language sql immutable set search_path = '' as $$
  select array(select btrim(item) from jsonb_array_elements_text(items) item where btrim(item) <> '')
$$;

create function private.application_fault(answers jsonb) returns text
language sql stable set search_path = '' as $$
  select case
    when coalesce(answers ->> 'phone', '') !~ '^\+[1-9]\d{6,14}$' then 'phone_invalid'
    when concat(answers ->> 'bioEn', answers ->> 'bioEs') !~ '\S' then 'bio_required'
    when private.known_programs(private.list_of(answers -> 'programs')) = '{}' and has_programs then 'class_types_required'
    when coalesce(jsonb_array_length(answers -> 'classes'), 0) = 0 then 'classes_required'
    when exists (
      select from jsonb_array_elements(answers -> 'classes') class
      where coalesce(class ->> 'name', '') !~ '\S' or coalesce(class ->> 'description', '') !~ '\S'
        or has_programs and private.known_programs(array[class ->> 'program']) = '{}'
        or concat(class ->> 'starts', class ->> 'ends') !~ '^(([01]\d|2[0-3]):[0-5]\d){0,2}$'
    ) then 'missing_information'
    when coalesce(jsonb_array_length(answers -> 'availability'), 0) = 0 then 'availability_required'
    when answers -> 'agrees' is distinct from 'true' then 'agreement_required'
    when octet_length(answers::text) > 100000
      or greatest(char_length(answers ->> 'bioEn'), char_length(answers ->> 'bioEs')) > 4000
      or greatest(char_length(answers ->> 'titleEn'), char_length(answers ->> 'titleEs')) > 120
    then 'answers_too_long'
  end
  from (select exists (select from public.programs where not is_hidden) as has_programs) studio
$$;

create function private.free_coach_slug(coach_name text) returns text
language sql stable set search_path = '' as $$
  select candidate
  from coalesce(nullif(btrim(left(regexp_replace(private.folded(coach_name), '[^a-z0-9]+', '-', 'g'), 60), '-'), ''), 'coach') stem,
    generate_series(1, (select count(*) + 1 from public.coaches)) n,
    concat(stem, '-' || nullif(n, 1)) candidate
  where candidate not in (select slug from public.coaches) order by n limit 1
$$;

-- As `answers_of` will give them once they are stored.
create function private.tidy_answers(answers jsonb) returns jsonb
language sql immutable set search_path = '' as $$
  select coalesce(jsonb_object_agg(key, case
    when key = 'availability' then private.slots_in_order(value)
    when key in ('specialtiesEn', 'specialtiesEs', 'certifications', 'programs') then to_jsonb(private.list_of(value))
    when jsonb_typeof(value) = 'string' then to_jsonb(btrim(value #>> '{}'))
    else value
  end), '{}') from jsonb_each(answers)
$$;

-- Creates the coach's profile, unpublished. A coach who has one already is editing it. With `seen`, `answers` holds
-- only what they changed, and the rest stays as it is stored.
create function public.complete_coach_onboarding(answers jsonb, seen jsonb default null) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.require_role('coach');
  fault text;
  coach public.coaches;
begin
  perform pg_advisory_xact_lock(hashtext('coach slugs'));
  perform from public.coaches where user_id = me for no key update;
  if seen is not null then
    perform private.require_unchanged(private.answers_of(me), private.tidy_answers(answers), seen);
    answers := private.answers_of(me) || answers;
  end if;
  fault := private.application_fault(answers);
  if fault is not null then perform private.refuse(fault); end if;
  insert into public.coaches (user_id, slug, name, position)
  select me, private.free_coach_slug(full_name), full_name, (select coalesce(max(position), 0) + 1 from public.coaches)
  from public.profiles,
    coalesce(nullif(btrim(first_name || ' ' || last_name), ''), nullif(btrim(display_name), ''), 'Coach') full_name
  where id = me and private.my_coach_id() is null;

  select * into coach from public.coaches where user_id = me;
  coach.title_en := btrim(coalesce(answers ->> 'titleEn', ''));
  coach.title_es := btrim(coalesce(answers ->> 'titleEs', ''));
  coach.bio_en := btrim(coalesce(answers ->> 'bioEn', ''));
  coach.bio_es := btrim(coalesce(answers ->> 'bioEs', ''));
  coach.specialties_en := private.list_of(answers -> 'specialtiesEn');
  coach.specialties_es := private.list_of(answers -> 'specialtiesEs');
  coach.certifications := private.list_of(answers -> 'certifications');
  coach.programs := private.known_programs(private.list_of(answers -> 'programs'));
  -- Writing the same values would republish the site, and put a manager's open editor in conflict.
  update public.coaches k set
    title_en = coach.title_en, title_es = coach.title_es, bio_en = coach.bio_en, bio_es = coach.bio_es,
    specialties_en = coach.specialties_en, specialties_es = coach.specialties_es,
    certifications = coach.certifications, programs = coach.programs
  where k.id = coach.id and k is distinct from coach;
  perform public.set_availability(coach.id, answers -> 'availability');

  insert into public.coach_applications as a (user_id, status, phone, classes, agreed_at)
  values (me, case when coach.is_published then 'approved' else 'submitted' end, answers ->> 'phone', answers -> 'classes', now())
  on conflict (user_id) do update set status = excluded.status, phone = excluded.phone, classes = excluded.classes,
    agreed_at = coalesce(a.agreed_at, now()), draft = null, draft_seen = null, step = 1, feedback = '';
end $$;
grant execute on function public.complete_coach_onboarding to authenticated;

-- `seen` holds the answers that the manager read, so that they approve no others.
create function public.review_coach(coach_id uuid, approves boolean, message text default '', seen jsonb default null) returns void
language plpgsql security definer set search_path = '' as $$
declare
  words text := btrim(coalesce(message, ''));
  coach public.coaches;
  application public.coach_applications;
begin
  perform private.require_role('manager');
  select * into coach from public.coaches where id = coach_id for no key update;
  if not found then perform private.refuse('coach_not_found'); end if;
  select * into application from public.coach_applications where user_id = coach.user_id for update;
  if approves and coach.is_published then return; end if;
  if private.answers_of(coach.user_id) <> seen then perform private.refuse('application_changed'); end if;
  if approves then
    -- Approved and then hidden, since the caller read it.
    if seen is not null and application.status = 'approved' then perform private.refuse('already_reviewed'); end if;
    update public.coaches set is_published = true where id = coach.id;
  elsif application.status = 'submitted' then
    update public.coach_applications set status = 'returned', feedback = words where user_id = coach.user_id;
  elsif (application.status, application.feedback) is distinct from ('returned', words) then
    perform private.refuse('already_reviewed');
  end if;
end $$;
grant execute on function public.review_coach to authenticated;

-- Publishing a coach from the content editor is an approval too.
create function private.approve_application() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update public.coach_applications set status = 'approved' where user_id = new.user_id and status in ('submitted', 'returned');
  return null;
end $$;

create trigger approve_application after update of is_published on public.coaches
  for each row when (new.is_published) execute function private.approve_application();
