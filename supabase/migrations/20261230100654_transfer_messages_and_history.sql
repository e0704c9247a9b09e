create or replace view private.transfer_plan as
 WITH carried(turn, name, label) AS (
         VALUES (1,'public.business'::text,'Business details'::text), (1,'public.business_rules'::text,'Tax, points and booking rules'::text), (1,'public.booking_provider'::text,'Booking provider settings'::text), (1,'public.opening_hours'::text,'Days of opening hours'::text), (1,'public.holiday_hours'::text,'Holidays and closed days'::text), (1,'private.closures'::text,NULL::text), (1,'public.page_wording'::text,'Reworded texts'::text), (1,'public.page_layouts'::text,'Rearranged pages'::text), (1,'public.pages'::text,'Your own pages'::text), (2,'public.live_pages'::text,'Published pages'::text), (1,'public.brand'::text,'Colours, type and social links'::text), (1,'public.programs'::text,'Programs'::text), (1,'private.addresses'::text,NULL::text), (1,'public.menu_categories'::text,'Menu categories'::text), (1,'public.choice_groups'::text,'Groups of choices'::text), (2,'public.drinks'::text,'Drinks'::text), (2,'public.drink_options'::text,'Drink options'::text), (2,'public.coaches'::text,'Coaches'::text), (1,'public.testimonials'::text,'Testimonials'::text), (1,'public.impact_figures'::text,'Impact figures'::text), (1,'public.rooms'::text,'Rooms'::text), (1,'private.sample_originals'::text,NULL::text), (1,'private.launch_reviews'::text,'Launch reviews'::text), (3,'public.coach_availability'::text,'Coaches'' appointment hours'::text), (3,'public.class_series'::text,'Weekly classes'::text), (4,'public.classes'::text,'One-off and changed classes'::text), (5,'public.media_folders'::text,'Media folders'::text), (5,'public.media_files'::text,'Media files'::text), (6,'public.picture_slots'::text,'Placed pictures'::text)
        ), links(name, links) AS (
         VALUES ('public.coaches'::text,ARRAY['user_id'::text]), ('public.media_files'::text,ARRAY['uploaded_by'::text]), ('public.media_folders'::text,ARRAY['created_by'::text]), ('private.launch_reviews'::text,ARRAY['confirmed_by'::text])
        ), conditions(name, condition, reason) AS (
         VALUES ('public.media_files'::text,'t.trashed_at is null'::text,'Files in the trash'::text), ('public.classes'::text,'greatest(t.day, t.series_day) >= private.today() and not private.is_plain_week(t)'::text,'Dated classes that are past, or were only booked'::text)
        ), amendments(name, amendment) AS (
         VALUES ('private.sample_originals'::text,'jsonb_build_object(''original'', t.original - ''user_id'')'::text)
        ), counted(name, counted) AS (
         VALUES ('public.booking_provider'::text,'t.version > 1'::text), ('public.brand'::text,'t.version > 1'::text), ('public.picture_slots'::text,'t.media_file_id is not null'::text), ('public.classes'::text,'not private.is_plain_week(t)'::text)
        ), left_behind(name, fate, label, reason) AS (
         VALUES ('public.profiles'::text,'ignored'::text,NULL::text,'Accounts belong to the Auth service that made them.'::text), ('public.user_roles'::text,'ignored'::text,NULL::text,'Roles and pay rates belong to accounts.'::text), ('public.team_changes'::text,'ignored'::text,NULL::text,'The log of the trial''s accounts.'::text), ('public.coach_applications'::text,'ignored'::text,NULL::text,'An account''s own form. The coach that it made is carried.'::text), ('public.waivers'::text,'ignored'::text,NULL::text,'Each member accepts the waiver on the live site.'::text), ('public.studio_notices'::text,'ignored'::text,NULL::text,'Notices to the trial''s accounts.'::text), ('public.class_bookings'::text,'blocking'::text,'Class bookings'::text,'Practice by the trial''s accounts.'::text), ('public.appointments'::text,'blocking'::text,'Appointments'::text,'Practice by the trial''s accounts.'::text), ('private.closed_bookings'::text,'cleared'::text,NULL::text,'Part of a booking.'::text), ('private.closed_appointments'::text,'cleared'::text,NULL::text,'Part of an appointment.'::text), ('private.coach_students'::text,'cleared'::text,NULL::text,'A tally of bookings and appointments.'::text), ('public.challenges'::text,'kept'::text,'Challenges'::text,'Members'' private records.'::text), ('public.challenge_entries'::text,'ignored'::text,NULL::text,'Part of a challenge.'::text), ('public.challenge_photos'::text,'kept'::text,'Challenge photos'::text,'Members'' private records.'::text), ('public.marketing_consents'::text,'kept'::text,'Marketing consents'::text,'Only the trial''s own machine could give one.'::text), ('private.consent_attempts'::text,'ignored'::text,NULL::text,'A rate limit''s memory.'::text), ('private.contact_messages'::text,'kept'::text,'Contact messages'::text,'Only the trial''s own machine could send one.'::text), ('private.contact_attempts'::text,'ignored'::text,NULL::text,'A rate limit''s memory.'::text), ('public.sales'::text,'kept'::text,'Sales'::text,'Practice sales would stay in the tax figures for good.'::text), ('public.sale_lines'::text,'ignored'::text,NULL::text,'Part of a sale.'::text), ('public.refunds'::text,'kept'::text,'Refunds'::text,'They undo practice sales.'::text), ('public.refund_lines'::text,'ignored'::text,NULL::text,'Part of a refund.'::text), ('public.drawers'::text,'kept'::text,'Cash drawers'::text,'They count practice cash.'::text), ('public.cash_movements'::text,'ignored'::text,NULL::text,'Part of a drawer.'::text), ('public.point_balances'::text,'ignored'::text,NULL::text,'Earned on practice sales.'::text), ('private.abandoned_sales'::text,'ignored'::text,NULL::text,'Practice sales that were given up.'::text), ('private.hourly_takings'::text,'ignored'::text,NULL::text,'A tally of sales.'::text), ('private.daily_choices'::text,'ignored'::text,NULL::text,'A tally of sales.'::text), ('private.daily_drinks'::text,'ignored'::text,NULL::text,'A tally of sales.'::text), ('public.sold_out_drinks'::text,'cleared'::text,NULL::text,'The state of one day at the till.'::text), ('public.shifts'::text,'kept'::text,'Shifts'::text,'Practice hours would reach payroll.'::text), ('public.shift_breaks'::text,'ignored'::text,NULL::text,'Part of a shift.'::text), ('public.shift_corrections'::text,'ignored'::text,NULL::text,'Part of a shift.'::text), ('public.week_approvals'::text,'ignored'::text,NULL::text,'They approve practice hours.'::text), ('public.time_off_requests'::text,'kept'::text,'Time-off requests'::text,'They belong to the trial''s accounts.'::text), ('private.former_workers'::text,'ignored'::text,NULL::text,'Names on practice hours.'::text), ('private.former_media_paths'::text,'cleared'::text,NULL::text,'Only for screens that were open when a folder moved.'::text), ('private.content_revision'::text,'ignored'::text,NULL::text,'Each database counts its own edits. A transfer is one.'::text), ('private.content_saves'::text,'cleared'::text,NULL::text,'The history of saves by the trial''s accounts.'::text), ('private.saved_changes'::text,'cleared'::text,NULL::text,'Part of a save.'::text), ('private.static_host'::text,'ignored'::text,NULL::text,'How one project''s site is hosted.'::text), ('private.transfer_baseline'::text,'ignored'::text,NULL::text,'The transfer''s own record.'::text), ('private.transfer_batches'::text,'ignored'::text,NULL::text,'The transfer''s own record.'::text), ('private.transfer_bytes'::text,'ignored'::text,NULL::text,'The transfer''s own record.'::text)
        ), buckets(name, fate, condition, reason) AS (
         VALUES ('product-images'::text,'carried'::text,'private.is_in_library(t.bucket_id, t.name)'::text,'Bytes of files in the trash'::text), ('team-photos'::text,'carried'::text,'private.is_in_library(t.bucket_id, t.name)'::text,'Bytes of files in the trash'::text), ('marketing-materials'::text,'carried'::text,'private.is_in_library(t.bucket_id, t.name)'::text,'Bytes of files in the trash'::text), ('documents'::text,'carried'::text,'private.is_in_library(t.bucket_id, t.name)'::text,'Bytes of files in the trash'::text), ('challenge-photos'::text,'ignored'::text,NULL::text,'Members'' private records.'::text)
        )
 SELECT carried.name,
    false AS is_bucket,
    'carried'::private.transfer_fate AS fate,
    carried.turn,
    carried.label,
    conditions.reason,
    COALESCE(links.links, '{}'::text[]) AS links,
    COALESCE(conditions.condition, 'true'::text) AS condition,
    amendments.amendment,
    COALESCE(counted.counted, 'true'::text) AS counted
   FROM carried
     LEFT JOIN links USING (name)
     LEFT JOIN conditions USING (name)
     LEFT JOIN amendments USING (name)
     LEFT JOIN counted USING (name)
UNION ALL
 SELECT left_behind.name,
    false AS is_bucket,
    left_behind.fate::private.transfer_fate AS fate,
    NULL::integer AS turn,
    left_behind.label,
    left_behind.reason,
    '{}'::text[] AS links,
    'false'::text AS condition,
    NULL::text AS amendment,
    'true'::text AS counted
   FROM left_behind
UNION ALL
 SELECT buckets.name,
    true AS is_bucket,
    buckets.fate::private.transfer_fate AS fate,
    NULL::integer AS turn,
    NULL::text AS label,
    buckets.reason,
    '{}'::text[] AS links,
    COALESCE(buckets.condition, 'false'::text) AS condition,
    NULL::text AS amendment,
    'true'::text AS counted
   FROM buckets;
