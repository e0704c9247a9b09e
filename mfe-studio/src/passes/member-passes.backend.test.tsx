/**
 * @jest-environment <rootDir>/shared/checks/browser-environment.js
 * @jest-environment-options {"customExportConditions": ["node"]}
 */
import { person, sql } from '@pulso/backend/testing';
import { loseReplies, openPage } from '@pulso/shared/testing/live-tab';
import { fireEvent, screen } from '@testing-library/react';
import { MemberPasses } from './member-passes';
import { passesText } from './text';

const press = async (name) => fireEvent.click(await screen.findByText(name));
const fill = async (label, value) => fireEvent.change(await screen.findByLabelText(label), { target: { value } });

it('gives a pass once though the reply is lost, and asks again before adjusting one that has changed', async () => {
  const [manager, member] = [await person('manager'), await person('customer')];
  const [pack] = await sql("select id from public.pass_types where is_sample and kind = 'pack'");
  await openPage(<MemberPasses memberId={member.id} />, manager, { text: [passesText] });
  await press('Give a pass');
  await fill('Pass', pack.id);
  await fill('Reason', 'Raffle');
  loseReplies('/give_pass');
  await press('Give pass');
  await screen.findByText('10 left');

  await press('Adjust');
  await fill('Reason', 'Sick day');
  await sql(
    "insert into public.credit_entries (pass_id, change, reason) select id, -2, 'adjustment' from public.passes where member_id = $1",
    [member.id],
  );
  await press('Save adjustment');
  await screen.findByText(/This pass changed while you had it open/);
  await screen.findByText('The balance goes from 8 to 9.');
  await press('Save adjustment');
  await screen.findByText('9 left');

  await press('Credit history');
  expect((await screen.findByText('Sick day')).closest('li')).toHaveTextContent(/Adjusted.*\+1.*9 left/);
});
