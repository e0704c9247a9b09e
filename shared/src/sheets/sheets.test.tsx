import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { readFileSync } from 'node:fs';
import { renderWithServices } from '../testing';
import { fileOf, workbookOf, zipOf } from '../testing/spreadsheets';
import { guessMatch, readSheets, SheetDialog, tableOf } from '.';
import { sheetsText } from './text';

const format = {
  columns: {
    name: { headings: ['name', 'nombre'] },
    group: { headings: ['category'], spareHeadings: ['type'] },
    price: {
      headings: ['price', 'precio'],
      isMoney: true,
      looksLike: (cells) => cells.every((cell) => /^\d+[.,]\d\d$/.test(cell)),
    },
  },
  identifiedBy: ['name'],
  mostRows: 20,
};

const sheetIn = async (contents) => (await readSheets(fileOf(contents), format))[0];
const guess = async (contents) => guessMatch(await sheetIn(contents), format);
async function read(contents) {
  const sheet = await sheetIn(contents);
  return tableOf(sheet, guessMatch(sheet, format), format);
}
const namesIn = async (contents) => (await read(contents)).rows.map(({ cells }) => cells.name);
const shapesIn = async (contents) => (await read(contents)).rows.map(({ shape }) => shape);

describe('text', () => {
  const text = 'name,price\nPiña Colada,7.50\nLimón,4\n';

  it.each(
    Object.entries({
      'UTF-8': text,
      'UTF-8 with its mark': `\ufeff${text}`,
      'UTF-16': Buffer.from(`\ufeff${text}`, 'utf16le'),
      'big-endian UTF-16': Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
      'UTF-16 without its mark': Buffer.from(text, 'utf16le'),
      'Windows-1252': Buffer.from(text, 'latin1'),
      'Mac Roman': readFileSync('shared/src/sheets/fixtures/mac-roman.csv'),
    }),
  )('keeps its accents in %s', async (_, contents) => {
    expect(await namesIn(contents)).toEqual(['Piña Colada', 'Limón']);
  });

  it("keeps Windows-1252's curly quotes and dashes", async () => {
    expect(await namesIn(Buffer.from('name,price\nJoe\x92s hot\x96cold,1', 'latin1'))).toEqual(['Joe’s hot–cold']);
  });
});

describe('a workbook', () => {
  it('gives each value as its spreadsheet shows it, on its own row', async () => {
    const rows = [[], ['Piña', 7.95, true, null, new Date('2027-03-04')]];
    expect((await sheetIn(workbookOf({ Empty: [], Menu: rows }))).rows).toEqual([
      ['', '', '', '', ''],
      ['Piña', '7.95', 'true', '', '2027-03-04'],
    ]);
  });

  it('is refused when it unpacks to too much, whatever size it declares', async () => {
    const bomb = Buffer.from(workbookOf({ Menu: ' '.repeat(31_000_000) }));
    await expect(read(bomb)).rejects.toMatchObject({ code: 'tooMuchInside' });
    bomb.writeUInt32LE(100, bomb.indexOf('xl/s0.xml') - 8);
    bomb.writeUInt32LE(100, bomb.lastIndexOf('xl/s0.xml') - 22);
    await expect(read(bomb)).rejects.toMatchObject({ code: 'tooMuchInside' });
  });
});

