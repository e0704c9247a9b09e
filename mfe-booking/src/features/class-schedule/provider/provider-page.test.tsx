import { renderWithServices } from '@pulso/shared/testing';
import { act, screen, waitFor } from '@testing-library/react';
import { text } from '../../../text';
import { ProviderPage } from './provider-page';

const host = 'https://booking.example.com';
const scripts = () => [...document.scripts].filter(({ src }) => src.startsWith(`${host}/embed/index.js?t=`));

afterEach(() => {
  jest.useRealTimers();
  delete globalThis.StudioYouEmbed;
});

it('offers the phone while the script is slow, asks for it once, and starts one widget when it comes', async () => {
  jest.useFakeTimers();
  const first = await renderWithServices(<ProviderPage host={host} />, { text: [text] });
  await waitFor(() => expect(scripts()).toHaveLength(1));
  const [script] = scripts();
  first.unmount();
  await renderWithServices(<ProviderPage host={host} />, { text: [text], at: '/studio' });
  expect(scripts()).toEqual([]);

  act(() => jest.advanceTimersByTime(6000));
  expect(screen.getByText(/taking longer than usual/)).toBeVisible();
  expect(screen.getByRole('link', { name: /^Call/ })).toHaveAttribute('href', expect.stringMatching(/^tel:/));

  globalThis.StudioYouEmbed = jest.fn();
  await act(async () => script.dispatchEvent(new Event('load')));
  expect(globalThis.StudioYouEmbed.mock.calls).toEqual([[host]]);
  expect(location.hash).toBe('#/class-schedule/r/1964?loc=2197');
  expect(screen.queryByText(/taking longer than usual/)).toBeNull();
});
