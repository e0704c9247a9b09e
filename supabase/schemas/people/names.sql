create type private.name_use as enum ('office', 'roster', 'till');

-- What a person is called. Null once their account is purged.
--   office: the full name, which the back office and payroll go by, or else anything that tells who it is.
--   roster: the same for a coach's eyes, so never the e-mail address.
--   till:   the name that they chose, since customers see it on screens and receipts.
create function private.person_name(person uuid, used_in private.name_use) returns text
language sql stable set search_path = '' as $$
  select case used_in
    when 'office' then coalesce(full_name, chosen_name, email)
    when 'roster' then coalesce(full_name, display_name)
    when 'till' then coalesce(chosen_name, full_name, split_part(email, '@', 1))
  end
  from (
    select email, display_name, nullif(btrim(first_name || ' ' || last_name), '') as full_name,
      nullif(btrim(display_name), '') as chosen_name
    from public.members where id = person
  ) names
$$;
