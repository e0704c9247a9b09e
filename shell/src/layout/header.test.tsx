import { renderWithServices, sampleContent } from '@pulso/shared/testing';
import { act, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { text } from '../text';
import { Header } from './header';

const show = (options) => renderWithServices(<Header />, { text: [text], ...options });
const programs = () => screen.getByText('Programs', { selector: 'summary' });
const pass = (ms) => act(() => jest.advanceTimersByTime(ms));

describe('the Programs dropdown', () => {
  let user;
  beforeEach(async () => {
    await show();
    jest.useFakeTimers();
    user = userEvent.setup({ delay: null });
  });
  afterEach(() => jest.useRealTimers());

  it('opens after 100 ms of hover and stays for 300 ms after the pointer leaves', async () => {
    await user.hover(programs());
    pass(99);
    expect(programs().parentElement.open).toBe(false);
    pass(1);
    expect(programs().parentElement.open).toBe(true);
    await user.unhover(programs());
    pass(299);
    expect(programs().parentElement.open).toBe(true);
    pass(1);
    expect(programs().parentElement.open).toBe(false);
  });

  it('stays open when a click follows the hover that opened it', async () => {
    await user.hover(programs());
    pass(100);
    await user.click(programs());
    expect(programs().parentElement.open).toBe(true);
  });

  it('opens by arrow key, and Escape gives focus back', async () => {
    programs().focus();
    await user.keyboard('{ArrowDown}');
    expect(document.activeElement).toHaveTextContent('Dance Fitness');
    await user.keyboard('{Escape}');
    expect(programs().parentElement.open).toBe(false);
    expect(programs()).toHaveFocus();
  });
});

it('closes the mobile menu when a link is chosen', async () => {
  await show();
  const drawer = screen.getByLabelText('Site navigation').parentElement;
  await userEvent.click(screen.getByLabelText('Site navigation'));
  expect(drawer.open).toBe(true);
  await userEvent.click(within(drawer).getByText('My Account'));
  expect(drawer.open).toBe(false);
  expect(location.pathname).toBe('/account');
});

it('links to the same page, query and hash in the other language', async () => {
  await show({ at: '/menu?a=1#cheesecake' });
  expect(screen.getByText('Español')).toHaveAttribute('href', '/es/menu?a=1#cheesecake');
});

it("sends My Account to the outside provider's page when there is one", async () => {
  await show({ content: { booking: { ...sampleContent.booking, providerHost: 'https://studio.example.com' } } });
  expect(screen.getByLabelText('My Account')).toHaveAttribute('href', '/studio#/my-account');
});

it("links to the owner's header pages, in order, and to no other", async () => {
  const pages = [
    { path: '/events', name: 'Events', placement: 'header' },
    { path: '/jobs', name: 'Jobs', placement: 'footer' },
    { path: '/faq', name: 'Questions', placement: 'header' },
  ];
  await show({ content: { pages } });
  const more = screen.getByText('More', { selector: 'summary' }).parentElement;
  expect([...more.querySelectorAll('a')].map(({ pathname }) => pathname)).toEqual(['/events', '/faq']);
  expect(screen.queryByText('Jobs')).toBeNull();
});
