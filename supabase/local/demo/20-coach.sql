update public.coaches set user_id = (select id from public.profiles where email = 'coach@example.com') where slug = 'marisol';
