import { allergens } from '@pulso/shared';
import { guessMatch, readSheets, tableOf } from '@pulso/shared/sheets';
import { fileOf, workbookOf } from '@pulso/shared/testing/spreadsheets';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { drinkCodecs } from '../drink-columns';
import { lines } from '../../../editing/codecs';
import { columns, menuCsv } from './columns';
import { menuFormat } from './format';
import { categoriesToSave, planImport, valuesToSave } from './plan';

const categories = [
  { slug: 'smoothie', name_en: 'Performance Smoothies', short_name_en: 'Smoothies' },
  { slug: 'coffee', name_en: 'Protein Coffees', name_es: 'Cafés con proteína' },
  { slug: 'tea', name_en: 'Energy Teas' },
];

const fixture = (name) => readFileSync(`${__dirname}/fixtures/${name}`, 'utf8');
async function tableIn(file) {
  const [sheet] = await readSheets(fileOf(file), menuFormat);
  return tableOf(sheet, guessMatch(sheet, menuFormat), menuFormat);
}
const plan = async (file, drinks = []) => planImport(await tableIn(file), { drinks, categories });
const valuesIn = async (file, drinks) => (await plan(file, drinks)).changes.map(({ values }) => values);
const faultsIn = async (file, drinks) =>
  (await plan(file, drinks)).faults.map(({ row, column, fault }) => [row, column, fault.code]);

const clean = 'name_es,category,price,allergens\nPiña Café,coffee,7.95,milk\n"Té, limón",tea,6.00,none\n';
const meaning = [
  { slug: 'pina-cafe', name_es: 'Piña Café', category: 'coffee', price_cents: 795, allergens: ['milk'] },
  { slug: 'te-limon', name_es: 'Té, limón', category: 'tea', price_cents: 600, allergens: [] },
];
const macRoman = { ñ: '\x96', é: '\x8e', ó: '\x97' };

describe('a file as spreadsheets save it', () => {
  it.each(
    Object.entries({
      'no surprises': clean,
      'a byte-order mark and CRLF': `\ufeff${clean.replaceAll('\n', '\r\n')}`,
      'bare carriage returns': clean.replaceAll('\n', '\r'),
      'semicolons and decimal commas':
        'sep=;\nname_es;category;price;allergens\nPiña Café;coffee;7,95;milk\nTé, limón;tea;6;none',
      'dollar signs': clean.replace('7.95', ' $7.95 ').replace('6.00', '"6,00 $"'),
      'calculated prices': clean.replace('7.95', '7.9499999999999993').replace('6.00', '6.00E+00'),
      'Windows-1252': Buffer.from(clean, 'latin1'),
      'Mac Roman': Buffer.from(
        clean.replace(/[ñéó]/g, (letter) => macRoman[letter]),
        'latin1',
      ),
      'UTF-16 with tabs': Buffer.from(`\ufeff${clean.replace(/,(?! )/g, '\t')}`, 'utf16le'),
      'a workbook': workbookOf({
        Menu: [
          ['name_es', 'category', 'price', 'allergens'],
          ['Piña Café', 'coffee', 7.95, 'milk'],
          ['Té, limón', 'tea', 6, 'none'],
        ],
      }),
      'a totals row': `${clean}Total,,13.95,\n`,
      'numbered rows': 'ID,name_es,category,price,allergens\n1,Piña Café,coffee,7.95,milk\n2,"Té, limón",tea,6,none',
      'section headings': 'name_es,price,allergens\nCAFÉS\nPiña Café,7.95,milk\n\nTés,,\n"Té, limón",6,none',
      'decomposed accents': clean.normalize('NFD'),
      'title and blank rows': `Our menu; spring,,,\n,,,\n\n${clean.replace('milk\n', 'milk\n,,,\n')}\n\n`,
      'spaces after commas':
        'category, name_es, price, allergens\ncoffee, Piña Café, 7.95, milk\ntea, "Té, limón", 6, none',
      'Spanish headings in any case':
        'NOMBRE,Categoría, precio ($) ,Alérgenos\nPiña Café,Cafés,7.95,Leche\n"Té, limón",TÉ,6,Ninguno',
    }),
  )('reads the same with %s', async (_, file) => {
    expect((await plan(file)).faults).toEqual([]);
    expect(await valuesIn(file)).toEqual(meaning);
  });

  it('names each bad cell by its row in the spreadsheet', async () => {
    const rows = [
      'A,juice,free,,',
      'B,tea,1.250,kiwi,1.000',
      'C,tea,7,95,,',
      'PiÃ±a,tea,1,none; milk,',
      'b,tea,1,,',
      ',,22.15,,',
    ];
    expect(await faultsIn(['Menu', '', 'name,category,price,allergens,calories', ...rows].join('\n'))).toEqual([
      [4, 'price_cents', 'notMoney'],
      [5, 'price_cents', 'notMoney'],
      [5, 'allergens', 'notAllergen'],
      [5, 'calories', 'notWhole'],
      [6, undefined, 'misaligned'],
      [7, 'name_en', 'garbled'],
      [7, 'allergens', 'notAllergen'],
      [8, undefined, 'rowTwice'],
      [9, undefined, 'needsName'],
    ]);
  });

  it('never reads an unquoted decimal comma as whole dollars under a blank heading', async () => {
    expect(await faultsIn('name,category,price,\nA,tea,7,95')).toEqual([[2, undefined, 'misaligned']]);
  });

  it('lists the columns that it leaves out, and does not publish private notes', async () => {
    expect((await tableIn('name,price,Cost,Notes\nA,2,1,Cheap')).ignoredHeadings).toEqual(['Cost', 'Notes']);
  });
});

