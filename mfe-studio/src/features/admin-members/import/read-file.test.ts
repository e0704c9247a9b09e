import { fileOf, workbookOf } from '@pulso/shared/testing/spreadsheets';
import { readFileSync } from 'node:fs';
import { fullName, readCredits } from './cells';
import { tableIn } from './fixtures/tables';
import { memberFormat } from './format';
import english from './locales/en.json';
import spanish from './locales/es.json';
import { marksOf, notesOf } from './people';
import { readFile } from './read-file';

const read = async (contents, swapped) => readFile(await tableIn(fileOf(contents)), '2027-01-15', swapped);
const peopleIn = async (...lines) => (await read(lines.join('\n'))).people;
const passesOf = ({ entries }) => entries.flatMap(({ pass }) => pass ?? []);
const faultsOf = ({ faults }) => faults.map(({ code }) => code).join();

it("reads another system's export, with a row for each pass", async () => {
  const { people, doubts } = await read(readFileSync(`${__dirname}/fixtures/clients.csv`));
  expect(people).toMatchObject([
    {
      firstName: 'Ana María',
      lastName: 'López Peña',
      email: 'ana@example.com',
      phone: '+13125550142',
      birthday: '1990-03-25',
    },
    { firstName: 'Ben', lastName: "O'Neil", phone: '+13125550143', birthday: '1985-12-01' },
    { firstName: 'José', phone: '+525512345678' },
    { firstName: 'Dana', email: undefined },
  ]);
  expect(people.map(passesOf)).toEqual([
    [
      { name: '10 Class Pack', credits: 7, endsOn: '2097-03-31' },
      { name: 'Unlimited Month', credits: null, endsOn: '2097-01-15' },
    ],
    [],
    [{ name: 'Drop-in', credits: 1, endsOn: null }],
    [{ name: '20 Class Pack', credits: 12, endsOn: '2097-11-02' }],
  ]);
  expect([doubts, people.map(faultsOf).join('')]).toEqual([[], '']);
});

it("reads an owner's Spanish workbook, with date cells and phones that became numbers", async () => {
  const rows = [
    ['Alumnas 2027'],
    [
      'Nombre',
      'Apellido paterno',
      'Apellido materno',
      'Celular',
      'Teléfono',
      'Cumpleaños',
      'Idioma',
      'Clases',
      'Vence',
    ],
    [
      'María José',
      'Ruiz',
      'Soto',
      3125550142,
      '312 555 0199',
      '25/3/68',
      'Español',
      'Ilimitado',
      new Date('2027-03-04'),
    ],
    ['Luz', 'Vega', null, 525512345678, 'N/A', '4/3/05', 'inglés', '8 clases', 'No vence'],
    ['Total', null, null, null, null, null, null, 8],
  ];
  const { people, passedOver } = await read(workbookOf({ Alumnas: rows }));
  expect(people).toMatchObject([
    { firstName: 'María José', lastName: 'Ruiz Soto', phone: '+13125550142', birthday: '1968-03-25', language: 'es' },
    { firstName: 'Luz', phone: '+525512345678', birthday: '2005-03-04', language: 'en' },
  ]);
  expect(people.flatMap(passesOf)).toMatchObject([
    { credits: null, endsOn: '2027-03-04' },
    { credits: 8, endsOn: null },
  ]);
  expect(notesOf(people[0].entries)).toEqual(['Teléfono: 312 555 0199']);
  expect(passedOver).toMatchObject([{ number: 5 }]);
});

it('takes what is left, and not what was bought, when a file has both', async () => {
  const [ana] = await peopleIn('Name,Credits,Credits left', 'Ana Ruiz,10,3');
  expect(passesOf(ana)).toMatchObject([{ credits: 3 }]);
});

it('keeps the first person of a list of names and addresses with no headings', async () => {
  const people = await peopleIn('Ana Ruiz,ana@example.com', 'Luis Mora,luis@example.com');
  expect(people.map(({ email }) => email)).toEqual(['ana@example.com', 'luis@example.com']);
});

it.each([english, spanish])('knows the headings of its own file of rows to correct', async ({ columns }) => {
  const { headings } = await tableIn(fileOf(`${Object.values(columns).join()}\nAna,Ana`));
  expect(headings).toEqual(columns);
});

it.each([
  ['0', 0],
  ['5.0', 5],
  ['99,999', Infinity],
  ['Sin límite', Infinity],
  ...['2.5', '-1', '3/10', '$45.00', '1.000', '5000', '3125550142'].map((cell) => [cell, undefined]),
])('reads the credits %s as %s', (cell, credits) => expect(readCredits(cell)).toBe(credits));

