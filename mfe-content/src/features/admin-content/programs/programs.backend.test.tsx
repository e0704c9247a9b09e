/**
 * @jest-environment <rootDir>/shared/checks/browser-environment.js
 * @jest-environment-options {"customExportConditions": ["node"]}
 */
import { person, sql } from '@pulso/backend/testing';
import { bookingsText } from '@pulso/shared/forms';
import { openPage } from '@pulso/shared/testing/live-tab';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { ItemList } from '../../../lists/item-list';
import { previewText } from '../../../preview/text';
import { text } from '../../../text';
import { useWords } from '../../../words';
import { programList } from './programs';

const Programs = () => <ItemList list={programList(useWords())} />;
const press = async (name) => fireEvent.click(await screen.findByText(name, { selector: 'button' }));
const fill = (name, value) => fireEvent.change(document.querySelector(`[name="${name}"]`), { target: { value } });

afterEach(() => sql("delete from public.programs where slug = 'kids-dance'"));

it('adds a program with reordered class types, once its address is one that the site does not use', async () => {
  await openPage(<Programs />, await person('manager'), { text: [text, previewText, bookingsText], at: '/?edit=%2B' });
  for (const [place, name] of ['Juniors', 'Minis', ''].entries()) {
    await press('Add a class type');
    fill(`class_types.${place}.name_en`, name);
  }
  fireEvent.click(screen.getByLabelText('Move up: Class type 2'));
  fill('name_en', 'Kids Dance');
  fireEvent.click(screen.getByLabelText('Teal'));
  fill('address_en', 'Menu');
  await press('Save');
  await screen.findByText(/uses the address “menu”/);
  fill('address_en', '');
  await press('Save');
  await waitFor(() => expect(document.querySelector('dialog')).toBeNull());
  expect(await sql("select address_en, hue, class_types from public.programs where slug = 'kids-dance'")).toMatchObject(
    [{ address_en: 'kids-dance', hue: 'teal', class_types: [{ name_en: 'Minis' }, { name_en: 'Juniors' }] }],
  );
});
