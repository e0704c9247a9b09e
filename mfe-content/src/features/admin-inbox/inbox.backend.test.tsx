/**
 * @jest-environment <rootDir>/shared/checks/browser-environment.js
 * @jest-environment-options {"customExportConditions": ["node"]}
 */
import { person, sql } from '@pulso/backend/testing';
import { openPage } from '@pulso/shared/testing/live-tab';
import { fireEvent, screen } from '@testing-library/react';
import InboxPage from './inbox-page';
import { inboxText } from './text';

const BODY = '<b>Hi</b>\n&bcc=x@example.com';
const press = async (name) =>
  fireEvent.click(await screen.findByText(name, { selector: 'button, button *, label, label *' }));

afterEach(() => sql('delete from private.contact_messages where true'));

it('shows a message as text, with a reply that it cannot add recipients to, and says who handled it', async () => {
  await sql(
    "insert into private.contact_messages (id, name, email, body, language) values (gen_random_uuid(), 'Ana', 'a&b@example.com', $1, 'en')",
    [BODY],
  );
  await openPage(<InboxPage />, await person('manager'), { text: [inboxText] });
  const reply = new URL((await screen.findByText('Reply by email')).href);
  expect([reply.pathname, [...reply.searchParams.keys()]]).toEqual(['a%26b@example.com', ['subject', 'body']]);
  expect(document.querySelector('blockquote').textContent).toBe(BODY);
  await press('Mark done');
  await screen.findByText('Nothing is waiting');
  await press('Done');
  expect(await screen.findByText(/^Done by Test/)).toBeVisible();
  fireEvent.click(screen.getByLabelText('Delete the message from Ana'));
  await press('Delete');
  await screen.findByText('Nothing is marked done');
});

it('says that the form is closed by a flood, and deletes all that a search finds', async () => {
  await sql(
    `insert into private.contact_messages (id, name, email, body, language)
     select gen_random_uuid(), 'Ana', 'a@example.com', case n when 1 then 'A party?' else 'Cheap pills' end, 'en'
     from generate_series(1, 5000) n`,
  );
  await openPage(<InboxPage />, await person('manager'), { text: [inboxText] });
  await screen.findByText(/^Your contact form is closed/);
  fireEvent.change(screen.getByPlaceholderText(/^Search/), { target: { value: 'pills' } });
  await press(/^Delete all 4,?999 results$/);
  await press('Delete');
  await screen.findByText('No message matches');
  expect(screen.queryByText(/^Your contact form is closed/)).toBeNull();
  expect(await sql('select body from private.contact_messages')).toEqual([{ body: 'A party?' }]);
});
