-- Every search reads through an index's pending entries, and the embedded backend has no vacuum to clear them. So there are none.
create index members_by_words on public.members using gin (search_words extensions.gin_trgm_ops) with (fastupdate = off);
create index members_by_digits on public.members using gin (phone extensions.gin_trgm_ops) with (fastupdate = off);

-- By four or more digits of a phone number however it is punctuated, by a whole e-mail address, or by every word of a
-- name in any order. A screen that shows only a few names `most`, so that "ma" costs no more among many members than few.
create function private.matching_members(search text, most integer default null) returns setof public.members
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  typed text := btrim(left(search, 200));
  digits text := regexp_replace(typed, '\D', '', 'g');
  words text[] := array(select private.containing(word) from regexp_split_to_table(typed, '\s+') word order by char_length(word) desc);
begin
  if typed ~ '^[\d\s().+-]+$' then
    return query select * from public.members where char_length(digits) >= 4 and phone like '%' || digits || '%' limit most;
  elsif typed like '%@%' then
    return query select * from public.members where lower(email) = lower(typed) limit most;
  elsif char_length(typed) >= 2 then
    -- An index cannot serve `like all`, so the two longest words are also asked for alone.
    return query select * from public.members
    where search_words like words[1] and (words[2] is null or search_words like words[2])
      and (words[3] is null or search_words like all (words))
    limit most;
  end if;
end $$;