describe('against the menu', () => {
  const menu = [
    { slug: 'classic', name_en: 'The Classic', name_es: 'El Clásico', price_cents: 595, allergens: ['milk'] },
    { slug: 'mocha', name_en: 'Mocha', name_es: '', price_cents: 695, allergens: null },
  ];

  it('changes only the columns given, finding a drink by id or by name', async () => {
    expect(await plan('id,price\nclassic,6.25', menu)).toMatchObject({ changes: [{ drink: menu[0] }], absent: 1 });
    expect(await valuesIn('nombre,precio\nEl Clásico,6.25', menu)).toEqual([{ price_cents: 625 }]);
    expect(await plan('name,price\nMocha,$6.95', menu)).toMatchObject({ changes: [], unchanged: 1 });
  });

  it('takes blank allergens as not entered, never as none', async () => {
    expect(await valuesIn('id,allergens\nclassic,\nmocha,', menu)).toEqual([{ allergens: null }]);
  });

  it('does not guess between two drinks of one name', async () => {
    const twins = [...menu, { ...menu[1], slug: 'mocha-2' }];
    expect(await faultsIn('name,price\nMocha,1', twins)).toEqual([[2, undefined, 'sharedName']]);
  });

  it('wants a price for a new item', async () => {
    expect(await faultsIn('name,calories\nChai,90', menu)).toEqual([[2, 'price_cents', 'required']]);
  });
});