it.each([
  ['empty', ''],
  ['empty', ',,\n \n'],
  ['oldExcel', [0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1]],
  ['numbers', zipOf({ 'Index/Document.iwa': 'x' })],
  ['openDocument', zipOf({ 'content.xml': '<x/>' })],
  ['notSpreadsheet', zipOf({ 'word/document.xml': '<x/>' })],
  ['notSpreadsheet', '%PDF-1.4\n1 0 obj'],
  ['notSpreadsheet', '<html><table><tr><td>name</td></tr></table></html>'],
  ['damaged', workbookOf({ Menu: [['name', 'price']] }).slice(0, 100)],
  ['tooMuchInside', workbookOf({ Menu: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' })],
  ['tooLarge', Buffer.alloc(5_000_001)],
  ['tooManyRows', `name,price\n${'A,1\n'.repeat(21)}`],
  ['tooManyRows', `name,price\n${'A,1\n'.repeat(1000)}`],
  ['tooManyColumns', `name,price${',x'.repeat(500)}`],
  ['noRows', 'name,price\n'],
  ['openQuote', 'name,price\n"A,1\nB,2'],
])('names the cause of a refusal: %s (%#)', async (code, contents) => {
  await expect(read(contents)).rejects.toMatchObject({ code });
});

describe('the guess', () => {
  it.each([
    ['known headings under a title', 'Spring, 2027\n\nPRICE,Name\n1,A', 2, ['price', 'name'], true],
    ['a spare heading beside a better one', 'Type,Name,Category\nx,A,y', 0, [undefined, 'name', 'group'], true],
    ['a spare heading alone', 'Type,Name\nx,A', 0, ['group', 'name'], true],
    ['two headings for one thing', 'name,price,Precio\nA,1,2', 0, ['name', 'price', undefined], false],
    ['unknown headings', 'Our list\nThing;Each\nA, iced;7,95\nB;6,00', 1, [undefined, 'price'], false],
    ['no headings', 'A,7.95\nB,6.00', -1, [undefined, 'price'], false],
  ])('copes with %s', async (_, contents, headingRow, columns, isSure) => {
    expect(await guess(contents)).toEqual({ headingRow, columns, isSure });
  });
});

describe('rows', () => {
  it.each(['Total,9', 'TOTAL:,', 'Grand total,13', 'Total (2 items),13', 'Teas total,$13.00', ',13'])(
    'knows “%s” for a total',
    async (row) => expect(await shapesIn(`name,price\nA,7\nB,6\n${row}`)).toEqual(['record', 'record', 'total']),
  );

  it('does not take a name that begins with Total for one', async () => {
    expect(await shapesIn('name,price\nA,7\nB,6\nTotal Recovery,8')).toEqual(['record', 'record', 'record']);
  });

  it('keeps the title of each block that repeats the headings, the first included', async () => {
    expect(await namesIn('Menu\nTeas\nname,price\nA,1\n\nFood\nname,price\nB,2')).toEqual(['Teas', 'A', 'Food', 'B']);
  });
});

describe('the dialog', () => {
  async function choose(contents) {
    const onTable = jest.fn();
    const labels = { name: 'Name', group: 'Category', price: 'Price' };
    await renderWithServices(
      <SheetDialog title="Import" hint="Any sheet" format={format} labels={labels} onTable={onTable} />,
      { text: [sheetsText] },
    );
    await userEvent.upload(screen.getByLabelText('Choose a spreadsheet'), fileOf(contents));
    return () => onTable.mock.lastCall[0]?.rows.map(({ cells }) => cells);
  }
  const press = async (name) => userEvent.click(await screen.findByRole('button', { name }));

  it('asks nothing about headings that it knows, and lets them be changed', async () => {
    const cells = await choose('Name,Price,Member\nChai,5,4');
    expect(await screen.findByText('Left out: Member')).toBeVisible();
    expect(cells()).toEqual([{ name: 'Chai', price: '5' }]);

    await press('Change the columns');
    expect(cells()).toBeUndefined();
    expect(screen.getByRole('group', { name: 'Columns' })).toHaveFocus();
    await userEvent.selectOptions(screen.getByLabelText('Member'), 'Price');
    await press('See the preview');
    expect(screen.getByText(/Two columns are matched to the same thing/)).toBeVisible();
    await userEvent.selectOptions(screen.getByLabelText('Price'), 'Leave out');
    await press('See the preview');
    expect(cells()).toEqual([{ name: 'Chai', price: '4' }]);
  });

  it('shows the cells under unknown headings, and wants the one that names a row', async () => {
    const cells = await choose('Thing,Each\nChai,5.25\nMocha,6.00');
    expect(await screen.findByLabelText('Thing')).toHaveAccessibleDescription('Chai · Mocha');
    await press('See the preview');
    expect(screen.getByRole('alert')).toHaveTextContent('Match a column to one of these: Name.');
    await userEvent.selectOptions(screen.getByLabelText('Thing'), 'Name');
    await press('See the preview');
    expect(cells()[1]).toEqual({ name: 'Mocha', price: '6.00' });
  });

  it('offers the likeliest sheet of a workbook, and takes another', async () => {
    const sheet = (name) => [
      ['Name', 'Price'],
      [name, 5],
    ];
    const cells = await choose(workbookOf({ Notes: [['Read me']], Summer: sheet('Iced'), Winter: sheet('Hot') }));
    expect(await screen.findByLabelText('Sheet')).toHaveDisplayValue('Summer');
    await userEvent.selectOptions(screen.getByLabelText('Sheet'), 'Winter');
    await press('See the preview');
    expect(cells()).toEqual([{ name: 'Hot', price: '5' }]);
  });

  it('says how to convert a Numbers file', async () => {
    await choose(zipOf({ 'Index/Document.iwa': 'x' }));
    expect(await screen.findByRole('alert')).toHaveTextContent('This is a Numbers file.');
  });
});
