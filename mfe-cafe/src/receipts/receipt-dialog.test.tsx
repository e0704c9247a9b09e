import { renderWithServices } from '@pulso/shared/testing';
import { cleanup, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { noAnswer, playedBackend, refusal } from '../testing/played-backend';
import { text } from '../text';
import { ReceiptDialog } from './receipt-dialog';

const madeAt = '2027-03-07T15:00:00Z';
const lineOf = (position, en) => ({
  ...{ position, name: { en }, options: [], isTaxed: true, note: '', quantity: 1, refundedQuantity: 0 },
  ...{ unitCents: 800, netCents: 800, taxCents: 66 },
});
const sold = {
  ...{ id: 'sale', number: 7, madeAt, tender: 'card', member: 'Camila', cashCents: null },
  ...{ subtotalCents: 1600, discountCents: 0, rewardCents: 0, taxRatePpm: 82_500, taxCents: 132, tipCents: 0 },
  ...{ totalCents: 1732, pointsEarned: 16, pointsSpent: 0, pointsAfter: 136, pointsNow: 136 },
  ...{ lines: [lineOf(1, 'Mocha'), lineOf(2, 'Chai')], refunds: [], refundNotes: {} },
};
const refunded = (id) => ({
  ...sold,
  pointsNow: 128,
  lines: [sold.lines[0], { ...sold.lines[1], refundedQuantity: 1 }],
  refunds: [
    {
      id,
      madeAt,
      tipCents: 0,
      totalCents: 866,
      pointsTaken: 8,
      pointsReturned: 0,
      lines: [{ position: 2, quantity: 1 }],
    },
  ],
});

function open(functions) {
  const person = { id: 'marta', roles: ['customer', 'barista', 'manager'] };
  return renderWithServices(<ReceiptDialog receipt={sold} />, {
    text: [text],
    person,
    backend: playedBackend(functions),
  });
}

it('prints which drink was refunded, and the points as they now stand', async () => {
  await open({ list_receipts: () => ({ receipts: [refunded('first')] }) });
  await screen.findAllByText('Paid after refunds');
  const paper = document.querySelector('[data-print-only]');
  expect(paper).toHaveTextContent(/Refund, .*1 × Chai-\$8.66Paid after refunds\$8.66/);
  expect(paper).toHaveTextContent('points earned: 8 · Used: 0 · Balance today: 128');
});

it('prints choices and untaxed lines, on the sale and on its refund', async () => {
  const options = [
    { name: { en: 'Large' }, priceCents: 200 },
    { name: { en: 'House milk' }, priceCents: 0 },
  ];
  const receipt = { ...refunded('first'), netCents: 1600, untaxedCents: 800 };
  receipt.lines = [
    { ...receipt.lines[0], isTaxed: false },
    { ...receipt.lines[1], options },
  ];
  await open({ list_receipts: () => ({ receipts: [receipt] }) });
  await screen.findAllByText('Paid after refunds');
  const paper = document.querySelector('[data-print-only]');
  expect(paper).toHaveTextContent('1 × MochaNo tax$8.001 × ChaiLarge ($2.00), House milk$8.00');
  expect(paper).toHaveTextContent('Taxable amount$8.00Untaxed amount$8.00');
  expect(paper).toHaveTextContent('1 × ChaiLarge ($2.00), House milk-$8.66');
  await userEvent.click(screen.getByText('Refund'));
  expect(screen.getByText('No tax', { selector: 'form *' })).toBeVisible();
});

it('learns from the receipt that a refund with no reply was made', async () => {
  let receipt = sold;
  function refund_sale({ refund_id }) {
    receipt = refunded(refund_id);
    return noAnswer();
  }
  await open({ list_receipts: () => ({ receipts: [receipt] }), refund_sale });
  await userEvent.click(screen.getByText('Refund'));
  await userEvent.click(screen.getByLabelText('One more Chai'));
  await userEvent.type(screen.getByLabelText('Reason'), 'Cold{Enter}');
  expect(await screen.findByText(/Now return \$8.66/)).toBeVisible();
  await userEvent.click(screen.getByText('Refund'));
  expect(screen.getByLabelText('Reason')).toHaveValue('');
});

it('does not ask for a refund to be paid again when its draft is opened later', async () => {
  const refund_sale = jest.fn(noAnswer);
  await open({ list_receipts: () => ({ receipts: [sold] }), refund_sale });
  await userEvent.click(screen.getByText('Refund'));
  await userEvent.click(screen.getByLabelText('One more Chai'));
  await userEvent.type(screen.getByLabelText('Reason'), 'Cold{Enter}');
  await screen.findByText(/No answer came/);
  cleanup();
  await open({ list_receipts: () => ({ receipts: [refunded(refund_sale.mock.lastCall[0].refund_id)] }) });
  await screen.findAllByText('Paid after refunds');
  await userEvent.click(screen.getByText('Refund'));
  expect(await screen.findByText(/Your earlier refund of \$8.66 was recorded/)).toBeVisible();
  expect([screen.getByLabelText('Reason').value, screen.queryByText(/Now return/)]).toEqual(['', null]);
});

it('shows a pack’s booked classes before its offer, and asks again when the offer has changed', async () => {
  const receipt = { ...sold, lines: [{ ...lineOf(1, 'Ten classes'), isPass: true, holder: 'Camila' }] };
  const seats = [{ name: { en: 'Sprint' }, startsAt: madeAt, member: 'Leo' }];
  let units = 7;
  const refund_sale = jest.fn(() => {
    units = 6;
    return refusal('offer_changed');
  });
  const refund_offers = () => [{ position: 1, unit: 'credit', units, unitsSold: 10, totalCents: units * 1000, seats }];
  await open({ list_receipts: () => ({ receipts: [receipt] }), refund_offers, refund_sale });
  await screen.findAllByText(/Ten classes/);
  await userEvent.click(screen.getByText('Refund'));
  const offer = await screen.findByLabelText('Refund 7 of 10 classes: $70.00');
  expect(offer.form).toHaveTextContent(/1 upcoming class is booked.*Sprint · Leo.*Refund 7 of 10/);
  await userEvent.click(offer);
  await userEvent.type(screen.getByLabelText('Reason'), 'Moving{Enter}');
  expect(await screen.findByLabelText('Refund 6 of 10 classes: $60.00')).not.toBeChecked();
  expect(screen.getByText(/has just changed/)).toBeVisible();
  expect(refund_sale.mock.lastCall[0].request.lines).toEqual([{ position: 1, quantity: 1, units: 7 }]);
});

it('emails the receipt to its member, or to an address that is typed', async () => {
  const email_receipt = jest.fn(() => null);
  const receipt = { ...sold, memberHasEmail: true, member: 'Camila Ruiz' };
  await open({ list_receipts: () => ({ receipts: [receipt] }), email_receipt });
  await screen.findAllByText('Camila Ruiz');
  for (const label of ['Email the receipt', 'Send']) await userEvent.click(screen.getByText(label));
  await screen.findByText('The receipt is on its way to Camila Ruiz.');

  for (const label of ['Email the receipt', 'To another address']) await userEvent.click(screen.getByText(label));
  await userEvent.type(screen.getByLabelText('Email'), 'books@{Enter}');
  expect(screen.getByLabelText('Email')).toBeInvalid();
  await userEvent.type(screen.getByLabelText('Email'), 'example.com{Enter}');
  await screen.findByText('The receipt is on its way to books@example.com.');
  const [[first], [second]] = email_receipt.mock.calls;
  expect([first.address, second.address]).toEqual([undefined, 'books@example.com']);
  expect(second.request_id).not.toBe(first.request_id);
});
