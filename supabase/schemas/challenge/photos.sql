-- The bytes are at <user id>/<photo id>.jpg in the bucket challenge-photos.
create table public.challenge_photos (
  id uuid primary key,
  challenge_id uuid not null references public.challenges on delete cascade,
  day date not null,
  created_at timestamptz not null default now()
);
create index on public.challenge_photos (challenge_id);
alter table public.challenge_photos enable row level security;
grant select on public.challenge_photos to authenticated;
grant all on public.challenge_photos to service_role;
create policy "Members read their own photos" on public.challenge_photos for select to authenticated
  using (challenge_id in (select id from public.challenges where user_id = (select private.me())));

create function private.challenge_photo_path(member uuid, photo uuid) returns text
language sql immutable set search_path = '' as $$
  select member::text || '/' || photo::text || '.jpg'
$$;

-- A photo's row is made before its bytes and removed after them, so no photo is ever stored out of its owner's sight.
insert into storage.buckets (id, name, public, file_size_limit, allowed_mime_types)
values ('challenge-photos', 'challenge-photos', false, 5 * 1024 * 1024, array['image/jpeg'])
on conflict (id) do update
  set public = excluded.public, file_size_limit = excluded.file_size_limit, allowed_mime_types = excluded.allowed_mime_types;

-- Returns the path to upload to.
create function public.add_challenge_photo(challenge uuid, photo uuid) returns text
language plpgsql security definer set search_path = '' as $$
declare
  round public.challenges := private.own_challenge(challenge);
  most constant integer := 100;
begin
  if (select count(*) from public.challenge_photos where challenge_id = challenge and id <> photo) >= most then
    perform private.refuse('too_many_photos', jsonb_build_object('most', most));
  end if;
  insert into public.challenge_photos (id, challenge_id, day) values (photo, challenge, private.today())
  on conflict (id) do nothing;
  return private.challenge_photo_path(round.user_id, photo);
end $$;
grant execute on function public.add_challenge_photo to authenticated;

create function public.remove_challenge_photo(photo uuid) returns void
language plpgsql security definer set search_path = '' as $$
declare
  member uuid := private.require_role('customer');
begin
  if exists (
    select from storage.objects where bucket_id = 'challenge-photos' and name = private.challenge_photo_path(member, photo)
  ) then
    perform private.refuse('photos_remain');
  end if;
  delete from public.challenge_photos
  where id = photo and challenge_id in (select id from public.challenges where user_id = member);
end $$;
grant execute on function public.remove_challenge_photo to authenticated;

create function public.delete_challenge(challenge uuid) returns void
language plpgsql security definer set search_path = '' as $$
declare
  member uuid := private.require_role('customer');
  round public.challenges;
begin
  perform private.hold_timetable(true);
  select * into round from public.challenges where id = challenge and user_id = member for update;
  if not found then return; end if;
  perform public.remove_challenge_photo(id) from public.challenge_photos where challenge_id = challenge;
  if round.pass_id is not null and round.starts_on > private.today() then
    insert into public.credit_entries (pass_id, change, reason) values (round.pass_id, 1, 'challenge');
  end if;
  delete from public.challenges where id = challenge;
end $$;
grant execute on function public.delete_challenge to authenticated;

create function private.is_my_challenge_photo(path text) returns boolean
language sql stable security definer set search_path = '' as $$
  select exists (
    select from public.challenges c join public.challenge_photos p on p.challenge_id = c.id
    where c.user_id = private.me() and private.challenge_photo_path(c.user_id, p.id) = path
  )
$$;
grant execute on function private.is_my_challenge_photo to authenticated;

create function private.is_challenge_photo_shared_with_me(path text) returns boolean
language sql stable security definer set search_path = '' as $$
  select exists (
    select from private.challenges_shared_with_me() c join public.challenge_photos p on p.challenge_id = c.id
    where c.shares_photos and private.challenge_photo_path(c.user_id, p.id) = path
  )
$$;
grant execute on function private.is_challenge_photo_shared_with_me to authenticated;

create policy "Members and their chosen coach see challenge photos" on storage.objects for select to authenticated
  using (
    bucket_id = 'challenge-photos'
    and (split_part(name, '/', 1) = (select private.me())::text or private.is_challenge_photo_shared_with_me(name))
  );

create policy "Members add the challenge photos they announced" on storage.objects for insert to authenticated
  with check (bucket_id = 'challenge-photos' and private.is_my_challenge_photo(name));

create policy "Members delete their challenge photos" on storage.objects for delete to authenticated
  using (bucket_id = 'challenge-photos' and split_part(name, '/', 1) = (select private.me())::text);
