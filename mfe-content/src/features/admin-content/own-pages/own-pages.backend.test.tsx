/**
 * @jest-environment <rootDir>/shared/checks/browser-environment.js
 * @jest-environment-options {"customExportConditions": ["node"]}
 */
import { ok, person, sql, visitor } from '@pulso/backend/testing';
import { bookingsText } from '@pulso/shared/forms';
import { openPage } from '@pulso/shared/testing/live-tab';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { previewText } from '../../../preview/text';
import { text } from '../../../text';
import { PREVIEW_PATH, withDraft } from './draft-page';
import { OwnPageList } from './own-page-list';
import { pagesText } from './text';

const forget = () => sql('delete from public.pages where true');
const press = async (words) => fireEvent.click(await screen.findByText(words, { selector: 'button' }));
const type = (label, value, place = 0) =>
  fireEvent.change(screen.getAllByLabelText(label)[place], { target: { value } });

beforeAll(() => {
  globalThis.ResizeObserver ??= class {
    observe() {}
    disconnect() {}
  };
});
beforeEach(forget);
afterAll(forget);

it('makes a page from a starting point, says what is wrong, and publishes what the preview showed', async () => {
  await openPage(<OwnPageList />, await person('manager'), { text: [text, pagesText, previewText, bookingsText] });
  await screen.findByText(/Add a page for your events/);
  await press('New page');
  await press('Events');
  type(/address \(English\)/i, 'menu');
  await press('Create draft');
  await screen.findByText(/\/menu|“menu”/);
  type(/address \(English\)/i, '');
  await press('Create draft');

  await screen.findByText('Needs a name and date');
  type('Event name (English)', 'Dance night');
  type('Date', '2999-03-10');
  type('Last day', '2999-03-01');
  await press('Call to action');
  type('Heading (Spanish)', 'Llámanos', 1);
  type('Button leads to', 'tel');
  type('Phone number', '555');
  type('Button text (English)', 'Call');
  await press('Publish');
  await screen.findByText("The last day can't be before the first.");
  expect(screen.getByText('Enter a phone number with its area code.')).toBeVisible();

  type('Last day', '');
  type('Phone number', '512 555 0142');
  fireEvent.click(screen.getByLabelText('Move Llámanos up'));
  await press('Publish');
  await screen.findByText('Published');
  await waitFor(() => expect(screen.queryByText('Save draft')).toBeNull());

  const { es } = await ok(visitor().rpc('published_content'));
  expect(es.pages).toMatchObject([
    {
      path: '/eventos',
      otherPaths: ['/events'],
      sections: [
        { type: 'call', heading: 'Llámanos', button: 'Call', link: 'tel:+15125550142' },
        { type: 'events', items: [{ title: 'Dance night', day: '2999-03-10', lastDay: '' }] },
      ],
    },
  ]);
  const [row] = await sql('select * from public.pages');
  expect(withDraft(es, 'es', row, row.sections).pages).toEqual([
    { ...es.pages[0], path: PREVIEW_PATH, otherPaths: [], slotPrefix: `draft:${row.id}:` },
  ]);
});
