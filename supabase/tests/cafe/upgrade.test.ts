import { afterUpgrade } from '../support/upgrade';

const DRINK = '00000000-0000-4000-8000-000000000001';
const cart = JSON.stringify({
  lines: [{ drinkId: DRINK, quantity: 3, options: ['almond', 'oat'] }],
  tender: 'card',
  totalCents: 3069,
});

const version1 = `
  insert into public.business (name, phone, email, street, city, region, postal_code, time_zone)
  values ('Shop', '+13125550100', 'a@example.com', '1 Main St', 'Chicago', 'IL', '60601', 'America/Chicago') on conflict do nothing;
  insert into public.business_rules default values on conflict do nothing;
  update public.business_rules set tax_rate_ppm = 82500 where true;
  insert into public.drinks (id, slug, category, name_en, price_cents) values ('${DRINK}', 'shake', 'smoothie', 'Shake', 795);
  insert into public.drink_options (slug, name_en, price_cents, categories)
  values ('almond', 'Almond', 75, '{smoothie}'), ('oat', 'Oat', 75, '{smoothie,coffee}');
  insert into public.page_wording (message, text_en, text_es)
  values ('menu:categories.smoothie.title', 'Shakes', 'Licuados'), ('menu:featured.categories.smoothie', 'Shake', 'Licuado');
  create table private.priced_before as
  select to_jsonb(private.priced_sale('${cart}', private.priced_lines('${cart}'::jsonb -> 'lines'))) as sale;`;

const today = `
  select (select sale from private.priced_before) as before, to_jsonb((private.price_order('${cart}', 'till', 0)).sale) as after,
    private.published_menu('es') as menu`;

it("prices version 1's menu as before, two milks included, and keeps the owner's words for a category", async () => {
  const [{ before, after, menu }] = await afterUpgrade(version1, today);
  expect(before).toMatchObject({ subtotal_cents: 2835, tax_cents: 234, total_cents: 3069 });
  expect(after).toEqual({ ...before, untaxed_cents: 0 });
  expect(menu).toMatchObject({
    menuCategories: [{ slug: 'smoothie', name: 'Licuados', shortName: 'Batidos', homeLabel: 'Licuado' }],
    drinkOptions: [{ categories: ['smoothie'] }, { categories: ['smoothie', 'coffee'] }],
  });
}, 120_000);
