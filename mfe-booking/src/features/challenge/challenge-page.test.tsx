import { renderWithServices } from '@pulso/shared/testing';
import { screen } from '@testing-library/react';
import { challengeText } from '../../challenge/text';
import ChallengePage from './challenge-page';

it('sends a visitor to make an account or sign in, and on to their first day', async () => {
  await renderWithServices(<ChallengePage />, { text: [challengeText] });
  expect(
    ['Create my account', 'I already have an account'].map((name) => screen.getByText(name).getAttribute('href')),
  ).toEqual(['/account/sign-up?next=%2Fchallenge%2Fprogress', '/account/sign-in?next=%2Fchallenge%2Fprogress']);
});

const showWith = (terms) =>
  renderWithServices(<ChallengePage />, {
    text: [challengeText],
    content: { challenge: { isTaxed: false, ...terms } },
  });

it('gives the price and the shared start', async () => {
  await showWith({ priceCents: 3500, startsOn: '2099-01-05', joinBy: '2099-01-11' });
  expect(document.body).toHaveTextContent(/Everyone starts on Monday, January 5.*\$35, paid at the front desk/);
  expect(document.body).not.toHaveTextContent(/takes no payment|Day one can be today/);
});

it('drops a shared start that has closed since the page was published', async () => {
  await showWith({ priceCents: null, startsOn: '2020-01-06', joinBy: '2020-01-12' });
  expect(document.body).not.toHaveTextContent('January 6');
});
