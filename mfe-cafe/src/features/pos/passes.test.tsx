import { renderWithServices } from '@pulso/shared/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { playedBackend } from '../../testing/played-backend';
import { text } from '../../text';
import { Till } from './till';

const both = (en) => ({ en, es: en });
const terms = { programs: [], isTaxed: false, validDays: 90 };
const pack = { ...terms, id: 'pack', kind: 'pack', name: both('Ten classes'), priceCents: 10000, credits: 10 };
const intro = { ...terms, id: 'intro', kind: 'intro', name: both('Welcome'), priceCents: 3000, credits: 3 };
const menu = {
  drinks: [{ id: 'oreo', slug: 'oreo', category: 'shakes', name: both('Oreo'), priceCents: 850, isTaxed: true }],
  passes: [pack, intro],
  categories: [{ slug: 'shakes', name: both('Shakes'), shortName: both('Shakes') }],
  groups: [],
  rules: { taxRatePpm: 82_500, discountLimitPercent: 20, rewardPoints: 100 },
  isDrawerOpen: true,
};
const ana = { id: 'ana', name: 'Ana Paz', points: 0 };
const household = {
  children: [{ id: 'leo', name: 'Leo' }],
  passes: [{ id: 'held', memberId: 'leo', name: both('Five classes'), left: 2, endsOn: '2099-03-10' }],
  introsUsed: [{ memberId: 'ana', passTypeId: 'intro' }],
};

let functions;
beforeEach(() => {
  localStorage.clear();
  functions = {
    find_members: () => [ana],
    till_member: () => ({ ...ana, ...household }),
    till_add_member: jest.fn(({ is_someone_else }) =>
      is_someone_else ? { id: 'new', lookalikes: [] } : { id: null, lookalikes: [ana] },
    ),
    complete_sale: jest.fn(({ cart }) => ({
      ...{ number: 3, totalCents: cart.totalCents, cashCents: null },
      lines: [{ position: 2, isPass: true, name: pack.name, holder: 'Leo', endsOn: '2099-03-30' }],
    })),
  };
});

const open = (change) =>
  renderWithServices(<Till cashierId="sam" menu={{ ...menu, ...change }} isOffline={false} />, {
    text: [text],
    backend: playedBackend(functions),
  });

async function press(...labels) {
  for (const label of labels) await userEvent.click((await screen.findAllByText(label))[0]);
}

async function ringUpForAna(name) {
  await press('Passes', name);
  await userEvent.type(screen.getByLabelText('Phone or name'), 'ana');
  await press('Ana Paz');
  await screen.findByText('Five classes · Leo');
}

it('has no Passes tab while none is on sale', async () => {
  await open({ passes: [] });
  expect(screen.queryByText('Passes')).toBeNull();
});

it('sells a child’s pack with a drink, and says whose it is and when it ends', async () => {
  await open();
  await press('Oreo');
  await ringUpForAna('Ten classes');
  expect(screen.getByLabelText('Passes', { selector: 'ul' })).toHaveTextContent(
    'Five classes · Leo 2 left · Good through Mar 10, 2099Already had the intro offer: Ana Paz',
  );
  await press('For Leo', 'Card', 'Complete Sale');
  expect(await screen.findByText('For Leo · Good through Mar 30, 2099')).toBeVisible();
  expect(functions.complete_sale.mock.lastCall[0].cart).toMatchObject({
    lines: [{ drinkId: 'oreo' }, { passTypeId: 'pack', holderId: 'leo' }],
    memberId: 'ana',
    totalCents: 10920,
  });
});

it('takes no payment for a pass until it has a member', async () => {
  await open();
  await userEvent.type(screen.getByLabelText('Search items'), 'ten{Enter}');
  await userEvent.click(screen.getByLabelText('Close'));
  expect(screen.getByText(/A pass needs someone to belong to/)).toBeVisible();
  expect(screen.getByText('Card')).toBeDisabled();
});

it('sells an intro offer once to each person, in one order too', async () => {
  await open();
  await ringUpForAna('Welcome');
  expect(screen.getByText(/Ana Paz can have this intro offer only once/)).toBeVisible();
  await press('For Leo');
  expect(screen.getByText('Card')).toBeEnabled();
  await press('Welcome');
  await userEvent.click(screen.getByText('For Leo', { selector: 'button' }));
  expect(screen.getByText(/Leo can have this intro offer only once/)).toBeVisible();
});

it('adds a new member from the search, after showing who is like them', async () => {
  await open();
  await press('Passes', 'Ten classes');
  await userEvent.type(screen.getByLabelText('Phone or name'), 'Ana Paz');
  await press('New member');
  await userEvent.type(screen.getByLabelText('Phone (optional)'), '312 555 0142{Enter}');
  await screen.findByText(/Someone already has that name/);
  await press('Add as someone new');
  await screen.findByText('Five classes · Leo');
  expect(functions.till_add_member.mock.lastCall[0].details).toMatchObject({
    first_name: 'Ana',
    last_name: 'Paz',
    phone: '+13125550142',
  });
  expect(JSON.parse(localStorage.getItem('till-cart:sam')).memberId).toBe('new');
});
