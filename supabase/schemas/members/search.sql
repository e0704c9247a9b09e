create function private.member_words(first_name text, last_name text, display_name text) returns text
language sql immutable parallel safe set search_path = '' as $$
  select private.folded(display_name || ' ' || first_name || ' ' || last_name)
$$;
grant execute on function private.member_words to service_role;

create index members_by_words on public.members
  using gin (private.member_words(first_name, last_name, display_name) extensions.gin_trgm_ops);
create index members_by_digits on public.members using gin (phone extensions.gin_trgm_ops);

-- By four or more digits of a phone number however it is punctuated, by a whole e-mail address, or by every word of a
-- name in any order.
create function private.matching_members(search text) returns setof public.members
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  typed text := btrim(left(search, 200));
  digits text := regexp_replace(typed, '\D', '', 'g');
  words text[] := array(select private.containing(word) from regexp_split_to_table(typed, '\s+') word order by char_length(word) desc);
begin
  if typed ~ '^[\d\s().+-]+$' then
    return query select * from public.members where char_length(digits) >= 4 and phone like '%' || digits || '%';
  elsif typed like '%@%' then
    return query select * from public.members where lower(email) = lower(typed);
  elsif char_length(typed) >= 2 then
    -- An index cannot serve `like all`, so the longest word is also asked for alone.
    return query select * from public.members
    where private.member_words(first_name, last_name, display_name) like words[1]
      and private.member_words(first_name, last_name, display_name) like all (words);
  end if;
end $$;
