import { answering, renderWithServices, sampleContent } from '@pulso/shared/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { text } from '../../../text';
import HouseholdSeats from './household-seats';
import { seatText } from './text';

const inBoth = (words) => ({ en: words, es: words });
const [startsAt, cancelBy] = ['2099-03-07T15:00:00+00:00', '2099-03-07T13:00:00+00:00'];
const salsa = {
  id: 'salsa',
  program: 'hiit',
  name: inBoth('Salsa'),
  room: inBoth('Loft'),
  day: '2099-03-07',
  startsAt,
};
const pack = (left) => ({ name: inBoth('Ten classes'), left });
const dropIn = (priceCents, programs = []) => ({ kind: 'drop-in', priceCents, programs });
const selling = (requiresPass = false) => ({
  rules: { ...sampleContent.rules, sellsPasses: true, requiresPass },
  passes: [dropIn(2200), dropIn(900, [{ slug: 'step' }]), dropIn(1800, [{ slug: 'hiit' }])],
});
const press = async (name) => userEvent.click(await screen.findByRole('button', { name }));

async function show(mine, { content, booked = 0, ...functions } = {}) {
  const place = { place: null, cancelBy, hasWaiver: true, wouldPay: null, ...mine };
  await renderWithServices(<HouseholdSeats held={{ ...salsa, capacity: 5, booked }} lastBookableDay="2099-12-31" />, {
    text: [text, seatText],
    content,
    backend: answering({ my_places_in: () => [place], ...functions }),
  });
  await screen.findByText('Book for a child');
}

it.each([
  ['Uses 1 credit of Ten classes, leaving 6.', { wouldPay: pack(7) }],
  ['Uses the last credit of Ten classes.', { wouldPay: pack(1) }],
  ['Covered by Ten classes.', { wouldPay: pack(null) }],
  ['The credit already spent', { wouldPay: pack(7), place: { status: 'cancelled-late', pass: pack(7) } }],
  ['You pay at the studio. A single class is $18.00. See passes and prices', {}],
  ['Paid with Ten classes: 6 credits left.', { place: { status: 'booked', pass: pack(6) } }],
  ['Not paid yet. You pay at the studio.', { place: { status: 'booked' } }],
  ['No credit is taken while waiting.', { wouldPay: pack(7), place: { status: 'waiting', position: 2 } }],
])('says "%s"', async (words, mine) => {
  await show(mine, { content: selling() });
  expect(document.body).toHaveTextContent(words);
});

it.each([null, { status: 'booked' }])('says nothing of passes or prices while none is on sale (%j)', async (place) => {
  await show({ place });
  expect(document.body).not.toHaveTextContent(/pass|credit|paid|\$/i);
});

it('leads to the prices, and offers no seat, when a pass is required and there is none', async () => {
  await show({}, { content: selling(true) });
  expect(screen.getByRole('link', { name: 'See passes and prices' })).toHaveAttribute('href', '/pricing');
  expect(screen.queryByText('Book this class')).toBeNull();
});

it.each([
  [cancelBy, 'The credit goes back to Ten classes.'],
  ['2001-01-01T00:00:00+00:00', "The credit from Ten classes won't come back."],
])('says what canceling does to the credit, with a cut-off of %s', async (cancelBy, words) => {
  await show({ cancelBy, place: { status: 'booked', pass: pack(6) } });
  await press('Cancel booking');
  expect(screen.getByRole('dialog')).toHaveTextContent(words);
});

it('stops at the waiver until it is ticked', async () => {
  await show({ hasWaiver: false });
  await press('Book this class');
  expect(screen.getByRole('checkbox')).toHaveAccessibleDescription('Accept the waiver to continue.');
  await userEvent.keyboard(' ');
  expect(screen.getByRole('checkbox')).toBeChecked();
  expect(screen.queryByRole('alert')).toBeNull();
});

it('goes straight to booking with a waiver on file, and says so when that fails', async () => {
  await show({}, { book_class: () => Promise.reject(new Error('double_booking')) });
  expect(screen.queryByRole('checkbox')).toBeNull();
  await press('Book this class');
  expect(await screen.findByRole('alert')).toHaveTextContent('Cancel it first');
});
