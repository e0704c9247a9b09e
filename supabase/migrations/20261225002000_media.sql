create table public.media_files (
  id uuid primary key default gen_random_uuid(),
  file_name text not null,
  file_path text not null,
  bucket_id text not null,
  file_size bigint,
  file_type text,
  folder_path text not null default '',
  parent_folder text,
  alt_text text,
  alt_text_es text,
  description text,
  category text,
  tags text[],
  width integer,
  height integer,
  -- The part of the picture that a crop must keep, in percent from the top left.
  focal_x integer not null default 50 check (focal_x between 0 and 100),
  focal_y integer not null default 50 check (focal_y between 0 and 100),
  -- Smaller copies in the same bucket, narrowest first: [{"width", "height", "path"}].
  sizes jsonb not null default '[]',
  uploaded_by uuid default auth.uid() references public.profiles on delete set null,
  created_at timestamptz not null default now(),
  unique (bucket_id, file_path)
);

alter table public.media_files enable row level security;
grant all on public.media_files to service_role;
