/**
 * @jest-environment <rootDir>/shared/checks/browser-environment.js
 * @jest-environment-options {"customExportConditions": ["node"]}
 */
import { crowd, ok, person, sql } from '@pulso/backend/testing';
import { walkIn } from '@pulso/backend/testing/members';
import { givePass, withdrawOffers } from '@pulso/backend/testing/passes';
import { book, closeStudios, openStudio } from '@pulso/backend/testing/studio';
import { sheetsText } from '@pulso/shared/sheets/text';
import { loseReplies, loseRepliesTo, openPage } from '@pulso/shared/testing/live-tab';
import { fileOf } from '@pulso/shared/testing/spreadsheets';
import { fireEvent, screen } from '@testing-library/react';
import { randomUUID } from 'node:crypto';
import { findMatches } from './api';
import { tableIn } from './fixtures/tables';
import { ImportMembers } from './import-members';
import { isChange, needsDecision, noAnswers, planImport } from './plan';
import { readFile } from './read-file';
import { inBatches, requestsFor } from './requests';
import { importText } from './text';

const HEADINGS = 'Name,Email,Phone,Birthday,Guardian,Pass,Credits,Expiry,Notes';
let manager, family, today;

beforeAll(async () => {
  manager = await person('manager');
  [{ today }] = await sql('select private.today()::text as today');
});
beforeEach(() => void (family = `f${randomUUID().replace(/\d|-/g, (each) => 'ghijklmnop'[each] ?? '')}`));
afterEach(async () => {
  await closeStudios();
  await withdrawOffers();
  await sql('delete from public.members where last_name like $1 and account_id is null', [`%${family}`]);
});

const mailOf = (name) => `${name}.${family}@example.com`.toLowerCase();
function row(name, { email = mailOf(name), phone, birthday, guardian, pass, credits, expiry, notes } = {}) {
  return [`${name} ${family}`, email, phone, birthday, guardian, pass, credits, expiry, notes].join();
}
const csvOf = (rows) => [HEADINGS, ...rows].join('\n');

async function preview(rows, answers, swapped) {
  const { people } = readFile(await tableIn(fileOf(csvOf(rows))), today, swapped);
  return planImport(people, await findMatches(manager.client, people), { ...noAnswers, ...answers }, today);
}

async function send(steps, invites = false) {
  for (const people of inBatches(requestsFor(steps, invites)))
    await ok(manager.client.rpc('import_members', { people }));
}

const importRows = async (rows, answers) => send(await preview(rows, answers));

const stored = () =>
  sql(
    `select m.id, m.first_name as name, m.email, m.phone, g.first_name as guardian,
       (select coalesce(sum(private.credits_left(id)), 0)::int from public.passes where member_id = m.id) as credits,
       array(select body from private.member_notes where member_id = m.id order by written_at) as notes
     from public.members m left join public.members g on g.id = m.guardian_id where m.last_name like $1 order by 2, 6`,
    [`%${family}`],
  );

const duplicates = async () =>
  (
    await sql(
      `select distinct m.id, first_name from private.possible_duplicates join public.members m on m.id = member_id
       where last_name like $1 order by 2`,
      [`%${family}`],
    )
  ).map(({ first_name }) => first_name);

const queued = async () =>
  (await sql('select kind from private.outbox where address like $1', [`%${family}@%`])).map(({ kind }) => kind);

async function account(name, { isProven }) {
  const [made] = await crowd(1);
  await sql(
    'update public.profiles set first_name = $2, last_name = $3, email_proven_at = case when $4 then now() end where id = $1',
    [made.id, name, family, isProven],
  );
  return made;
}

