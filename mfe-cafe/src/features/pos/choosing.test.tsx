import { renderWithServices } from '@pulso/shared/testing';
import { cleanup, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { playedBackend, refusal } from '../../testing/played-backend';
import { text } from '../../text';
import { Till } from './till';

const KEY = 'till-cart:ana';
const both = (en, es = en) => ({ en, es });
const item = (id, category, name, priceCents = 795) => ({ id, slug: id, category, name, priceCents, isTaxed: true });
const choice = (name, priceCents = 0, isDefault = false) => ({
  slug: name.toLowerCase(),
  name: both(name),
  priceCents,
  isDefault,
  categories: [],
});
const group = (name, category, rule, choices) => ({
  id: name.en,
  name,
  categories: [category],
  items: [],
  ...rule,
  choices,
});
const exactlyOne = { isRequired: true, max: 1 };

const sixtyItems = () => ({
  categories: ['Shakes', 'Teas', 'Shop'].map((name) => ({ slug: name, name: both(name), shortName: both(name) })),
  drinks: [
    item('mango', 'Shakes', both('Mango Rush')),
    item('pina', 'Shakes', both('Pineapple Cream', 'Piña Colada')),
    ...Array.from({ length: 56 }, (_, at) => item(`tea-${at}`, 'Teas', both(`Tea ${at}`))),
    { ...item('water', 'Shop', both('Water', 'Agua'), 200), isTaxed: false },
    item('shirt', 'Shop', both('T-shirt', 'Camiseta'), 2000),
  ],
  groups: [
    group(both('Size'), 'Shakes', exactlyOne, [choice('Regular', 0, true), choice('Large', 200)]),
    group(both('Milk', 'Leche'), 'Shakes', exactlyOne, [
      choice('Whole', 0, true),
      choice('Almond', 75),
      choice('Oat', 75),
    ]),
    group(both('Extras'), 'Shakes', { isRequired: false, max: 2 }, [
      choice('Collagen', 150),
      choice('Fiber', 100),
      choice('Chia', 50),
    ]),
    { ...group(both('Fit'), 'none', exactlyOne, [choice('Small'), choice('Medium')]), items: ['shirt'] },
  ],
  passes: [],
  rules: { taxRatePpm: 82_500, discountLimitPercent: 20 },
  isDrawerOpen: true,
});

let menu, complete_sale;
beforeEach(() => {
  localStorage.clear();
  menu = sixtyItems();
  complete_sale = jest.fn(({ cart }) => ({ number: 1, lines: [], totalCents: cart.totalCents, cashCents: null }));
});

function open(language) {
  cleanup();
  const backend = playedBackend({ complete_sale });
  return renderWithServices(<Till cashierId="ana" menu={menu} isOffline={false} />, {
    text: [text],
    backend,
    language,
  });
}

const button = (label) => screen.getAllByText(label, { selector: 'button, button *' })[0].closest('button');
async function tap(...labels) {
  for (const label of labels) await userEvent.click(button(label));
}
const order = () => within(document.getElementById('order'));
const pressed = () =>
  [...document.querySelectorAll('#order [aria-pressed=true]')].map((key) => key.firstChild.textContent);
const linesSold = () => complete_sale.mock.lastCall[0].cart.lines;

describe('after a sale from one tab of sixty items', () => {
  beforeEach(async () => {
    await open();
    await tap('Shop', 'Water');
    expect(screen.queryByText('Mango Rush')).toBeNull();
    await tap('Card', 'Complete Sale');
    await screen.findByText('Paid $2.00');
  });

  it('sells a plain drink in three taps, with its defaults', async () => {
    await tap('Mango Rush', 'Card', 'Complete Sale');
    await screen.findByText('Paid $8.61');
    expect(linesSold()).toEqual([{ drinkId: 'mango', choices: ['regular', 'whole'], quantity: 1, note: '' }]);
  });

  it('sells a large oat shake with one extra in six', async () => {
    await tap('Mango Rush', 'Large', 'Oat', 'Collagen', 'Card', 'Complete Sale');
    await screen.findByText('Paid $13.21');
    expect(linesSold()).toMatchObject([{ choices: ['large', 'oat', 'collagen'] }]);
  });
});

it('keeps one milk, never two or none, and no more extras than the rule allows', async () => {
  await open();
  await tap('Mango Rush', 'Almond', 'Oat', 'Oat', 'Collagen', 'Fiber', 'Chia');
  expect(pressed()).toEqual(['Regular', 'Oat', 'Collagen', 'Fiber']);
  await tap('Fiber', 'Chia');
  expect(pressed()).toEqual(['Regular', 'Oat', 'Collagen', 'Chia']);
});

it('asks at once for a required choice with no default, and adds nothing without it', async () => {
  await open();
  await tap('T-shirt');
  await userEvent.click(screen.getByLabelText('Close'));
  expect(button('Card')).toBeDisabled();
  await tap('T-shirt', 'Medium', 'Card', 'Complete Sale');
  await screen.findByText('Paid $21.65');
  expect(linesSold()).toMatchObject([{ choices: ['medium'] }]);
});

it("asks for the size of goods, though an item's own sizes have a default", async () => {
  menu.categories[2].kind = 'goods';
  Object.assign(menu.groups[3], { id: 'size:shirt', choices: [choice('Small', 0, true), choice('Medium')] });
  await open();
  await tap('T-shirt');
  expect(button('Card')).toBeDisabled();
  await userEvent.keyboard('{Tab}{Enter}');
  expect(pressed()).toEqual(['Medium']);
});

it('searches every tab in either language, and takes only a lone match on Enter', async () => {
  await open();
  await tap('Teas');
  const search = screen.getByLabelText('Search items');
  await userEvent.type(search, 'tea 1{Enter}');
  expect(order().getByText('Ready for the next order')).toBeVisible();
  await userEvent.keyboard('x');
  expect(screen.getByText('No item has that name')).toBeVisible();
  await userEvent.keyboard('{Escape}colada PINA{Enter}');
  expect(order().getByText('Pineapple Cream')).toBeVisible();
  expect(search).toHaveValue('');
  await userEvent.keyboard('{Enter}');
  expect(document.getElementById('order')).toHaveFocus();
});

it('opens a cart of version 1.0.0 at its price, with the free defaults of groups added since', async () => {
  const line = {
    key: '1',
    drinkId: 'mango',
    name: both('Mango Rush'),
    options: ['collagen'],
    quantity: 2,
    note: 'No ice',
  };
  localStorage.setItem(KEY, JSON.stringify({ lines: [line] }));
  await open();
  await tap('Card', 'Complete Sale');
  await screen.findByText('Paid $20.46');
  expect(linesSold()).toEqual([
    { drinkId: 'mango', choices: ['regular', 'whole', 'collagen'], quantity: 2, note: 'No ice' },
  ]);
});

describe('a saved large oat shake', () => {
  beforeEach(async () => {
    await open();
    await tap('Mango Rush', 'Large', 'Oat');
  });

  it('names the choice that has gone, and waits for the cashier', async () => {
    menu.groups[1].choices.pop();
    await open();
    expect(order().getByText('No longer offered: Oat')).toBeVisible();
    expect(button('Card')).toBeDisabled();
    await tap('Go on without it');
    expect(pressed()).toEqual(['Large', 'Whole']);
    expect(button('Card')).toBeEnabled();
  });

  it('says what was renamed or repriced', async () => {
    Object.assign(menu.groups[1].choices[2], { name: both('Barista oat'), priceCents: 100 });
    await open();
    expect(order().getByText('Changed. Was Oat, $10.70')).toBeVisible();
  });

  it('names a group that has become required', async () => {
    menu.groups[2].isRequired = true;
    await open();
    expect(screen.getByText('Mango Rush still needs a choice under “Extras”.')).toBeVisible();
    expect(button('Card')).toBeDisabled();
  });

  it("puts the database's refusal of its choices into Spanish", async () => {
    const facts = { position: 1, max: 1, itemEn: 'Shake', itemEs: 'Batido', groupEn: 'Milk', groupEs: 'Leche' };
    complete_sale.mockImplementation(() => refusal('too_many_choices', facts));
    await open('es');
    await tap('Tarjeta', 'Completar venta');
    expect(await screen.findByText('Batido admite como máximo 1 en “Leche”.')).toBeVisible();
  });
});
