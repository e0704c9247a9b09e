create table public.rooms (
  id uuid primary key default gen_random_uuid(),
  name_en text not null default '' check (char_length(name_en) <= 60),
  name_es text not null default '' check (char_length(name_es) <= 60),
  is_retired boolean not null default false,
  check (btrim(name_en || name_es) <> '')
);
call private.seal_table('public.rooms');

-- A class held every week, on the weekday of first_day. Times are what the studio's clock shows.
create table public.class_series (
  id uuid primary key default gen_random_uuid(),
  program text references public.programs on delete set null,
  name_en text not null default '' check (char_length(name_en) <= 80),
  name_es text not null default '' check (char_length(name_es) <= 80),
  description_en text not null default '' check (char_length(description_en) <= 1000),
  description_es text not null default '' check (char_length(description_es) <= 1000),
  coach_id uuid references public.coaches on delete set null,
  room_id uuid not null references public.rooms,
  capacity integer not null check (capacity between 1 and 500),
  start_time time not null,
  minutes integer not null check (minutes between 5 and 480),
  is_sample boolean not null default false,
  first_day date not null,
  last_day date,
  check (btrim(name_en || name_es) <> '')
);
call private.seal_table('public.class_series');

-- One-off classes, and those weeks of a series that somebody has booked, changed or cancelled.
create table public.classes (
  -- These columns and their checks are those of class_series, names included.
  id uuid primary key default gen_random_uuid(),
  program text references public.programs on delete set null,
  name_en text not null default ''
    constraint class_series_name_en_check check (char_length(name_en) <= 80),
  name_es text not null default ''
    constraint class_series_name_es_check check (char_length(name_es) <= 80),
  description_en text not null default ''
    constraint class_series_description_en_check check (char_length(description_en) <= 1000),
  description_es text not null default ''
    constraint class_series_description_es_check check (char_length(description_es) <= 1000),
  coach_id uuid references public.coaches on delete set null,
  room_id uuid not null references public.rooms,
  capacity integer not null
    constraint class_series_capacity_check check (capacity between 1 and 500),
  start_time time not null,
  minutes integer not null
    constraint class_series_minutes_check check (minutes between 5 and 480),
  is_sample boolean not null default false,
  day date not null,
  series_id uuid references public.class_series,
  -- The week of the series that this row stands for, wherever it has been moved.
  series_day date,
  substitute_id uuid references public.coaches on delete set null,
  is_cancelled boolean not null default false,
  constraint class_series_check check (btrim(name_en || name_es) <> ''),
  unique (series_id, series_day)
);
create index on public.classes (day);
call private.seal_table('public.classes');
