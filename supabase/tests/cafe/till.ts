import { randomUUID } from 'node:crypto';
import { crowd, ok, sql } from '../support';

export const one = async (...roles) => (await crowd(1, ...roles))[0];

/** Gives a test file its own drinks and known rules, and leaves the shared menu and settings as it found them. */
export function withOwnMenu() {
  let before;
  beforeAll(async () => {
    [before] = await sql('select * from public.business_rules');
  });
  beforeEach(() => setRules());
  afterAll(async () => {
    await setRules(before);
    await sql("delete from public.drinks where slug like 'till-%'");
    await sql("delete from public.drink_options where slug like 'till-%'");
  });
}

export const setRules = ({
  tax_rate_ppm = 82500,
  points_per_dollar = 1,
  reward_points = 100,
  reward_cents = 500,
} = {}) =>
  sql(
    'update public.business_rules set tax_rate_ppm = $1, points_per_dollar = $2, reward_points = $3, reward_cents = $4 where only_row',
    [tax_rate_ppm, points_per_dollar, reward_points, reward_cents],
  );

export async function newDrink(cents = 795, category = 'smoothie') {
  const [{ id }] = await sql(
    `insert into public.drinks (slug, category, name_en, name_es, price_cents)
     values ($1, $2::public.drink_category, 'Pineapple', 'Piña', $3) returning id`,
    [`till-${randomUUID()}`, category, cents],
  );
  return id;
}

export async function newOption(cents) {
  const slug = `till-${randomUUID()}`;
  await sql(
    "insert into public.drink_options (slug, name_en, price_cents, categories) values ($1, 'Boost', $2, '{smoothie}')",
    [slug, cents],
  );
  return slug;
}

export async function memberWith(points) {
  const member = await one();
  await sql('insert into public.point_balances values ($1, $2)', [member.id, points]);
  return member;
}

export const pointsOf = async (member) => (await ok(member.client.rpc('my_loyalty'))).points;

export const line = (drinkId, quantity = 1, more = {}) => ({ drinkId, quantity, ...more });

export const sell = (cashier, cart, id = randomUUID()) =>
  cashier.client.rpc('complete_sale', { sale_id: id, cart: { tender: 'card', ...cart } });

export const refund = (manager, receipt, request, id = randomUUID()) =>
  manager.client.rpc('refund_sale', {
    refund_id: id,
    sale_id: receipt.id,
    request: {
      lines: receipt.lines.map(({ position, quantity }) => ({ position, quantity })),
      reason: 'Spilled',
      refundsSeen: receipt.refunds.length,
      ...request,
    },
  });

export const refusalOf = async (request) => (await request).error?.message;

export async function closeAnyDrawer() {
  await sql('update public.drawers set closed_at = now(), counted_cents = 0 where closed_at is null');
}

export async function freshDrawer(cashier, floatCents = 10000) {
  const id = randomUUID();
  await closeAnyDrawer();
  await ok(cashier.client.rpc('open_drawer', { drawer_id: id, float_cents: floatCents }));
  return id;
}

/** Yesterday to tomorrow, so a run that crosses midnight still sees its own sales. */
export const aroundNow = async () =>
  (await sql('select (private.today() - 1)::text as first_day, (private.today() + 1)::text as last_day'))[0];
