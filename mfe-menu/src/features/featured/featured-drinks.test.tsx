import { renderWithServices, sampleContent } from '@pulso/shared/testing';
import { screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { text } from '../../text';
import FeaturedDrinks from './featured-drinks';

const show = (options) => renderWithServices(<FeaturedDrinks />, { text: [text], ...options });
const names = () => screen.getAllByRole('heading', { level: 3 }).map((heading) => heading.textContent);
const featuring = (...slugs) => ({
  drinks: sampleContent.drinks.map((drink) => ({ ...drink, isFeatured: slugs.includes(drink.slug) })),
});

test('shows the drinks that the owner features', async () => {
  await show({ content: featuring('dragon-surge') });
  expect(names()).toEqual(['Dragon Surge']);
});

test('shows the start of the menu while none is featured', async () => {
  await show({ content: featuring() });
  expect(names()).toEqual(['Power Banana', 'Mocha Strength', 'Dragon Surge']);
});

test('shows nothing while the menu is empty', async () => {
  await show({ content: { drinks: [] } });
  expect(screen.queryByRole('heading')).toBeNull();
});

test('opens a drink with its category, ingredients, nutrition and a link to the menu', async () => {
  await show();
  await userEvent.click(screen.getByRole('link', { name: 'Dragon Surge' }));
  const dialog = screen.getByRole('dialog', { name: 'Dragon Surge' });
  expect(location.pathname + location.hash).toBe('/#dragon-surge');
  expect(dialog).toHaveTextContent(/Energy Tea.*IngredientsIceProtein.*Caffeine160 mg/);
  expect(within(dialog).getByRole('link', { name: 'View Full Menu' })).toHaveAttribute('href', '/menu');
});

test('a shared link still opens a drink that is no longer featured', async () => {
  await show({ at: '/#power-banana', content: featuring('dragon-surge') });
  expect(screen.getByRole('dialog', { name: 'Power Banana' })).toBeVisible();
});

test.each([
  ['#off-the-shelf', 1],
  ['#dragon-surge', 0],
  ['#dragon-surge_card', 0],
  ['#/classes/12', 0],
  ['', 0],
])('at "/%s", asks for the whole menu %i times', async (hash, times) => {
  const completeContent = jest.fn(async () => {});
  await show({ at: `/${hash}`, fromShell: { completeContent } });
  expect(completeContent).toHaveBeenCalledTimes(times);
});
