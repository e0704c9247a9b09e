with demo (email, role, first_name, last_name, phone, hourly_rate_cents) as (
  values
    ('customer@example.com', 'customer', 'Camila', 'Reyes', '+15125550111', null),
    ('barista@example.com', 'barista', 'Beto', 'Núñez', '+15125550112', 1500),
    ('coach@example.com', 'coach', 'Marisol', 'Vega', '+15125550113', 3000),
    ('manager@example.com', 'manager', 'Morgan', 'Ellis', '+15125550114', 2600),
    ('admin@example.com', 'admin', 'Adriana', 'Solís', '+15125550115', null)
),
named as (
  update public.profiles p
  set first_name = demo.first_name, last_name = demo.last_name, phone = demo.phone, language = 'en',
    display_name = demo.first_name || ' ' || demo.last_name, onboarded_at = now()
  from demo
  where p.email = demo.email
  returning p.id, demo.role, demo.hourly_rate_cents
)
insert into public.user_roles (user_id, role, hourly_rate_cents)
select id, role::public.app_role, hourly_rate_cents from named where role <> 'customer';
