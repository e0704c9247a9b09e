-- Enough to try a reward. There are no sample sales: they could never be deleted, and would stay in the tax figures.
insert into public.point_balances (member_id, points) select id, 120 from public.profiles where email = 'customer@example.com';
