import { randomUUID } from 'node:crypto';
import { ok, serviceClient, sql } from '../support';
import {
  aroundNow,
  freshDrawer,
  line,
  newDrink,
  newOption,
  one,
  pointsOf,
  refund,
  refusalOf,
  sell,
  setRules,
  withOwnMenu,
} from './till';

withOwnMenu();

let barista, manager, drink;
beforeAll(async () => {
  [barista, manager, drink] = [await one('barista'), await one('manager'), await newDrink(795)];
});

const reread = async ({ number }) =>
  (await ok(manager.client.rpc('list_receipts', { receipt_number: number }))).receipts[0];

describe('pricing', () => {
  it('taxes three lines of $7.95 at 8.25% as $1.97, on the receipt and in the report', async () => {
    const cashier = await one('barista');
    const receipt = await ok(sell(cashier, { lines: [line(drink), line(drink), line(drink)], totalCents: 2582 }));
    expect(receipt).toMatchObject({ subtotalCents: 2385, taxCents: 197, totalCents: 2582 });
    const { cashiers } = await ok(manager.client.rpc('sales_report', await aroundNow()));
    expect(cashiers.find(({ id }) => id === cashier.id)).toMatchObject({ sales: 1, taxCents: 197 });
  });

  it('adds options, keeps notes, and leaves the tip untaxed', async () => {
    const lines = [line(drink, 2, { options: [await newOption(150)], note: ' Sin hielo ' })];
    expect(await ok(sell(barista, { lines, tipCents: 300, totalCents: 2346 }))).toMatchObject({
      taxCents: 156,
      lines: [{ unitCents: 945, note: 'Sin hielo', options: [{ name: { en: 'Boost', es: 'Boost' } }] }],
    });
  });

  it('lets no barista set a price', async () => {
    const lines = [line(drink, 1, { unitCents: 1, priceCents: 1 })];
    expect(await refusalOf(sell(barista, { lines, subtotalCents: 1, totalCents: 1 }))).toBe('total_changed');
    expect((await ok(sell(barista, { lines, totalCents: 861 }))).lines[0].unitCents).toBe(795);
  });

  it('holds a barista to 20% off, as a percentage or an amount, and a manager to the whole order', async () => {
    const off = (kind, value, totalCents) => ({
      lines: [line(drink)],
      discount: { kind, value, reason: 'Late' },
      totalCents,
    });
    expect(await ok(sell(barista, off('percent', 20, 688)))).toMatchObject({
      discountCents: 159,
      discountReason: 'Late',
    });
    expect(await refusalOf(sell(barista, off('percent', 21, 680)))).toBe('discount_too_large');
    expect(await refusalOf(sell(barista, off('amount', 160, 687)))).toBe('discount_too_large');
    expect((await ok(sell(manager, off('percent', 100, 0)))).totalCents).toBe(0);
    expect(await refusalOf(sell(manager, off('amount', 796, -1)))).toBe('discount_too_large');
  });

  it.each([
    ['empty_order', () => ({ lines: [] })],
    ['bad_quantity', () => ({ lines: [line(drink, 0)] })],
    ['bad_quantity', () => ({ lines: [line(drink, 2), line(drink, -1)] })],
    ['bad_quantity', () => ({ lines: [line(drink, 1.5)] })],
    ['order_too_large', () => ({ lines: Array(7).fill(line(drink, 999)) })],
    ['off_the_menu', () => ({ lines: [line(drink, 1, { options: ['no-such-option'] })] })],
    ['bad_tip', () => ({ tipCents: -100, totalCents: 761 })],
    ['bad_tip', () => ({ tipCents: 20000, totalCents: 20861 })],
    ['bad_amount', () => ({ discount: { kind: 'amount', value: -100, reason: 'More' } })],
    ['reason_required', () => ({ discount: { kind: 'percent', value: 10, reason: ' ' } })],
    ['bad_tender', () => ({ tender: 'cheque' })],
    ['total_changed', () => ({ totalCents: undefined })],
  ])('refuses bad input as %s', async (code, fault) => {
    expect(await refusalOf(sell(barista, { lines: [line(drink)], totalCents: 861, ...fault() }))).toBe(code);
  });

  it('refuses an option that is not for that kind of drink', async () => {
    const lines = [line(await newDrink(795, 'tea'), 1, { options: [await newOption(0)] })];
    expect(await refusalOf(sell(barista, { lines, totalCents: 861 }))).toBe('off_the_menu');
  });

  it('refuses too little cash', async () => {
    await freshDrawer(barista);
    const cart = { lines: [line(drink)], tender: 'cash', totalCents: 861 };
    expect(await refusalOf(sell(barista, { ...cart, cashCents: 860 }))).toBe('cash_short');
    expect((await ok(sell(barista, { ...cart, cashCents: 2000 }))).cashCents).toBe(2000);
  });
});

