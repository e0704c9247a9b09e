/**
 * @jest-environment <rootDir>/shared/checks/browser-environment.js
 * @jest-environment-options {"customExportConditions": ["node"]}
 */
import { ok, person, sql } from '@pulso/backend/testing';
import { sheetsText } from '@pulso/shared/sheets/text';
import { loseReplies, openPage } from '@pulso/shared/testing/live-tab';
import { fileOf, workbookOf } from '@pulso/shared/testing/spreadsheets';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { readFileSync } from 'node:fs';
import { text } from '../../../text';
import { menuCsv } from './columns';
import { MenuFileActions } from './menu-file-actions';
import { menuFileText } from './text';

const square = readFileSync(`${__dirname}/fixtures/square-items.csv`);
const slugs = "('mango-rush', 'chai-lift', 'pumpkin-waffle')";

const press = async (name) => fireEvent.click(await screen.findByText(name, { selector: 'button' }));
const closed = () => waitFor(() => expect(document.querySelector('dialog')).toBeNull());
const imported = () => sql(`select * from public.drinks where slug in ${slugs} order by position`);

async function choose(contents) {
  await openPage(<MenuFileActions />, await person('manager'), { text: [text, menuFileText, sheetsText] });
  await press('Import CSV or Excel');
  fireEvent.change(await screen.findByLabelText('Choose a spreadsheet'), { target: { files: [fileOf(contents)] } });
}

afterEach(async () => {
  await sql(`delete from public.drinks where slug in ${slugs}`);
  await sql("delete from public.menu_categories where slug = 'food'");
});

it("takes Square's export as it is, once, and then its own export unchanged", async () => {
  await choose(square);
  await screen.findByText('New category: Food');
  await screen.findByText('Regular $7.50 · Large $9.00');
  await press('Import 3 items');
  await closed();
  expect(await imported()).toMatchObject([
    {
      name_en: 'Mango Rush',
      category: 'smoothie',
      price_cents: 750,
      sizes: [
        { name_en: 'Regular', extra_cents: 0 },
        { name_en: 'Large', extra_cents: 150 },
      ],
    },
    { name_en: 'Chai Lift', category: 'tea', price_cents: 525, sizes: [], is_hidden: false },
    { name_en: 'Pumpkin Waffle', category: 'food', price_cents: 800, is_hidden: true },
  ]);

  const { client } = await person('manager');
  for (const file of [square, menuCsv(await ok(client.from('drinks').select('*')))]) {
    await choose(file);
    await screen.findByText(/there is nothing to change/);
  }
});

it('adds nothing twice when the reply is lost', async () => {
  await choose(square);
  loseReplies('/save_menu');
  await press('Import 3 items');
  await closed();
  expect(await imported()).toHaveLength(3);
});

it('saves nothing, not even a category, when the menu changed under the preview', async () => {
  await choose(square);
  await screen.findByText('New category: Food');
  await sql(
    "insert into public.drinks (slug, category, name_en, price_cents) values ('chai-lift', 'tea', 'Chai Lift', 1)",
  );
  await press('Import 3 items');
  await screen.findByText(/Someone changed the menu after your preview/);
  await screen.findByText(/New: 2. Changed: 1./);
  expect(await sql("select slug from public.menu_categories where slug = 'food'")).toEqual([]);
});

it('lets the person match the unknown headings of a workbook, and leave out a row with a problem', async () => {
  const rows = [
    ['Autumn list'],
    ['What', 'Each', 'Whey'],
    ['Teas'],
    ['Chai Lift', 5.25, 24.5],
    ['Mystery cup', 'varies', 0],
    ['Total', 5.25, 24.5],
  ];
  await choose(workbookOf({ Menu: rows }));
  fireEvent.change(await screen.findByLabelText('Each'), { target: { value: 'price_cents' } });
  fireEvent.change(screen.getByLabelText('Whey'), { target: { value: 'protein_g' } });
  await press('See the preview');
  fireEvent.click(await screen.findByLabelText(/Import the rest/));
  await screen.findByText('Rounded from 24.5');
  await screen.findByText('Row 6, “Total”, is a total.');
  await press('Import 1 item');
  await closed();
  expect(await imported()).toMatchObject([{ name_en: 'Chai Lift', category: 'tea', price_cents: 525, protein_g: 25 }]);
});
