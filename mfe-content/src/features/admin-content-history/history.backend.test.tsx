/**
 * @jest-environment <rootDir>/shared/checks/browser-environment.js
 * @jest-environment-options {"customExportConditions": ["node"]}
 */
import { ok, person, sql } from '@pulso/backend/testing';
import { bookingsText } from '@pulso/shared/forms';
import { openPage } from '@pulso/shared/testing/live-tab';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { text } from '../../text';
import HistoryPage from './history-page';
import { historyText } from './text';

const LONG = 'Fresh and bright. '.repeat(20);

async function press(label, place) {
  fireEvent.click((await screen.findAllByLabelText(label))[place]);
  fireEvent.click(within(await screen.findByRole('dialog')).getByText(/^(Un|Re)do$/));
}

afterEach(() => sql("delete from public.drinks where slug = 'in-history'"));

it("tells a save in the owner's words, says why it cannot be undone, and undoes the one in its way", async () => {
  const manager = await person('manager');
  const [{ id: key }] = await sql(
    `insert into public.drinks (slug, category, name_en, price_cents, description_en)
     values ('in-history', 'tea', 'Chai', 450, $1) returning id`,
    [`${LONG}Hot.`],
  );
  const save = (version, values) =>
    ok(manager.client.rpc('save_content', { kind: 'drinks', edits: [{ key, version, values }] }));
  await save(1, { price_cents: 500, allergens: ['tree-nuts'], description_en: `${LONG}Iced.` });
  await save(2, { price_cents: 550 });
  await openPage(<HistoryPage />, manager, { text: [text, historyText, bookingsText] });

  const entry = (await screen.findByText('$4.50')).closest('dl');
  expect(entry).toHaveTextContent(/Price.*\$4\.50.*\$5\.00/);
  expect(entry).toHaveTextContent(/Short description \(English\).*….{40}Hot\..*….{40}Iced\./);
  expect(entry).toHaveTextContent(/Allergens.*\(blank\).*Tree nuts/);

  await press(/^Undo: /, 1);
  await screen.findByText(/“Price” of Chai has changed since this save/);
  await press(/^Undo: /, 0);
  await waitFor(() => expect(document.querySelector('ol > li')).toHaveTextContent(/Undid a change.*\$5\.50.*\$5\.00/));
  expect(await sql('select price_cents from public.drinks where id = $1', [key])).toEqual([{ price_cents: 500 }]);
});