describe('when the owner edits the menu', () => {
  it('charges no cart whose price or tax has changed', async () => {
    const id = await newDrink(795);
    const cart = { lines: [line(id)], totalCents: 861 };
    await setRules({ tax_rate_ppm: 90000 });
    expect(await refusalOf(sell(barista, cart))).toBe('total_changed');
    await setRules();
    await sql('update public.drinks set price_cents = 700 where id = $1', [id]);
    expect(await refusalOf(sell(barista, cart))).toBe('total_changed');
    await sql('update public.drinks set price_cents = 795, is_hidden = true where id = $1', [id]);
    expect(await refusalOf(sell(barista, cart))).toBe('off_the_menu');
    expect((await ok(barista.client.rpc('till_menu'))).drinks.map((each) => each.id)).not.toContain(id);
  });

  it('keeps the names and prices of a sale, which can still be repeated, reported and refunded', async () => {
    const id = await newDrink(795);
    const cart = { lines: [line(id)], totalCents: 861 };
    const receipt = await ok(sell(barista, cart));
    await sql('delete from public.drinks where id = $1', [id]);
    await setRules({ tax_rate_ppm: 0 });
    expect(await ok(sell(barista, cart, receipt.id))).toEqual(receipt);
    expect((await ok(refund(manager, receipt))).refunds[0].totalCents).toBe(861);
    const { drinks } = await ok(manager.client.rpc('sales_report', await aroundNow()));
    expect(drinks).toContainEqual({
      id,
      name: { en: 'Pineapple', es: 'Piña' },
      sold: 1,
      refunded: 1,
      netCents: 0,
      untaxedCents: 0,
    });
  });

  it('reports a renamed drink once, under its latest name', async () => {
    const id = await newDrink(795);
    await ok(sell(barista, { lines: [line(id)], totalCents: 861 }));
    await sql("update public.drinks set name_en = 'Colada' where id = $1", [id]);
    await ok(sell(barista, { lines: [line(id)], totalCents: 861 }));
    const { drinks } = await ok(manager.client.rpc('sales_report', await aroundNow()));
    expect(drinks.filter((each) => each.id === id)).toMatchObject([{ name: { en: 'Colada' }, sold: 2 }]);
  });
});

it('stops selling a sold-out drink without republishing the site', async () => {
  const cart = { lines: [line(drink)], totalCents: 861 };
  const revision = await ok(barista.client.rpc('content_revision'));
  await ok(barista.client.rpc('set_sold_out', { drink, is_sold_out: true }));
  expect(await refusalOf(sell(barista, cart))).toBe('sold_out');
  await ok(barista.client.rpc('set_sold_out', { drink, is_sold_out: false }));
  await ok(sell(barista, cart));
  expect(await ok(barista.client.rpc('content_revision'))).toBe(revision);
});

describe('a request whose reply was lost', () => {
  it('makes one sale and one award of points however often it is sent', async () => {
    const member = await one();
    const cart = { lines: [line(drink)], memberId: member.id, totalCents: 861 };
    const receipt = await ok(sell(barista, cart));
    expect(await ok(sell(barista, cart, receipt.id))).toEqual(receipt);
    expect(await ok(barista.client.rpc('settle_sale', { sale_id: receipt.id }))).toEqual(receipt);
    expect(await pointsOf(member)).toBe(7);
  });

  it('can never go through once the till has been told that it did not', async () => {
    const id = randomUUID();
    expect(await ok(barista.client.rpc('settle_sale', { sale_id: id }))).toBeNull();
    expect(await refusalOf(sell(barista, { lines: [line(drink)], totalCents: 861 }, id))).toBe('sale_id_used');
  });

  it('is not mistaken for another order that carries its id', async () => {
    const { id } = await ok(sell(barista, { lines: [line(drink)], totalCents: 861 }));
    expect(await refusalOf(sell(barista, { lines: [line(drink, 2)], totalCents: 1721 }, id))).toBe('sale_id_used');
  });
});

describe('a finished sale', () => {
  it('cannot be edited or deleted, even with the secret key', async () => {
    const receipt = await ok(sell(barista, { lines: [line(drink)], totalCents: 861 }));
    const table = (name) => serviceClient().from(name);
    const attempts = [
      table('sales').update({ cashier_id: manager.id }).eq('id', receipt.id),
      table('sales').delete().eq('id', receipt.id),
      table('sale_lines').update({ note: 'Edited' }).eq('sale_id', receipt.id),
      table('sale_lines').delete().eq('sale_id', receipt.id),
    ];
    for (const attempt of attempts) expect(await refusalOf(attempt)).toBe('record_is_final');
  });

  it('outlives the accounts of its cashier, its member and whoever refunded it', async () => {
    const [cashier, member] = [await one('manager'), await one()];
    const receipt = await ok(sell(cashier, { lines: [line(drink)], memberId: member.id, totalCents: 861 }));
    await ok(refund(cashier, receipt));
    await sql('delete from auth.users where id = any($1::uuid[])', [[cashier.id, member.id]]);
    expect(await reread(receipt)).toMatchObject({ cashier: null, member: null, totalCents: 861 });
  });
});