describe('a sheet that someone typed', () => {
  const banana = { slug: 'power-banana', name_en: 'Power Banana', category: 'smoothie', price_cents: 795, sizes: [] };

  it('changes the price of a numbered row by its name, even when some item has that number for its id', async () => {
    const { changes } = await plan(fixture('numbered-rows.csv'), [{ ...banana, slug: '1', name_en: 'Mocha' }, banana]);
    expect(changes).toMatchObject([{ drink: banana, values: { price_cents: 825 } }]);
  });

  it("finds an item by its name under another till's code", async () => {
    expect(await valuesIn('Code,Name,Price\nPB-01,Power Banana,8', [banana])).toEqual([{ price_cents: 800 }]);
  });

  it('puts new items in the section above them, moves no known one, and lists the rows passed over', async () => {
    const file = 'Item,Price\nWaffles\nChurro,8\nPower Banana,7.95\nTotal,15.95\nAsk about catering';
    expect(await plan(file, [banana])).toMatchObject({
      changes: [{ values: { name_en: 'Churro', category: 'waffles' } }],
      categories: [{ slug: 'waffles', kind: 'food', name_en: 'Waffles' }],
      passed: [
        { row: 2, reason: 'section' },
        { row: 5, reason: 'total' },
        { row: 6, reason: 'heading' },
      ],
    });
  });

  it('takes a long list 500 items at a time', async () => {
    const file = ['name,price', ...Array.from({ length: 600 }, (_, at) => `Item ${at},1`)].join('\n');
    const first = await plan(file);
    expect([first.changes.length, first.deferred]).toEqual([500, 100]);
    const second = await plan(
      file,
      first.changes.map(({ values }) => values),
    );
    expect([second.changes.length, second.unchanged, second.deferred]).toEqual([100, 500, 0]);
  });

  it('carries a category down its merged cells', async () => {
    const values = await valuesIn('Category,Item,Price\nTeas,A,1\n,B,2\nShakes,C,4\n,D,8');
    expect(values.map(({ category }) => category)).toEqual(['tea', 'tea', 'smoothie', 'smoothie']);
  });

  it('rounds a nutrition figure and says from what', async () => {
    const [change] = (await plan('name,price,protein,fat\nA,7.50,24.5,"3,2 g"')).changes;
    expect(change.values).toMatchObject({ protein_g: 25, fat_g: 3 });
    expect(change.roundedFrom).toEqual({ protein_g: '24.5', fat_g: '3,2 g' });
  });

  it('refuses an item that is offered nowhere, and sizes that it cannot read', async () => {
    const file = 'name,price,on site,at till,sizes\nA,1,no,no,\nB,1,,,Large 9.00\nC,1,,,Large; large +1';
    expect(await faultsIn(file)).toEqual([
      [2, undefined, 'offeredNowhere'],
      [3, 'sizes', 'notSizes'],
      [4, 'sizes', 'notSizes'],
    ]);
  });
});

describe("another till's export", () => {
  const regular = { key: 'small', name_en: 'Regular', name_es: 'Normal', extra_cents: 0 };
  const large = { key: 'big', name_en: 'Large', name_es: 'Grande', extra_cents: 150 };
  const mango = { slug: 'mango', name_en: 'Mango', category: 'smoothie', price_cents: 750, sizes: [regular, large] };

  it("takes Square's tax column and the first of its categories", async () => {
    const file =
      'Token,Item Name,Variation Name,Categories,Price,Tax - Sales Tax (8.25%)\nA,Water,Regular,"Cold > Bottles, Deals",2.00,N';
    expect(await valuesIn(file)).toEqual([
      { slug: 'water', name_en: 'Water', category: 'bottles', price_cents: 200, is_taxed: false },
    ]);
  });

  it('reprices one size, and keeps the others and all their keys', async () => {
    expect(await valuesIn('Item Name,Variation Name,Price\nMango,Regular,7.00', [mango])).toEqual([
      { price_cents: 700, sizes: [regular, { ...large, extra_cents: 200 }] },
    ]);
  });

  it('takes a size under a blank name for the item above, and refuses one given twice', async () => {
    const [{ sizes }] = await valuesIn('Item,Size,Price\nTee,S,15\n,XL,18');
    expect(sizes).toMatchObject([
      { name_en: 'S', extra_cents: 0 },
      { name_en: 'XL', extra_cents: 300 },
    ]);
    expect(await faultsIn('Item,Size,Price\nTee,S,15\nTee,s,18')).toEqual([[3, undefined, 'rowTwice']]);
  });

  it.each([
    ['a column', 'Item,Category,Size,Price\nMango,Shakes,16 oz,7\nMango,,24 oz,9\nMango,Teas,32 oz,6\nMango,,44 oz,8'],
    ['headings', 'Item,Size,Price\nShakes\nMango,16 oz,7\nMango,24 oz,9\nTeas\nMango,32 oz,6\nMango,44 oz,8'],
  ])('keeps a shake and a tea of one name apart by %s, the second time too', async (_, file) => {
    const added = await valuesIn(file);
    expect(added).toMatchObject([
      { slug: 'mango', category: 'smoothie', price_cents: 700, sizes: [{ name_en: '16 oz' }, { name_en: '24 oz' }] },
      { slug: 'mango-2', category: 'tea', price_cents: 600, sizes: [{ name_en: '32 oz' }, { name_en: '44 oz' }] },
    ]);
    const stored = added.map((values) => ({ is_on_site: true, ...values }));
    expect(await plan(file, stored)).toMatchObject({ changes: [], faults: [], unchanged: 2 });
    expect(await valuesIn(file, [stored[0]])).toEqual([added[1]]);
    expect((await plan('Item,Category,Price\nMango,Teas,5', stored)).changes).toMatchObject([
      { drink: { slug: 'mango-2' }, values: { price_cents: 500 } },
    ]);
  });

  it("adds categories in the file's order", async () => {
    const planned = await plan('Item,Category,Price\nPlain,Waffles,6\nMango,Bowls,7\nMango,Juices,5');
    expect(categoriesToSave(planned, false).map(({ slug }) => slug)).toEqual(['waffles', 'bowls', 'juices']);
  });

  it("passes over Toast's modifiers", async () => {
    const file =
      'Item ID,GUID,Name,Base Price,Archived,Modifier\n5001,a-1,Latte,$4.50,No,No\n5002,a-2,Oat milk,$0.75,No,Yes';
    expect(await plan(file)).toMatchObject({
      changes: [{ values: { name_en: 'Latte', price_cents: 450 } }],
      passed: [{ label: 'Oat milk', reason: 'choice' }],
    });
  });

  it("puts Clover's items, which have no category, under Other", async () => {
    const file = 'Clover ID,Name,Alternate Name,Price,Price Type,Cost,SKU,Hidden\nX1,Latte,,4,Fixed,1.10,,Yes';
    expect(await plan(file)).toMatchObject({
      changes: [{ values: { category: 'other', price_cents: 400, is_hidden: true } }],
      categories: [{ name_en: 'Other', name_es: 'Otros' }],
    });
  });
});

