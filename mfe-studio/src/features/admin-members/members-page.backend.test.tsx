/**
 * @jest-environment <rootDir>/shared/checks/browser-environment.js
 * @jest-environment-options {"customExportConditions": ["node"]}
 */
import { randomUUID } from 'node:crypto';
import { person, sql } from '@pulso/backend/testing';
import { childOf, memberRow, walkIn } from '@pulso/backend/testing/members';
import { saveFile } from '@pulso/shared/format/save-file';
import { loseReplies, openPage } from '@pulso/shared/testing/live-tab';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { passesText } from '../../passes/text';
import { text } from '../../text';
import { importText } from './import/text';
import MembersPage from './members-page';
import { membersText } from './text';

jest.mock('@pulso/shared/format/save-file');

let manager, surname;

beforeAll(async () => {
  manager = await person('manager');
});
beforeEach(() => void (surname = `Q${randomUUID().slice(0, 8)}`));

const open = (query) =>
  openPage(<MembersPage />, manager, {
    text: [text, membersText, passesText, importText],
    at: `/staff/admin/members?${query}`,
  });
const press = async (name) => fireEvent.click((await screen.findAllByText(name, { selector: 'button' })).at(-1));
const type = async (label, value) => fireEvent.change(await screen.findByLabelText(label), { target: { value } });

it('adds a member once though the reply is lost, and opens their page', async () => {
  await open('');
  await press('Add member');
  await type('First name', 'Luz');
  await type('Last name', surname);
  await type(/^Phone/, '312 555');
  await press('Add member');
  await screen.findByText(/Enter a phone with its area code/);
  await type(/^Phone/, '312 555 0188');
  loseReplies('add_member');
  await press('Add member');
  await screen.findByText(`Luz ${surname}`, { selector: 'h1' });
  expect(await sql('select phone from public.members where last_name = $1', [surname])).toEqual([
    { phone: '+13125550188' },
  ]);
});

it('exports the list as it is filtered, past one batch, with formulas as text', async () => {
  await sql(
    "insert into public.members (source, first_name, last_name) select 'desk', '=' || n, $1 from generate_series(1, 205) n",
    [surname],
  );
  await walkIn({ source: 'import', last_name: surname });
  await open(`q=${surname}&show=new`);
  await press('Export CSV');
  await waitFor(() => expect(saveFile).toHaveBeenCalled());
  const [name, csv] = saveFile.mock.calls[0];
  const rows = csv.trim().split('\r\n').slice(1);
  expect(name).toMatch(/^members-new-[\d-]+\.csv$/);
  expect(rows.filter((row) => row.startsWith(`"'=`))).toHaveLength(205);
  expect(rows).toHaveLength(205);
  await sql('delete from public.members where last_name = $1', [surname]);
});

it('merges into the other record when asked, and then shows that one', async () => {
  const email = `${surname}@example.com`;
  const [first, second] = [await walkIn({ first_name: 'Bob', email }), await walkIn({ first_name: 'Robert', email })];
  await open(`member=${first.id}`);
  await press('Compare and merge');
  await press('Keep the other one instead');
  await within(screen.getByLabelText('Kept')).findByText(/^Robert/);
  await press('Merge records');
  await screen.findByText(/^Robert/, { selector: 'h1' });
  expect([await memberRow(first), await memberRow(second)]).toEqual([undefined, expect.anything()]);
});

it('shows a note with its author, and keeps no draft of it', async () => {
  const address = `member=${(await walkIn()).id}`;
  await open(address);
  await type('New note', 'Bad knee.');
  await press('Add note');
  await screen.findByText(new RegExp(`^Test ${manager.id.slice(0, 8)} ·`));
  await waitFor(() => expect(screen.getByLabelText('New note')).toHaveValue(''));
  await open(address);
  expect(await screen.findByLabelText('New note')).toHaveValue('');
});

it('says that a child goes too before it erases, and asks again when another has been added', async () => {
  const parent = await walkIn();
  await childOf(parent);
  await open(`member=${parent.id}`);
  await press('Erase member');
  await screen.findByText("1 child's record is erased too.");
  await childOf(parent);
  await press('Erase member');
  await screen.findByText("2 children's records are erased too.");
  expect(await memberRow(parent)).toBeDefined();
  await press('Erase member');
  await screen.findByText('Members', { selector: 'h1' });
  expect(await memberRow(parent)).toBeUndefined();
});

it('says so when the address names nobody', async () => {
  for (const id of ['nonsense', randomUUID()]) {
    await open(`member=${id}`);
    expect(await screen.findByText("This member isn't here")).toBeVisible();
  }
});
