import { answering, renderWithServices } from '@pulso/shared/testing';
import { fireEvent, screen } from '@testing-library/react';
import RemindersPage from './reminders-page';
import { remindersText } from './text';

async function open(at) {
  const asked = [];
  const backend = answering({ set_reminders_by_token: (args) => void asked.push(args) });
  await renderWithServices(<RemindersPage />, { text: [remindersText], backend, at });
  return asked;
}

it('turns reminders off as it opens, and offers them back', async () => {
  const asked = await open('/account/reminders?token=abc');
  fireEvent.click(await screen.findByRole('button', { name: 'Turn reminders back on' }));
  await screen.findByRole('heading', { name: 'Reminders are on' });
  expect(asked).toEqual([
    { token: 'abc', wanted: false },
    { token: 'abc', wanted: true },
  ]);
});

it('points to the profile when the link has no token', async () => {
  const asked = await open('/account/reminders');
  expect([screen.getByRole('link').pathname, asked]).toEqual(['/account/profile', []]);
});
