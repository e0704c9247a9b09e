import { BackendError } from '@pulso/shared';
import { Failure } from '@pulso/shared/forms';
import { renderWithServices } from '@pulso/shared/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { text } from '../../text';
import { AddClassDialog } from './add-class-dialog';

const room = { en: 'Loft', es: 'Altillo' };
const overview = {
  programs: [{ slug: 'yoga', name: { en: 'Yoga', es: 'Yoga' } }],
  rooms: [{ id: 'loft', name: room }],
  coaches: [{ id: 'ines', name: 'Inés' }],
};

it('asks for a name in either language and whole seats, then sends numbers and no coach', async () => {
  const dialog = <AddClassDialog given={{ minutes: 30 }} overview={overview} />;
  const { environment } = await renderWithServices(dialog, { text: [text] });
  const sent = () =>
    environment.queries
      .getMutationCache()
      .getAll()
      .map(({ state }) => state.variables);
  await userEvent.type(screen.getByLabelText('Seats'), '.5{Enter}');
  expect(screen.getByLabelText('Name in English')).toBeInvalid();
  expect(screen.getByLabelText('Seats')).toBeInvalid();
  expect(sent()).toEqual([]);

  await userEvent.type(screen.getByLabelText('Name in Spanish'), 'Baile');
  await userEvent.clear(screen.getByLabelText('Seats'));
  await userEvent.type(screen.getByLabelText('Seats'), '8{Enter}');
  const details = { name_es: 'Baile', minutes: 30, capacity: 8, room_id: 'loft', coach_id: null };
  expect(sent()).toMatchObject([{ details, is_weekly: true, last_day: null }]);
});

it.each([
  ['en', /^Loft is taken by Dance then \(Jan 4.*9:00/],
  ['es', /^En Altillo ya hay Baile a esa hora \(4 ene.*9:00/],
])("names a clash in the reader's language (%s) and the studio's time", async (language, words) => {
  const facts = { room, name: { en: 'Dance', es: 'Baile' }, startsAt: '2027-01-04T15:00:00Z' };
  await renderWithServices(<Failure error={new BackendError('room_clash', facts)} text={text} />, {
    text: [text],
    language,
  });
  expect(screen.getByRole('alert')).toHaveTextContent(words);
});
