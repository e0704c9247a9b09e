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
    await tidyMenu();
  });
}

export async function tidyMenu() {
  await sql("delete from public.choice_groups where name_es = 'till'");
  for (const table of ['drinks', 'drink_options', 'menu_categories'])
    await sql(`delete from public.${table} where slug like 'till-%'`);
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

export async function newCategory() {
  const slug = `till-${randomUUID()}`;
  await sql("insert into public.menu_categories (slug, name_en) values ($1, 'Shakes')", [slug]);
  return slug;
}

export const sizes = (largeCents) => [
  { key: 'regular', name_en: 'Regular', extra_cents: 0 },
  { key: 'large', name_en: 'Large', name_es: 'Grande', extra_cents: largeCents },
];

export async function newDrink(cents = 795, category = 'smoothie', { isTaxed = true, sizes = [] } = {}) {
  const [{ id }] = await sql(
    `insert into public.drinks (slug, category, name_en, name_es, price_cents, is_taxed, sizes)
     values ($1, $2, 'Pineapple', 'Piña', $3, $4, $5::text::jsonb) returning id`,
    [`till-${randomUUID()}`, category, cents, isTaxed, JSON.stringify(sizes)],
  );
  return id;
}

/** A group with a choice at each price. The first is its default. */
export async function newGroup({ is_required = false, max_choices = null, categories = [], drink_ids = [] }, prices) {
  const [{ id }] = await sql(
    `insert into public.choice_groups (name_en, name_es, is_required, max_choices, categories, drink_ids)
     values ('Milk', 'till', $1, $2, $3::text::text[], $4::text::uuid[]) returning id`,
    [is_required, max_choices, `{${categories}}`, `{${drink_ids}}`],
  );
  const slugs = prices.map(() => `till-${randomUUID()}`);
  for (const [at, cents] of prices.entries())
    await sql(
      `insert into public.drink_options (slug, name_en, price_cents, group_id, is_default, position) values ($1, 'Choice', $2, $3, $4, $5)`,
      [slugs[at], cents, id, at === 0, at],
    );
  return { id, slugs };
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