describe('an export that the menu has moved on from', () => {
  const blank = Object.fromEntries(columns.map((column) => [column, /_e[ns]$/.test(column) ? '' : null]));
  const lists = {
    ingredients_en: [],
    ingredients_es: [],
    sizes: [],
    is_featured: false,
    is_hidden: false,
    is_taxed: true,
    is_on_site: true,
    is_at_till: true,
  };
  const mocha = { ...blank, ...lists, slug: 'mocha', category: 'coffee', name_en: 'Mocha', price_cents: 695 };
  const exported = menuCsv([mocha]);
  const dearer = [{ ...mocha, price_cents: 750 }];

  it('keeps a newer price that the file never changed, unless asked to put the older one back', async () => {
    const [change] = (await plan(exported.replace('Mocha', 'Iced Mocha'), dearer)).changes;
    expect(change.sinceExport).toEqual({ changed: ['price_cents'], older: ['price_cents'] });
    expect(valuesToSave(change, false)).toEqual({ name_en: 'Iced Mocha' });
    expect(valuesToSave(change, true)).toEqual({ name_en: 'Iced Mocha', price_cents: 695 });
  });

  it('saves a price that was changed in both places, and marks it', async () => {
    const [change] = (await plan(exported.replace('6.95', '8'), dearer)).changes;
    expect(change.sinceExport.changed).toEqual(['price_cents']);
    expect(valuesToSave(change, false)).toEqual({ price_cents: 800 });
  });

  it('knows an older price that a spreadsheet has reformatted', async () => {
    expect((await plan(exported.replace('6.95', '$6.95'), dearer)).changes[0].sinceExport.older).toEqual([
      'price_cents',
    ]);
  });

  it('reads the stamps of version 1.0.0, which knew nothing of sizes or tax', async () => {
    const old = fixture('export-1.0.0.csv');
    const now = { ...mocha, is_taxed: false, sizes: [{ key: 'large', name_en: 'Large', extra_cents: 100 }] };
    expect(await plan(old, [now])).toMatchObject({ changes: [], unchanged: 1 });
    const [change] = (await plan(old, [{ ...now, price_cents: 750, category: 'tea' }])).changes;
    expect(change.sinceExport.older).toEqual(['category', 'price_cents']);
  });

  it('adds no category for a value that it holds back', async () => {
    const moved = await plan(menuCsv([{ ...mocha, category: 'gone' }]), [mocha]);
    expect(categoriesToSave(moved, false)).toEqual([]);
    expect(categoriesToSave(moved, true)).toMatchObject([{ slug: 'gone' }]);
  });

  it('tells a deleted drink from a row that was copied for a new one', async () => {
    expect((await plan(exported, [])).changes[0].sinceExport).toBeDefined();
    expect((await plan(exported.replace('mocha', 'latte'), dearer)).changes[0].sinceExport).toBeUndefined();
  });

  it('reads a file with no stamp, or a damaged one, as ordinary changes', async () => {
    for (const file of ['id,price\nmocha,6.95', `${exported.trimEnd()}x`])
      expect((await plan(file, dearer)).changes).toEqual([
        { row: 2, drink: dearer[0], values: { price_cents: 695 }, roundedFrom: {} },
      ]);
    expect((await tableIn(exported)).ignoredHeadings).toEqual([]);
  });
});

