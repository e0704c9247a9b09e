/**
 * @jest-environment <rootDir>/shared/checks/browser-environment.js
 * @jest-environment-options {"customExportConditions": ["node"]}
 */
import { sql, visitor } from '@pulso/backend/testing';
import { loseReplies, openPage } from '@pulso/shared/testing/live-tab';
import { fireEvent, screen } from '@testing-library/react';
import { MessageForm } from './message-form';
import { contactText } from './text';

const open = () => openPage(<MessageForm />, { client: visitor() }, { text: [contactText] });
const fill = (label, value) => fireEvent.change(screen.getByLabelText(label), { target: { value } });
const send = () => fireEvent.click(screen.getByText('Send message'));
const stored = () => sql('select phone, body from private.contact_messages order by sent_at');

async function write() {
  await open();
  fill('Your name', 'Ana');
  fill('Email or phone', '512 555 0177');
  fill('Message', 'Hello');
}

afterEach(async () => {
  await sql('delete from private.contact_messages where true');
  await sql('delete from private.contact_attempts where true');
});

it('says what is wrong with each field, and keeps the text', async () => {
  await open();
  fill('Email or phone', 'ana@example');
  fill('Message', 'a'.repeat(2001));
  send();
  expect(await screen.findByText('Use at most 2000 characters. This has 2001.')).toBeVisible();
  expect(screen.getAllByRole('alert')).toHaveLength(3);
  expect(screen.getByLabelText('Your name')).toHaveFocus();
  expect(screen.getByLabelText('Email or phone')).toHaveValue('ana@example');
});

it('keeps a message through an outage and a reload, and delivers it once', async () => {
  await write();
  const endOutage = loseReplies('/send_message', { staysDown: true });
  send();
  expect(await screen.findByRole('alert')).toHaveTextContent(/can't reach the server.*call us: \(\d{3}\)/);
  endOutage();
  await open();
  expect(screen.getByLabelText('Message')).toHaveValue('Hello');
  send();
  await screen.findByText("Thank you. We'll answer you at (512) 555-0177.");
  expect(await stored()).toEqual([{ phone: '+15125550177', body: 'Hello' }]);
  await open();
  expect(screen.getByLabelText('Message')).toHaveValue('');
});

it('offers the phone during a flood', async () => {
  await sql('insert into private.contact_attempts select gen_random_uuid() from generate_series(1, 60)');
  await write();
  send();
  expect(await screen.findByRole('alert')).toHaveTextContent(/Yours is still here.*call us/);
  expect(screen.getByLabelText('Message')).toHaveValue('Hello');
});
