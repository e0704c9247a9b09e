import { afterUpgrade } from '../support/upgrade';

const ANA = '00000000-0000-4000-8000-000000000001';

const version1 = `
  insert into public.business (name, phone, email, street, city, region, postal_code, time_zone)
  values ('Shop', '+13125550100', 'a@example.com', '1 Main St', 'Chicago', 'IL', '60601', 'America/Chicago') on conflict do nothing;
  insert into auth.users (id, email) values ('${ANA}', 'ana@example.com');
  update public.profiles set first_name = 'Ana', last_name = 'Ruiz', phone = '+13125550111', created_at = '2026-01-02T15:00Z' where true;
  insert into public.waivers (user_id) values ('${ANA}');
  insert into public.point_balances values ('${ANA}', 42);
  insert into public.rooms (id, name_en) values ('${ANA}', 'Loft');
  insert into public.classes (id, program, name_en, room_id, capacity, start_time, minutes, day)
  values ('${ANA}', 'hiit', 'Sprint', '${ANA}', 5, '09:00', 45, '2026-01-05');
  insert into public.class_bookings (class_id, user_id, status, attendance) values ('${ANA}', '${ANA}', 'booked', 'present');
  insert into public.sales select (jsonb_populate_record(null::public.sales, '{
    "id": "${ANA}", "member_id": "${ANA}", "number": 1, "request_digest": "", "made_at": "2026-01-05T15:00Z", "day": "2026-01-05",
    "tender": "card", "subtotal_cents": 500, "discount_cents": 0, "discount_reason": "", "reward_cents": 0, "net_cents": 500,
    "tax_rate_ppm": 0, "tax_cents": 0, "tip_cents": 0, "total_cents": 500, "points_per_dollar": 1, "points_earned": 5, "points_spent": 0
  }')).*;`;

const today = `
  select private.describe_member(m) as member, private.holdings(id) as holds, private.listed_members('ruiz', 'all') as found
  from public.members m`;

it("makes version 1's accounts members, with their bookings, sales, points and waiver", async () => {
  expect(await afterUpgrade(version1, today)).toMatchObject([
    {
      member: {
        id: ANA,
        name: 'Ana Ruiz',
        email: 'ana@example.com',
        phone: '+13125550111',
        source: 'account',
        joinedAt: expect.stringMatching(/^2026-01-0/),
        visits: 1,
        lastVisitOn: '2026-01-05',
        points: 42,
        hasWaiver: true,
      },
      holds: { purchases: 1 },
      found: [ANA],
    },
  ]);
}, 120_000);
