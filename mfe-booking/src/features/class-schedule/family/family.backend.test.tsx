/**
 * @jest-environment <rootDir>/shared/checks/browser-environment.js
 * @jest-environment-options {"customExportConditions": ["node"]}
 */
import { ok, person, sql } from '@pulso/backend/testing';
import { loseReplies, openPage } from '@pulso/shared/testing/live-tab';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { text } from '../../../text';
import MyClasses from '../dashboard/my-classes';
import MyFamily from '../dashboard/my-family';
import { dashboardText } from '../dashboard/text';
import { Week } from '../schedule/week';
import { seatText } from '../seat/text';

const press = async (name) => fireEvent.click(await screen.findByText(name, { selector: 'button' }));
const fill = async (label, value) => fireEvent.change(await screen.findByLabelText(label), { target: { value } });
const openAccount = (part) => openPage(part, ana, { text: [text, seatText, dashboardText] });

let ana;

async function addChild(name) {
  await fill('First name', name);
  await fill('Last name', 'Vega');
  await fill('Birthday', `${new Date().getFullYear() - 8}-03-09`);
  await press('Add child');
}

beforeEach(async () => void (ana = await person()));
afterEach(() => sql("delete from public.classes where name_en = 'Family dance'"));

it('books two new children into one class with two credits and two waivers, and cancels for one', async () => {
  const [{ id, day }] = await sql(
    `with pack as (
       insert into public.passes (member_id, kind, name, is_unlimited, starts_on)
       values ($1, 'pack', '{"en": "Five classes", "es": "Cinco clases"}', false, private.today()) returning id
     ), credits as (insert into public.credit_entries (pass_id, change, reason) select id, 5, 'gift' from pack)
     insert into public.classes (name_en, room_id, capacity, start_time, minutes, day)
     select 'Family dance', id, 5, '04:00', 30, private.today() + 3 from public.rooms limit 1 returning id, day::text`,
    [ana.id],
  );
  // The dialog fetches its own words.
  await openPage(<Week />, ana, { text: [text], at: `/class-schedule?from=${day}&class=${id}` });
  for (const [opener, name, left] of [
    ['Book for a child', 'Sofía', 4],
    ['Add a child', 'Leo', 3],
  ]) {
    await press(opener);
    await addChild(name);
    fireEvent.click(await screen.findByLabelText(new RegExp(`^As ${name}'s parent`)));
    expect(screen.getByText(`Uses 1 credit of Five classes, leaving ${left}.`)).toBeVisible();
    await press(`Book for ${name}`);
    await screen.findByText(`Paid with Five classes: ${left} credits left.`);
    await screen.findByText(`${name}: Booked`);
  }
  expect(await ok(ana.client.rpc('my_children'))).toMatchObject([{ hasWaiver: true }, { hasWaiver: true }]);

  await openAccount(<MyClasses />);
  fireEvent.click((await screen.findAllByText('Cancel booking'))[1]);
  await screen.findByText("Cancel Leo's seat in Family dance?");
  await press('Give up the seat');
  await waitFor(() => expect(screen.getByText('classes left')).toHaveTextContent('4 classes left'));
  expect(await screen.findByText('For Sofía')).toBeVisible();
  await waitFor(() => expect(screen.queryByText('For Leo')).toBeNull());
});

it('adds a child once though the reply is lost, renames them and removes them', async () => {
  await openAccount(<MyFamily />);
  await press('Add a child');
  loseReplies('/add_child');
  await addChild('Sofia');
  await press('Edit');
  await waitFor(() => expect(screen.queryByText('Add child')).toBeNull());
  await fill('First name', 'Sofía');
  await press('Save changes');
  await screen.findByText('Sofía Vega');
  await press('Remove');
  await press('Remove child');
  await screen.findByText('Sofía was removed');
  expect(await ok(ana.client.rpc('my_children'))).toEqual([]);
});