it('gives 340 members and their credits once, however often and in whatever order the file comes', async () => {
  const rows = Array.from({ length: 340 }, (_, at) =>
    row(`M${at}`, {
      email: at % 10 ? undefined : '',
      pass: 'Pack',
      credits: 5,
      expiry: '3/4/2097',
      notes: at % 50 ? '' : 'Knee',
    }),
  );
  const steps = await preview(rows);
  await send(steps);
  const first = await stored();
  expect(first.map(({ credits }) => credits)).toEqual(Array(340).fill(5));
  await send(steps);
  const again = await preview(rows.toReversed(), {}, ['expiry']);
  expect(again.filter((step) => isChange(step) || needsDecision(step))).toEqual([]);
  expect(await stored()).toEqual(first);
  expect(await queued()).toEqual([]);
  expect(await sql('select from public.marketing_consents where contact like $1', [`%${family}%`])).toEqual([]);
});

it('adds nothing after credits were used, a member was edited, two were merged, or one got an account', async () => {
  const rows = ['Ana', 'Anita', 'Ben', 'Cy'].map((name, at) =>
    row(name, { pass: 'Pack', credits: at + 1, notes: 'Hi' }),
  );
  await importRows(rows);
  const [ana, anita, ben, cy] = await stored();
  await sql(
    "insert into public.credit_entries (pass_id, change, reason) select id, -3, 'adjustment' from public.passes where member_id = $1",
    [ben.id],
  );
  await sql("update public.members set first_name = 'Benny', email = 'new@example.com' where id = $1", [ben.id]);
  await sql('select private.merge_members($1, $2)', [ana.id, anita.id]);
  await sql('select private.merge_members($1, $2)', [(await account('Cyrus', { isProven: true })).id, cy.id]);
  const before = await stored();
  const steps = await preview(rows);
  expect(steps.filter((step) => isChange(step) || needsDecision(step))).toEqual([]);
  await send(steps);
  expect(await stored()).toEqual(before);
  expect(before.map(({ credits }) => credits)).toEqual([3, 0, 4]);
});

it('takes a later export with fewer credits for the same pass, and asks about one that was renamed, moved or repeated', async () => {
  const pack = { pass: 'Pack', credits: 5, expiry: '2097-03-25' };
  const drop = row('Ana', { pass: 'Drop-in', credits: 1 });
  const statesOf = async (...rows) => (await preview(rows))[0].passes.map(({ state }) => state);
  await importRows([row('Ana', pack)]);
  expect(await statesOf(row('Ana', { ...pack, credits: 2 }))).toEqual(['held']);
  expect(await statesOf(row('Ana', { ...pack, expiry: '2097-04-25' }))).toEqual(['differs']);
  expect(await statesOf(row('Ana', { ...pack, pass: '' }))).toEqual(['differs']);
  expect(await statesOf(row('Ana', pack), drop, drop)).toEqual(['held', 'new', 'repeat']);
  await importRows([row('Ana', pack), drop, drop]);
  expect(await stored()).toMatchObject([{ credits: 6 }]);
  await importRows([row('Ana', pack), drop, drop], { addsDoubtful: { 2: true } });
  expect(await stored()).toMatchObject([{ credits: 7 }]);
});

it('asks before it adds credits to a member who got a pass here, since our own export lists those', async () => {
  const { id } = await walkIn({ first_name: 'Ana', last_name: family, email: mailOf('Ana') });
  await givePass(id, { is_hidden: true });
  expect(await preview([row('Ana', { credits: 10 })])).toMatchObject([
    { passes: [{ state: 'differs' }], addedPasses: [] },
  ]);
});

it('asks before it takes a running pass with blank credits for an unlimited one', async () => {
  const rows = [row('Ana', { pass: 'Gold', expiry: '2097-03-25' })];
  expect(await preview(rows)).toMatchObject([{ passes: [{ state: 'guessed' }], addedPasses: [] }]);
  await importRows(rows, { addsDoubtful: { 2: true } });
  const [{ id }] = await stored();
  expect(await sql('select is_unlimited from public.passes where member_id = $1', [id])).toEqual([
    { is_unlimited: true },
  ]);
});