it('asks about 03/04/2027 in a file with no day above 12, and swaps it', async () => {
  const file = 'Name,Credits,Expires\nAna Ruiz,5,03/04/2027';
  expect((await read(file)).doubts).toEqual([{ column: 'expiry', typed: '03/04/2027', day: '2027-03-04' }]);
  expect(passesOf((await read(file, ['expiry'])).people[0])).toMatchObject([{ endsOn: '2027-04-03' }]);
});

it('names what is wrong with each row', async () => {
  const people = await peopleIn(
    'Name,Email,Phone,Birthday,Language,Credits,Expiry',
    ',ana@example.com,,,,3,',
    'Ben Ode,ben at example,555-0142,3/4/2090,French,,',
    'Cy Dee,,,,,lots,2/30/2027',
    'Di Eff,,,,,unlimited,',
    'JosÃ© Gee,,,,,1,',
    'Hay, Al,,,,,1,3/25/2027',
  );
  expect(people.map(faultsOf)).toEqual([
    'noName',
    'email,phone,birthday,language',
    'date,credits',
    'endless',
    'garbled',
    'email,misaligned',
  ]);
});

it('joins rows by name and contact together, and parts namesakes by their contacts or years of birth', async () => {
  const people = await peopleIn(
    'Name,Email,Phone,Birthday',
    'Ana Ruiz,ana@example.com,,',
    '"RUÍZ, ANA",,312 555 0142,',
    'Ana Ruiz,ana@example.com,312 555 0142,',
    'Ana Ruiz,other@example.com,,',
    'Ben Ruiz,ana@example.com,,1980-01-01',
    'Ben Ruiz,ana@example.com,,2015-01-01',
  );
  expect(people.map(({ entries }) => entries.map(({ row }) => row))).toEqual([[2, 3, 4], [5], [6], [7]]);
});

it('finds a guardian by name or contact, and adds one who has no row', async () => {
  const people = await peopleIn(
    'Name,Email,Parent',
    'Kit Ruiz,,Ana Ruiz',
    'Ana Ruiz,ana@example.com,Ana Ruiz',
    'Lou Ruiz,,ana@example.com',
    'Max Ode,ode@example.com,Ben Ode',
    'Ned Ode,ode@example.com,"Ode, Ben"',
  );
  expect(people.map((person) => [person.firstName, person.guardian && fullName(person.guardian)])).toEqual([
    ['Kit', 'Ana Ruiz'],
    ['Ana', undefined],
    ['Lou', 'Ana Ruiz'],
    ['Ben', undefined],
    ['Max', 'Ben Ode'],
    ['Ned', 'Ben Ode'],
  ]);
  expect(people[3].email).toBe('ode@example.com');
});

it('makes no member out of a word or a remark in the column of guardians', async () => {
  const people = await peopleIn(
    'Name,Email,Responsible Party',
    'Ana Ruiz,ana@example.com,Self',
    'Kit Ruiz,ana@example.com,Ana Ruiz (mom)',
    'Ben Ode,ben@example.com,No',
    'Luz Vega,luz@example.com,Ella misma',
  );
  expect(people.map(({ firstName, guardian }) => [firstName, guardian?.id])).toEqual([
    ['Ana', undefined],
    ['Kit', 2],
    ['Ben', undefined],
    ['Luz', undefined],
  ]);
});

it('reads past a title, a remark on a phone and a date of zeros, and keeps a memo', async () => {
  const [ana] = await peopleIn('Name,Phone,Birthday,Memo', 'Dr. Ana Ruiz,(312) 555-0142 (cell),0000-00-00,Oat milk');
  expect(ana).toMatchObject({ firstName: 'Ana', lastName: 'Ruiz', phone: '+13125550142', faults: [] });
  expect(notesOf(ana.entries)).toEqual(['Oat milk']);
});

it('makes the marks that stored imports have', async () => {
  const [ana] = await peopleIn('Name,Email,Phone', '"Ruíz-Soto, Ana",Ana@example.com,312 555 0142');
  expect(marksOf(ana.entries[0])).toEqual(['ana ruiz soto|ana@example.com', 'ana ruiz soto|+13125550142']);
});

it('refuses a file past its limit', async () => {
  const file = `Name,Credits\n${'Ana Ruiz,1\n'.repeat(memberFormat.mostRows + 1)}`;
  await expect(tableIn(fileOf(file))).rejects.toMatchObject({ code: 'tooManyRows' });
});
