import { renderWithServices, sampleContent } from '@pulso/shared/testing';
import { screen } from '@testing-library/react';
import { text } from '../../../text';
import { standingOf } from '../seat/standing';
import { ClassCard } from './class-card';

const zumba = {
  program: 'dance-fitness',
  name: { en: 'Zumba', es: 'Zumba' },
  day: '2099-03-07',
  startsAt: '2099-03-07T15:00:00Z',
  capacity: 20,
  booked: 19,
  minutes: 55,
};

async function cardOf(changes, timeZone = 'America/Chicago') {
  const content = { business: { ...sampleContent.business, timeZone } };
  const held = { ...zumba, ...changes };
  await renderWithServices(<ClassCard held={held} standing={standingOf(held, Date.now(), '2099-03-07')} />, {
    text: [text],
    content,
  });
  return screen.getByRole('button');
}

it.each([
  ['2027-03-07T15:00:00Z', 'America/Chicago'],
  ['2027-03-14T14:00:00Z', 'America/Chicago'],
  ['2027-03-14T00:00:00Z', 'Asia/Tokyo'],
])("shows %s as 9:00 for a studio in %s, whatever the visitor's zone", async (startsAt, timeZone) => {
  expect(await cardOf({ startsAt }, timeZone)).toHaveTextContent(/^9:00 AM/);
});

it.each([
  ['1 seat left', {}],
  ['Full · waitlist', { booked: 20 }],
  ['Waitlist #3', { booked: 20, place: { status: 'waiting', position: 3 } }],
  ['Booked', { place: { status: 'booked' } }],
  ['Canceled', { isCancelled: true }],
  ['Opens soon', { day: '2099-03-08' }],
  ['Booking closed', { startsAt: '2001-01-01T00:00:00Z' }],
])('says "%s"', async (label, changes) => {
  expect(await cardOf(changes)).toHaveTextContent(label);
});