describe('for any menu', () => {
  const runs = { seed: 8, numRuns: 150 };
  const textOf = (units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 12 });
  const awkward = textOf([...`=+-@'",;|\t\n\r ñ🎉a1()`]);
  const amount = fc.option(fc.nat(500));
  const menuOf = (line, paragraphs, list) =>
    fc
      .array(
        fc.record({
          ...Object.fromEntries(
            ['name_es', 'description_en', 'description_es', 'notes_en', 'notes_es'].map((key) => [key, line]),
          ),
          ...Object.fromEntries(
            ['calories', 'protein_g', 'carbs_g', 'fat_g', 'sugar_g', 'caffeine_mg'].map((key) => [key, amount]),
          ),
          name_en: line.map((name) => `${name}x`),
          long_description_en: paragraphs,
          long_description_es: paragraphs,
          ingredients_en: list,
          ingredients_es: list,
          category: fc.constantFrom(...categories.map(({ slug }) => slug)),
          price_cents: fc.nat(100_000),
          allergens: fc.option(fc.subarray([...allergens])),
          is_featured: fc.boolean(),
          is_hidden: fc.boolean(),
          is_taxed: fc.boolean(),
          is_on_site: fc.boolean(),
          is_at_till: fc.constant(true),
          sizes: fc.subarray([
            { key: '1-2-gallon', name_en: '1/2 gallon', name_es: '', extra_cents: 0 },
            { key: 'large', name_en: 'Large', name_es: 'Grande', extra_cents: 150, is_default: true },
            { key: 'jarra-1-5', name_en: '', name_es: 'Jarra, 1.5', extra_cents: 900 },
          ]),
        }),
        { minLength: 1, maxLength: 4 },
      )
      .map((drinks) => drinks.map((drink, index) => ({ ...drink, slug: `drink-${index}` })));

  it('an export imported again changes nothing, whatever is stored', async () => {
    await fc.assert(
      fc.asyncProperty(menuOf(awkward, awkward, fc.array(awkward, { maxLength: 3 })), async (menu) => {
        expect(await plan(menuCsv(menu), menu)).toEqual({
          changes: [],
          categories: [],
          faults: [],
          passed: [],
          unchanged: menu.length,
          absent: 0,
          deferred: 0,
        });
      }),
      runs,
    );
  });

  it('an export imported into an empty menu rebuilds it, formulas as text', async () => {
    const typed = textOf([...'=+-@",;\n ñ🎉a1()']);
    const list = textOf([...'=+",\n ña']).map(lines.read);
    const menus = menuOf(typed.map(drinkCodecs.name.read), typed.map(drinkCodecs.long_description.read), list);
    await fc.assert(
      fc.asyncProperty(menus, async (menu) => void expect(await valuesIn(menuCsv(menu))).toEqual(menu)),
      runs,
    );
  });

  it('any bytes under a row of headings give a plan or a named cause', async () => {
    await fc.assert(
      fc.asyncProperty(fc.oneof(fc.uint8Array(), awkward), async (bytes) => {
        const file = Buffer.concat([Buffer.from('name,price\n'), Buffer.from(bytes)]);
        await plan(file).then(
          ({ changes, faults }) => expect(changes.length + faults.length).toBeGreaterThan(0),
          (error) => expect(['noRows', 'openQuote', 'notSpreadsheet']).toContain(error.code),
        );
      }),
      runs,
    );
  });
});
