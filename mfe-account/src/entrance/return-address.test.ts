import fc from 'fast-check';
import { destinationOf, returnAddress } from './return-address';

it.each([
  'https://elsewhere.example/staff',
  '//elsewhere.example',
  '/\\elsewhere.example',
  '/\t/elsewhere.example',
  '/.//elsewhere.example',
  '/es//elsewhere.example',
  'javascript:alert(1)',
  '//',
  '/account/sign-in?next=/staff',
  '',
])('drops the return address %j', (next) => {
  expect(returnAddress(next)).toBeUndefined();
});

it('keeps the query and hash of a page here, and leaves the language to the router', () => {
  expect(returnAddress('/es/media?q=pi%C3%B1a#top')).toBe('/media?q=pi%C3%B1a#top');
});

it('never leads off this site', () => {
  const pieces = fc.array(fc.constantFrom('/', '\\', '.', '..', 'es', '\t', '%2f', '@', ':', 'elsewhere.example'));
  const site = 'https://cafe.example';
  fc.assert(
    fc.property(pieces, (parts) => new URL(returnAddress(`/${parts.join('')}`) ?? '/', site).origin === site),
    { seed: 5, numRuns: 1000 },
  );
});

it.each([
  [{ roles: ['customer'] }, undefined, '/account'],
  [{ roles: ['customer', 'coach'] }, undefined, '/staff'],
  [{ roles: ['customer', 'coach'] }, '/media', '/media'],
  [{ roles: [], pending: 'onboarding' }, '/media', '/account/welcome?next=%2Fmedia'],
  [{ roles: [], pending: 'second-step' }, '/media', '/account/sign-in?next=%2Fmedia'],
  [{ roles: [], pending: 'deactivated' }, '/menu', '/account'],
  [undefined, undefined, '/account/sign-in'],
])('sends %j, on the way to %s, to %s', (person, next, destination) => {
  expect(destinationOf(person, next)).toBe(destination);
});
