CREATE OR REPLACE FUNCTION private.claim_rebuild(at timestamp with time zone, shown_revision bigint)
 RETURNS boolean
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  host private.static_host;
begin
  -- A renewal counts as an edit, since only a new revision proves that its build has shown.
  perform private.move_revision() from private.static_host stored where private.is_renewal_due(stored, at);
  update private.static_host set
    wanted_revision = revision, edited_at = at, waiting_since = coalesce(waiting_since, at), attempts = 0
  from public.content_revision() revision where wanted_revision is distinct from revision;
  update private.static_host set published_revision = coalesce(shown_revision, published_revision)
  where only_row returning * into host;
  if not found then return false; end if;

  case private.rebuild_state(host, at)
    when 'live' then
      update private.static_host set attempts = 0, waiting_since = null where only_row;
    when 'due' then
      update private.static_host set
        attempts = attempts + 1, waiting_since = null, builds = private.builds_this_month(host, at) || at
      where only_row;
      return true;
    else null;
  end case;
  return false;
end $function$;

CREATE OR REPLACE FUNCTION private.published_weeks(run public.class_series)
 RETURNS date[]
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select array(
    select day from unnest(array[0, 7]) later, lateral (select private.week_from(run, private.today()) + later as day) week
    where day <= coalesce(run.last_day, 'infinity') and private.is_published_day(day)
      and not exists (
        select from public.class_series other
        where other.id <> run.id and left(other.id::text, 28) = left(run.id::text, 28)
          and day between other.first_day and coalesce(other.last_day, 'infinity')))
$function$;

CREATE OR REPLACE FUNCTION private.renews_timetable(host private.static_host)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select host.builds_a_month >= 6 and private.is_booking_built_in() and (
    exists (select from public.class_series where coalesce(last_day, 'infinity') >= greatest(first_day, private.today()))
    or exists (select from public.classes where day >= private.today()))
$function$;

CREATE OR REPLACE FUNCTION private.static_host_report(at timestamp with time zone DEFAULT now())
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_build_object(
    'siteUrl', site_url, 'publishedRevision', published_revision, 'wantedRevision', public.content_revision(),
    'attempts', attempts, 'gaveUp', private.rebuild_state(host, at) = 'gave_up',
    'isPaused', private.rebuild_state(host, at) = 'no_builds_left',
    'buildsThisMonth', cardinality(private.builds_this_month(host, at)), 'buildsAMonth', builds_a_month
  ) from private.static_host host
$function$;

CREATE OR REPLACE FUNCTION public.purge_account(person uuid)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
 SET statement_timeout TO '60s'
AS $function$
begin
  if person = any (public.accounts_to_purge()) then
    delete from auth.audit_log_entries
    -- The first test spares the parsing of everyone else's entries.
    where strpos(payload::text, person::text) > 0 and person::text in (payload ->> 'actor_id', payload -> 'traits' ->> 'user_id');
    -- A coach leaves classes and moves the revision, so this takes its turn as a change to the timetable does.
    perform private.hold_timetable(true) from public.coaches where user_id = person;
    delete from auth.users where id = person;
  end if;
end $function$;

CREATE OR REPLACE FUNCTION private.builds_resume_at(host private.static_host, at timestamp with time zone)
 RETURNS timestamp with time zone
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select max(room_at)
  from private.builds_this_month(host, at) builds,
    generate_series(0, case when private.renews_timetable(host) then 5 else 0 end) renewals,
    lateral (
      select builds[cardinality(builds) - host.builds_a_month + 1 + renewals] + interval '31 days' - renewals * interval '6 days'
    ) room (room_at)
  where room_at > at
$function$;

CREATE OR REPLACE FUNCTION private.is_renewal_due(host private.static_host, at timestamp with time zone)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select at >= coalesce(host.builds[cardinality(host.builds)], host.edited_at) + interval '6 days'
    and private.renews_timetable(host) and private.rebuild_state(host, at) in ('live', 'gave_up')
    and private.builds_resume_at(host, at) is null
$function$;

-- What is live was published with no timetable.
select private.move_revision();
