-- What pg_cron runs for a static host. These are PL/pgSQL, so that they load where pg_cron, pg_net and Vault are missing.

create function private.static_host_secret(secret_name text) returns text
language plpgsql stable set search_path = '' as $$
begin
  return (select decrypted_secret from vault.decrypted_secrets where name = secret_name);
end $$;

-- pg_net sends a request only once its transaction commits, so a build is never asked for without being counted.
create function private.run_rebuild_job(at timestamptz default now()) returns void
language plpgsql set search_path = '' as $$
declare
  shown_revision bigint := (
    select private.revision_in(content) from net._http_response
    where id = (select status_request from private.static_host) and status_code = 200
    -- pg_net's numbers start again after a crash.
    order by created desc limit 1
  );
begin
  if private.claim_rebuild(at, shown_revision) then
    perform net.http_post(url := private.static_host_secret('pulso_build_hook'), timeout_milliseconds := 30000);
  end if;
  update private.static_host host set status_request = case
    when private.is_time_to_look(host, at) then net.http_get(url := site_url || '/publish-status.json')
  end where only_row;
end $$;

create function private.call_edge_function(function_name text) returns void
language plpgsql set search_path = '' as $$
begin
  perform net.http_post(
    url := project_url || '/functions/v1/' || function_name,
    headers := jsonb_build_object('Content-Type', 'application/json', 'apikey', private.static_host_secret('pulso_secret_key')),
    timeout_milliseconds := 60000
  ) from private.static_host;
end $$;

create function private.run_purge_job() returns void
language plpgsql set search_path = '' as $$
begin
  perform private.call_edge_function('purge-accounts');
end $$;

-- pg_cron never deletes its history, and pg_net deletes its replies only as long as its worker is well.
create function private.run_clean_up_job(at timestamptz default now()) returns void
language plpgsql set search_path = '' as $$
begin
  delete from cron.job_run_details where coalesce(end_time, start_time) < at - interval '7 days';
  delete from net._http_response where created < at - interval '1 day';
end $$;
