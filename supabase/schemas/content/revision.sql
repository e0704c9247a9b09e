-- Counts edits to published content. The site is republished whenever it differs from the number last published.
-- A migration adds its one row.
create table private.content_revision (
  only_row boolean primary key default true check (only_row),
  revision bigint not null default 1
);
alter table private.content_revision enable row level security;

create function private.move_revision() returns void
language sql set search_path = '' as $$
  update private.content_revision set revision = revision + 1 where only_row
$$;

create function private.count_content_edit() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.move_revision();
  return null;
end $$;

-- Makes a table part of the published site: managers read it, an edit republishes and enters the history, and each
-- row counts its versions.
create procedure private.publish_table(content_table regclass)
language plpgsql set search_path = '' as $$
begin
  execute format('alter table %s add column version integer not null default 1, enable row level security', content_table);
  execute format('grant select on %s to authenticated', content_table);
  execute format('grant all on %s to service_role', content_table);
  execute format(
    'create policy "Managers read it" on %s for select to authenticated using ((select private.has_role(''manager'')))',
    content_table);
  execute format(
    'create trigger next_version before update on %s for each row execute function private.next_version()', content_table);
  execute format(
    'create trigger count_edit after insert or update or delete on %s for each row execute function private.count_content_edit()',
    content_table);
  execute format(
    'create trigger record_change after insert or update or delete on %s for each row execute function private.record_change()',
    content_table);
end $$;

create function public.content_revision() returns bigint
language sql stable security definer set search_path = '' as $$
  select revision from private.content_revision
$$;
grant execute on function public.content_revision to anon, authenticated, service_role;
