import { answering, renderWithServices } from '@pulso/shared/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { mailText } from '../mail/text';
import { text } from '../text';
import { RosterDialog } from './roster-dialog';

const held = { id: 'salsa', name: { en: 'Salsa' }, startsAt: '2001-01-01T15:00:00Z', details: { day: '2001-01-01' } };

it('reads "Checked in" once done, and takes it back at the next press', async () => {
  let attendance = null;
  const backend = answering({
    class_roster: () => [{ id: 'ana', name: 'Ana', status: 'booked', attendance }],
    mark_attendance: ({ mark }) => void (attendance = mark),
  });
  await renderWithServices(<RosterDialog held={held} />, { text: [text, mailText], backend });
  await userEvent.click(await screen.findByRole('button', { name: 'Check in' }));
  await userEvent.click(await screen.findByRole('button', { name: 'Checked in' }));
  expect(await screen.findByRole('button', { name: 'Check in' })).toBeVisible();
  expect(attendance).toBeNull();
});

it("starts a text about a canceled class in the reader's language, to a child's guardian", async () => {
  const child = { id: 'leo', name: 'Leo', status: 'class-cancelled', guardianName: 'Ana', language: 'es' };
  const backend = answering({ class_roster: () => [{ ...child, phone: '+13125550142' }] });
  const cancelled = { ...held, name: { en: 'Salsa', es: 'Salsa & más' }, isCancelled: true };
  await renderWithServices(<RosterDialog held={cancelled} />, { text: [text, mailText], backend });
  const chat = new URL((await screen.findByRole('link', { name: /^WhatsApp Ana/ })).href);
  expect(chat.origin + chat.pathname).toBe('https://wa.me/13125550142');
  expect(chat.searchParams.get('text')).toMatch(/Se canceló Salsa & más \(1 ene/);
  expect(screen.getByRole('link', { name: 'Text Ana' }).href).toMatch(/^sms:\+13125550142\?&body=/);
});