describe('two names with one address', () => {
  const rows = () => [row('Kit', { email: mailOf('Ana'), credits: 2 }), row('Ana', { credits: 3 })];

  it('are two people, shown for a decision, which is not asked again', async () => {
    const steps = await preview(rows());
    expect(steps.map(needsDecision)).toEqual([true, true]);
    await send(steps);
    expect(await stored()).toMatchObject([
      { name: 'Ana', credits: 3 },
      { name: 'Kit', credits: 2, guardian: null },
    ]);
    expect((await preview(rows())).map(needsDecision)).toEqual([false, false]);
    expect(await duplicates()).toEqual([]);
  });

  it.each([
    [{}, ['Ana', 'Ana']],
    [{ 2: 'separate' }, []],
    [{ 3: 'separate' }, []],
  ])('with one first name and the answers %j leave the possible duplicates %j', async (who, left) => {
    await importRows([row('Ana'), row('Ana Luz', { email: mailOf('Ana') })], { who });
    expect(await duplicates()).toEqual(left);
  });

  it('may be a parent and a child', async () => {
    await importRows(rows(), { who: { 2: 'child 3' } });
    await importRows(rows());
    expect(await stored()).toMatchObject([{ name: 'Ana' }, { name: 'Kit', guardian: 'Ana', email: '', credits: 2 }]);
  });

  it('may be one person, for good', async () => {
    await importRows(rows(), { who: { 2: 'same 3' } });
    await importRows(rows());
    expect(await stored()).toMatchObject([{ name: 'Ana', credits: 5 }]);
  });

  it("are never each other's child", async () => {
    await importRows(rows(), { who: { 2: 'child 3', 3: 'child 2' } });
    expect(await stored()).toMatchObject([{ guardian: null }, { guardian: null }]);
  });

  it('are asked about when one is stored, and a young child is offered as theirs', async () => {
    await walkIn({ first_name: 'Ana', last_name: family, email: mailOf('Ana') });
    const steps = await preview([
      row('Bob', { email: mailOf('Ana') }),
      row('Kit', { email: mailOf('Ana'), birthday: today }),
    ]);
    expect(steps.map(({ question }) => question.answer.kind)).toEqual(['separate', 'child']);
    await send(steps);
    expect((await stored()).map(({ guardian }) => guardian)).toEqual([null, null, 'Ana']);
    expect(await duplicates()).toEqual([]);
  });
});

it('adds a guardian who has no row once, with their children', async () => {
  const rows = ['Kit', 'Lou'].map((name) => row(name, { email: mailOf('Ana'), guardian: `Ana ${family}`, credits: 4 }));
  await importRows(rows);
  await importRows(rows.toReversed());
  const child = { guardian: 'Ana', email: '', credits: 4 };
  expect(await stored()).toMatchObject([{ name: 'Ana', email: mailOf('Ana'), credits: 0 }, child, child]);
});

it('fills the blanks of a stored member, and offers a row with only a name as theirs', async () => {
  await walkIn({ first_name: 'Ana', last_name: family, email: mailOf('Ana') });
  await importRows([row('Ana', { phone: '312 555 0187' })]);
  const steps = await preview([row('Ana', { email: '', credits: 3 })]);
  expect(steps[0].question.answer.kind).toBe('same');
  await send(steps);
  expect(await stored()).toMatchObject([{ phone: '+13125550187', credits: 3 }]);
});

it('gives nothing to an account that has not proven the address, even when told to', async () => {
  const { id, email } = await account('Ana', { isProven: false });
  const steps = await preview([row('Ana', { email, credits: 3 })]);
  expect(steps[0].question.choices.map(({ kind }) => kind)).toEqual(['separate', 'skip']);
  const [request] = requestsFor(steps, false);
  for (const forced of [{ memberId: id }, { guardian: { memberId: id, contacts: [email] } }]) {
    const { error } = await manager.client.rpc('import_members', { people: [{ ...request, ...forced }] });
    expect(error.message).toBe('account_unproven');
  }
  await send(steps);
  expect(await stored()).toMatchObject([{ id, credits: 0 }, { credits: 3 }]);
  expect(await duplicates()).toEqual(['Ana', 'Ana']);
});

