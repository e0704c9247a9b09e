import { renderWithServices } from '@pulso/shared/testing';
import { cleanup, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { GiveForm } from './give-form';
import messages from './locales/en.json';
import { consentText } from './text';

// As when the visitor is offline, and the phone library has not been downloaded.
jest.mock('@pulso/shared/format/phone', () => {
  throw new Error('Loading chunk failed.');
});

const auth = { onAuthStateChange() {}, getSession: async () => ({ data: { session: null }, error: null }) };
let rpc;
beforeEach(() => (rpc = jest.fn(async () => ({ data: null, error: null }))));

const open = () => renderWithServices(<GiveForm />, { text: [consentText], backend: { auth, rpc } });
const field = (channel) => screen.getByLabelText(messages.fields[channel]);
const box = (channel) => screen.getByLabelText(channel === 'email' ? /marketing emails/ : /marketing texts/);

async function give(channel, contact) {
  await userEvent.click(box(channel));
  await userEvent.type(field(channel), `${contact}{Enter}`);
}

it('refuses a pasted mailto: link', async () => {
  await open();
  await give('email', 'mailto:x@example.com');
  expect(await screen.findByText(messages.invalid.email)).toBeVisible();
  expect(rpc).not.toHaveBeenCalled();
});

it('asks about a contact whose box is not checked, and sends nothing meanwhile', async () => {
  await open();
  await userEvent.type(field('sms'), '5125550177');
  await give('email', 'ana@example.com');
  expect(await screen.findByText(messages.give.unchecked.sms)).toBeVisible();
  expect(rpc).not.toHaveBeenCalled();
  await userEvent.clear(field('sms'));
  await userEvent.keyboard('{Enter}');
  expect(await screen.findByText('Thank you. We may now email ana@example.com.')).toBeVisible();
});

it('blames the connection when a number cannot be read offline', async () => {
  await open();
  await give('sms', '5125550177');
  expect(await screen.findByRole('alert')).toHaveTextContent('Check your connection');
});

it('keeps what was typed until it is sent, and nothing for the next person', async () => {
  await open();
  await userEvent.type(field('email'), 'ana@example');
  cleanup();
  await open();
  await give('email', '.com');
  await screen.findByText('Thank you. We may now email ana@example.com.');
  expect([field('email').value, box('email').checked, sessionStorage.length]).toEqual(['', false, 0]);
  await give('email', 'luis@example.com');
  await screen.findByText('Thank you. We may now email luis@example.com.');
  expect(new Set(rpc.mock.calls.map(([, { request }]) => request)).size).toBe(2);
});

it('names the address that a first try saved', async () => {
  const details = JSON.stringify({ email: 'typo@example.com' });
  rpc.mockResolvedValue({ error: { code: 'P0001', message: 'already_saved', details } });
  await open();
  await give('email', 'ana@example.com');
  expect(await screen.findByRole('alert')).toHaveTextContent('saved after all, for typo@example.com');
});

it('keeps what was typed before scripts ran', async () => {
  const published = document.body.appendChild(document.createElement('div'));
  published.innerHTML = '<form id="give-form"><input name="email" value="early@example.com"></form>';
  await open();
  published.remove();
  expect(field('email')).toHaveValue('early@example.com');
});

it('asks for the contact of a checked box, until it is typed', async () => {
  await open();
  await userEvent.click(box('sms'));
  await give('email', 'ana@example.com');
  expect(await screen.findByText(messages.invalid.sms)).toBeVisible();
  expect(field('sms')).toHaveFocus();
  await userEvent.keyboard('5');
  expect(screen.queryByText(messages.invalid.sms)).toBeNull();
  expect(rpc).not.toHaveBeenCalled();
});

it('repeats a request after a reload, and makes a new one once told that the first was saved', async () => {
  rpc.mockResolvedValue({ error: { code: 'P0001', message: 'too_many' } });
  await open();
  await give('email', 'ana@example.com');
  await screen.findByRole('alert');
  cleanup();
  rpc.mockResolvedValueOnce({ error: { code: 'P0001', message: 'already_saved', details: '{"email":"a@b.co"}' } });
  await open();
  await userEvent.type(field('email'), '{Enter}');
  await screen.findByText(/saved after all/);
  rpc.mockResolvedValue({ data: null, error: null });
  await userEvent.type(field('email'), '{Enter}');
  await screen.findByText('Thank you. We may now email ana@example.com.');
  const [first, second, third] = rpc.mock.calls.map(([, { request }]) => request);
  expect([second === first, third === first]).toEqual([true, false]);
});

it('offers to discard what was typed earlier', async () => {
  await open();
  await userEvent.click(box('email'));
  cleanup();
  await open();
  expect(box('email')).toBeChecked();
  await userEvent.click(screen.getByRole('button', { name: /Discard/ }));
  expect([box('email').checked, sessionStorage.length]).toEqual([false, 0]);
});
