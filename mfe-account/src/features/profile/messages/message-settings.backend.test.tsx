/**
 * @jest-environment <rootDir>/shared/checks/browser-environment.js
 * @jest-environment-options {"customExportConditions": ["node"]}
 */
import { backend, ok, person } from '@pulso/backend/testing';
import { loseReplies } from '@pulso/shared/testing/live-tab';
import { screen } from '@testing-library/react';
import { openPage, press } from '../../../testing/browser';

let client;
const stored = () => ok(client.rpc('my_message_settings'));

beforeEach(async () => {
  ({ client } = await person());
  await openPage('/account/profile', client);
});

it('turns reminders off, and on again', async () => {
  await press('Turn reminders off');
  await screen.findByText('Reminders are off');
  expect((await stored()).wantsReminders).toBe(false);
  await press('Turn reminders on');
  await screen.findByText('Reminders are on');
  expect((await stored()).wantsReminders).toBe(true);
});

it('makes a calendar link, and shows the one that replaces it though the reply is lost', async () => {
  await press('Get my calendar link');
  const subscribe = await screen.findByRole('link', { name: 'Subscribe' });
  const first = (await stored()).calendarToken;
  expect(subscribe).toHaveAttribute(
    'href',
    `webcal://${new URL(backend.url).host}/functions/v1/calendar?token=${first}`,
  );

  await press('Make a new link');
  loseReplies('/renew_calendar_feed');
  await press('Replace the link');
  await screen.findByText(/^You have a new link/);
  const second = (await stored()).calendarToken;
  expect(second).not.toBe(first);
  expect(screen.getByLabelText('Your private link')).toHaveValue(
    `${backend.url}/functions/v1/calendar?token=${second}`,
  );
});