it("pays for a proven account's owed seat, through the ledger", async () => {
  const ana = await account('Ana', { isProven: true });
  await ok(book(ana, await (await openStudio()).addClass()));
  await importRows([row('Ana', { email: ana.email, credits: 3 })]);
  expect(
    await sql(
      'select change, reason from public.credit_entries e join public.passes p on p.id = pass_id where member_id = $1 order by made_at',
      [ana.id],
    ),
  ).toEqual([
    { change: 3, reason: 'import' },
    { change: -1, reason: 'booking' },
  ]);
});

it('invites each member with an address once, and only when asked', async () => {
  const rows = [row('Ana'), row('Ben', { email: '', credits: 1 })];
  await importRows(rows);
  const steps = await preview(rows);
  await send(steps, true);
  await send(steps, true);
  expect(await queued()).toEqual(['invitation']);
});

it('holds back all rows of someone with a problem, and their children, unless a minor one is overlooked', async () => {
  const rows = [
    row('Ana', { credits: 2 }),
    row('Ana', { phone: '12' }),
    row('Kit', { email: '', guardian: `Ana ${family}` }),
  ];
  expect(requestsFor(await preview(rows), false)).toEqual([]);
  await importRows(rows, { overlooksMinor: true });
  expect(await stored()).toMatchObject([{ credits: 2, notes: ['Phone: 12'] }, { guardian: 'Ana' }]);
});

it('refuses a batch past its limit', async () => {
  const { error } = await manager.client.rpc('import_members', { people: Array(1001).fill({}) });
  expect(error.message).toBe('batch_too_large');
});

describe('the dialog', () => {
  const press = async (name) => fireEvent.click(await screen.findByText(name, { selector: 'button' }));

  async function choose(rows) {
    await openPage(<ImportMembers />, manager, { text: [importText, sheetsText] });
    await press('Import members');
    fireEvent.change(await screen.findByLabelText('Choose a spreadsheet'), {
      target: { files: [fileOf(csvOf(rows))] },
    });
  }

  it('spells out a date and swaps it, takes a decision, and imports the good rows once though a reply is lost', async () => {
    await choose([
      row('Ana', { credits: 5, expiry: '03/04/2097' }),
      row('Kit', { email: mailOf('Ana') }),
      row('Ben', { credits: 'lots' }),
    ]);
    await screen.findByText('March 4, 2097');
    await press('Swap day and month');
    await screen.findByText('5 credits · good through April 3, 2097');
    fireEvent.change(screen.getByLabelText(`Who is Kit ${family}?`), { target: { value: 'child 2' } });
    await press('Problems (1)');
    await screen.findByText(/^Credits “lots”: Write a whole number/);
    loseReplies('/import_members');
    await press('Import 2 members');
    await screen.findByText('Saved. No email was sent.');
    expect(screen.getByText('Download the rows to correct')).toBeVisible();
    const [ana, ...others] = await stored();
    expect(others).toMatchObject([{ name: 'Kit', guardian: 'Ana' }]);
    expect(await sql('select ends_on::text from public.passes where member_id = $1', [ana.id])).toEqual([
      { ends_on: '2097-04-03' },
    ]);
  });

  it('says where it stopped, and continues from there', async () => {
    await choose([row('Ana', { credits: 5 })]);
    loseRepliesTo('import_members');
    await press('Import 1 member');
    await screen.findByText(/The import has stopped/, {}, { timeout: 10_000 });
    loseRepliesTo();
    await press('Continue');
    await screen.findByText('Import finished');
    expect(await stored()).toMatchObject([{ credits: 5 }]);
  });
});
