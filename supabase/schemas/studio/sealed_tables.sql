-- The tables of the studio, its members and their passes are reached through functions only, since every rule here spans several rows.
create procedure private.seal_table(studio_table regclass)
language plpgsql set search_path = '' as $$
begin
  execute format('alter table %s enable row level security', studio_table);
  execute format('grant all on %s to service_role', studio_table);
end $$;
