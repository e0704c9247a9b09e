-- What `npm run doctor` cannot see from outside. It is PL/pgSQL, since Supabase's CLI makes the table of migrations.
create function public.installation_report() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  return jsonb_build_object(
    'migrations', array(select version from supabase_migrations.schema_migrations order by version),
    'admins', (
      select count(*) from public.user_roles r join public.profiles p on p.id = r.user_id
      where r.role = 'admin' and p.deactivated_at is null
    ),
    -- Two nights past the 90 days that the privacy policy promises.
    'overduePurges', (select count(*) from public.profiles where closed_at < now() - interval '92 days'),
    'outbox', (
      select jsonb_build_object(
        'delivery', (select delivery from private.mail_sender),
        -- A long queue is no fault while a sender is at work on it.
        'unattended', count(*) filter (where next_try_at < now() - interval '10 minutes'
          and not exists (select from private.mail_sender where seen_at > now() - interval '10 minutes')),
        'retrying', count(*) filter (where error is not null and attempts > 1),
        'lastError', (array_agg(error order by next_try_at desc) filter (where error is not null))[1])
      from private.outbox where status = 'waiting'
    ),
    'staticHost', private.static_host_report(),
    'tables', (
      select jsonb_agg(jsonb_build_object(
        'name', c.oid::regclass::text,
        'lacksRowSecurity', c.relkind in ('r', 'p') and not c.relrowsecurity,
        'isOpenToVisitors', has_any_column_privilege('anon', c.oid, 'select, insert, update')
          or has_table_privilege('anon', c.oid, 'delete')
      ) order by c.relname)
      from pg_catalog.pg_class c
      where c.relnamespace in ('public'::regnamespace, 'private'::regnamespace) and c.relkind in ('r', 'p', 'v', 'm')
    ),
    'visitorFunctions', array(
      select proname from pg_catalog.pg_proc
      where pronamespace = 'public'::regnamespace and has_function_privilege('anon', oid, 'execute')
        and prorettype not in ('trigger'::regtype, 'event_trigger'::regtype)
      order by proname
    ),
    'buckets', (
      select jsonb_agg(jsonb_build_object(
        'id', b.id, 'isPublic', b.public, 'someFile', (select name from storage.objects where bucket_id = b.id limit 1)
      ) order by b.id)
      from storage.buckets b
    ),
    'visitorStoragePolicies', (
      select count(*) from pg_catalog.pg_policies
      where schemaname = 'storage' and tablename = 'objects' and permissive = 'PERMISSIVE' and roles && '{anon,public}'
    )
  );
end $$;
grant execute on function public.installation_report to service_role;
