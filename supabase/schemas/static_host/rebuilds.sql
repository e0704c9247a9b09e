-- When a static host is asked to build the site. There is a row only while one is in use.
create table private.static_host (
  only_row boolean primary key default true check (only_row),
  site_url text not null,
  project_url text not null,
  builds_a_month integer not null check (builds_a_month > 0),
  -- When each recent build was asked for, oldest first.
  builds timestamptz[] not null default '{}',
  -- What the site last said that it shows.
  published_revision bigint,
  wanted_revision bigint,
  -- When the wanted revision was first seen, and the oldest edit for which no build has been asked.
  edited_at timestamptz,
  waiting_since timestamptz,
  attempts integer not null default 0,
  -- pg_net's number for the last look at the site, whose answer the next run reads.
  status_request bigint
);
alter table private.static_host enable row level security;

-- A host's month starts on a day of its own, and no such month holds more than the last 31 days may.
create function private.builds_this_month(host private.static_host, at timestamptz) returns timestamptz[]
language sql stable set search_path = '' as $$
  select array(select asked from unnest(host.builds) asked where asked > at - interval '31 days' order by asked)
$$;

-- The published timetable has a full week ahead for seven days, so a build every six leaves one day for retries.
-- That makes up to six builds in 31 days. A smaller allowance is left to the owner's edits.
create function private.renews_timetable(host private.static_host) returns boolean
language sql stable set search_path = '' as $$
  select host.builds_a_month >= 6 and private.is_booking_built_in() and (
    exists (select from public.class_series where coalesce(last_day, 'infinity') >= greatest(first_day, private.today()))
    or exists (select from public.classes where day >= private.today()))
$$;

-- Null while the allowance has a build left, and room after it for each renewal of the next 31 days.
create function private.builds_resume_at(host private.static_host, at timestamptz) returns timestamptz
language sql stable set search_path = '' as $$
  select max(room_at)
  from private.builds_this_month(host, at) builds,
    generate_series(0, case when private.renews_timetable(host) then 5 else 0 end) renewals,
    lateral (
      select builds[cardinality(builds) - host.builds_a_month + 1 + renewals] + interval '31 days' - renewals * interval '6 days'
    ) room (room_at)
  where room_at > at
$$;

-- When waiting ends: for the editing to stop, and then for each build to show.
create function private.rebuild_due_at(host private.static_host) returns timestamptz
language sql stable set search_path = '' as $$
  select case
    when host.attempts = 0 then least(host.edited_at + interval '5 minutes', host.waiting_since + interval '30 minutes')
    else host.builds[cardinality(host.builds)] + interval '15 minutes' * 2 ^ (host.attempts - 1)
  end
$$;

create function private.rebuild_state(host private.static_host, at timestamptz) returns text
language sql stable set search_path = '' as $$
  select case
    when host.published_revision = revision then 'live'
    when is_seen and host.attempts > 0 and not is_due then 'building'
    when is_seen and host.attempts >= 4 then 'gave_up'
    when private.builds_resume_at(host, at) is not null then 'no_builds_left'
    when is_seen and is_due then 'due'
    else 'waiting'
  end
  from public.content_revision() revision,
    lateral (select host.wanted_revision = revision as is_seen, at >= private.rebuild_due_at(host) as is_due) facts
$$;

create function private.is_renewal_due(host private.static_host, at timestamptz) returns boolean
language sql stable set search_path = '' as $$
  select at >= coalesce(host.builds[cardinality(host.builds)], host.edited_at) + interval '6 days'
    and private.renews_timetable(host) and private.rebuild_state(host, at) in ('live', 'gave_up')
    and private.builds_resume_at(host, at) is null
$$;

-- Notes any edit, and the revision that the site shows if it has answered. True means that a build has been counted,
-- which the caller must ask for in the same transaction.
create function private.claim_rebuild(at timestamptz, shown_revision bigint) returns boolean
language plpgsql set search_path = '' as $$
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
end $$;

-- Requests are metered too, so a site that nothing is rebuilding is asked less often.
create function private.is_time_to_look(host private.static_host, at timestamptz) returns boolean
language sql stable set search_path = '' as $$
  select case
    when state in ('gave_up', 'no_builds_left') then extract(minute from at) % 15 = 0
    else state <> 'live'
  end
  from private.rebuild_state(host, at) state
$$;

-- A host may answer with a page of its own, or anything else.
create function private.revision_in(publish_status text) returns bigint
language plpgsql immutable set search_path = '' as $$
begin
  return (publish_status::jsonb ->> 'revision')::bigint;
exception when data_exception then
  return null;
end $$;

create function private.static_host_report(at timestamptz default now()) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'siteUrl', site_url, 'publishedRevision', published_revision, 'wantedRevision', public.content_revision(),
    'attempts', attempts, 'gaveUp', private.rebuild_state(host, at) = 'gave_up',
    'isPaused', private.rebuild_state(host, at) = 'no_builds_left',
    'buildsThisMonth', cardinality(private.builds_this_month(host, at)), 'buildsAMonth', builds_a_month
  ) from private.static_host host
$$;

-- Why the owner's editor is still waiting. Null where no static host is in use.
create function public.rebuild_outlook() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_role('manager');
  return (
    select jsonb_build_object(
      'gaveUp', state = 'gave_up',
      'pausedUntil', case when state = 'no_builds_left' then private.builds_resume_at(host, now()) end
    ) from private.static_host host, private.rebuild_state(host, now()) state
  );
end $$;
grant execute on function public.rebuild_outlook to authenticated;
