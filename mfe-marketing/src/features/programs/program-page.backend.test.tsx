/**
 * @jest-environment <rootDir>/shared/checks/browser-environment.js
 * @jest-environment-options {"customExportConditions": ["node"]}
 */
import { ok, visitor } from '@pulso/backend/testing';
import { programNamed, renderWithServices } from '@pulso/shared/testing';
import { screen } from '@testing-library/react';
import { text } from '../../text';
import ProgramPage from './program-page';

async function open(at, language = 'en', own) {
  const programs = own ?? (await ok(visitor().rpc('published_content')))[language].programs;
  return renderWithServices(<ProgramPage />, { text: [text], at, language, content: { programs } });
}

it.each([
  ['/dance-fitness', ['Zumba', 'Body Jam', 'Dance Mix'], 'up to 600 calories', 'View Class Schedule'],
  ['/strength-training', ['Body Pump', 'Circuit Training', 'Core & Conditioning'], 'form', 'View Class Schedule'],
  ['/hiit', ['Tabata', 'AMRAP', 'EMOM'], '30 to 45 minutes', 'View Class Schedule'],
  ['/step-class', ['Beginner', 'Intermediate', 'Advanced'], '400 to 500 calories', 'View Class Schedule'],
  ['/hotworx', ['Hot Iso', 'Hot Warrior', 'Hot Cycle'], '125°F', 'View Schedule & Book'],
])('%s describes its classes and leads to the schedule', async (path, classes, claim, button) => {
  await open(path);
  expect([...document.querySelectorAll('h3')].map((heading) => heading.textContent)).toEqual(
    expect.arrayContaining(classes),
  );
  expect(document.body.textContent).toContain(claim);
  expect(screen.getAllByText(button).map((link) => link.getAttribute('href'))).toEqual([
    '/class-schedule',
    '/class-schedule',
  ]);
});

it('introduces the coaches who teach the program, at a Spanish address too', async () => {
  await open('/dance-fitness', 'es');
  expect(screen.getByText('Marisol Vega').closest('a').getAttribute('href')).toBe('/es/coaches/marisol');
});

it('has no coach section while nobody teaches the program', async () => {
  await open('/hiit');
  expect(screen.queryByText('Who you’ll train with')).toBeNull();
});

it('makes a whole page of a name and a sentence, with no empty section', async () => {
  const kids = programNamed('kids', 'Kids Dance', { path: '/juniors', lead: 'Big moves.', audience: 'Ages 6 to 12' });
  await open('/juniors', 'en', [kids]);
  expect([...document.querySelectorAll('h1, h2')].map((heading) => heading.textContent)).toEqual([
    'Kids Dance',
    'Ready when you are.',
  ]);
  expect(document.body.textContent).toContain('Ages 6 to 12');
  expect(document.querySelector('img')).toBeNull();
});
