-- The history keeps a year, 1,000 saves or 20 MB, whichever is least.
create function public.purge_old_history() returns void
language sql security definer set search_path = '' as $$
  delete from private.content_saves where id in (
    select id from (
      select id, saved_at, count(*) over newer as place, sum(bytes) over newer as bytes_so_far
      from private.content_saves window newer as (order by turn desc)
    ) saves
    where saved_at <= now() - interval '1 year' or place > 1000 or (bytes_so_far > 20000000 and place > 1)
  )
$$;
grant execute on function public.purge_old_history to service_role;

create function private.trim_history() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform public.purge_old_history();
  return null;
end $$;

-- At the commit, when the save's size is known and an undo has read all that it needs.
create constraint trigger trim_history after insert on private.content_saves
  deferrable initially deferred for each row execute function private.trim_history();

-- Their own saves stay, with no name. Saves about them, or about a coach's page that was ever theirs, go.
create function private.forget_history_of_person() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  patterns text[] := array(
    select '%' || id || '%' from (
      select old.id::text
      union select id::text from public.coaches where user_id = old.id
      union select key ->> 'id' from private.saved_changes
      where table_name = 'coaches' and old.id::text in (before ->> 'user_id', after ->> 'user_id')
    ) theirs (id));
begin
  delete from private.content_saves
  where id in (select save_id from private.saved_changes where concat(before, after) like any (patterns));
  return old;
end $$;

create trigger forget_history before delete on public.profiles
  for each row execute function private.forget_history_of_person();
