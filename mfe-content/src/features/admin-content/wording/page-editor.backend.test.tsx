/**
 * @jest-environment <rootDir>/shared/checks/browser-environment.js
 * @jest-environment-options {"customExportConditions": ["node"]}
 */
import { person, sql } from '@pulso/backend/testing';
import { bookingsText } from '@pulso/shared/forms';
import { openPage } from '@pulso/shared/testing/live-tab';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { previewText } from '../../../preview/text';
import { text } from '../../../text';
import { PageList } from './page-list';
import { wordingText } from './text';

const path = '/editor-test';
const name = 'test:editor.heading';
const both = (words) => ({ en: words, es: words });
const page = {
  path,
  title: 'Test page',
  messages: [{ name, label: both('Heading'), original: both('Hello from {{name}}') }],
  sections: [
    { id: 'story', title: both('Story'), names: [name] },
    { id: 'team', title: both('Team'), names: [] },
  ],
};

const press = async (label) => fireEvent.click(await screen.findByLabelText(label));
const save = () => fireEvent.click(screen.getByText('Save', { selector: 'button' }));
const closed = () => waitFor(() => expect(document.querySelector('dialog')).toBeNull());
const layout = () => sql('select section_order, hidden_sections from public.page_layouts where page = $1', [path]);

async function open() {
  await openPage(<PageList />, await person('manager'), {
    text: [text, wordingText, previewText, bookingsText],
    at: `/?edit=${path}`,
    fromShell: { editablePages: async () => [page] },
  });
}

afterEach(async () => {
  await sql('delete from public.page_layouts where page = $1', [path]);
  await sql('delete from public.page_wording where message = $1', [name]);
});

it('saves words and sections with one press, even where the preview cannot start', async () => {
  await open();
  await press('Move up: Team');
  await press('Hide: Story');
  fireEvent.change(screen.getByLabelText('Heading (English)'), { target: { value: 'Pulso Cafe & Studio says hi' } });
  screen.getByText(/The preview didn't load/);
  save();
  await closed();
  expect(await layout()).toEqual([{ section_order: ['team', 'story'], hidden_sections: ['story'] }]);
  expect(await sql('select text_en from public.page_wording where message = $1', [name])).toEqual([
    { text_en: '{{name}} says hi' },
  ]);
});

it("shows a colleague's arrangement before replacing it, and keeps the words that were typed", async () => {
  await open();
  await press('Hide: Story');
  fireEvent.change(screen.getByLabelText('Heading (English)'), { target: { value: 'Mine' } });
  await sql("insert into public.page_layouts (page, section_order) values ($1, '{team,story}')", [path]);
  save();
  await screen.findByText(/Team, Story/);
  expect(screen.getByLabelText('Heading (English)').value).toBe('Mine');
  save();
  await closed();
  expect(await layout()).toEqual([{ section_order: ['story', 'team'], hidden_sections: ['story'] }]);
});

it('brings the original words back in both languages', async () => {
  await sql("insert into public.page_wording values ($1, 'Mine', 'Mío')", [name]);
  await open();
  fireEvent.click(await screen.findByText('Use the original words'));
  expect(screen.getByLabelText('Heading (Spanish)').value).toBe('Hello from Pulso Cafe & Studio');
  save();
  await closed();
  expect(await sql('select text_en, text_es from public.page_wording where message = $1', [name])).toEqual([
    { text_en: '', text_es: '' },
  ]);
});
