import { ownerOf } from '../compose/owner';
import { checkRoutes } from './route-clashes';

const directory = {
  home: { prefixes: ['/', '/coaches'] },
  staff: { prefixes: ['/staff'] },
  till: { prefixes: ['/staff/pos'] },
};
const check =
  (...paths) =>
  () =>
    checkRoutes(directory, { staff: { routes: paths.map((path) => ({ path })) } });

it.each([
  ['/', 'home'],
  ['/coaches/marisol', 'home'],
  ['/staff/clock', 'staff'],
  ['/staff/pos/refunds', 'till'],
  ['/staffroom', undefined],
])('gives %s to %s', (path, owner) => {
  expect(ownerOf(directory, path)).toBe(owner);
});

it.each([
  ['/zumba', 'own'],
  ['/', 'home'],
  ['/staff', 'staff'],
  ['/zumba/more', undefined],
])('gives %s to %s when a remote takes the rest', (path, owner) => {
  expect(ownerOf({ own: { prefixes: ['/*'] }, ...directory }, path)).toBe(owner);
});

it('accepts a new page under an existing prefix', () => {
  expect(check('/staff', '/staff/new-page')).not.toThrow();
});

it.each([
  [['/staff/pos'], 'belongs to till'],
  [['/staff/clock', '/staff/clock'], 'both claim /staff/clock'],
  [['/elsewhere'], 'under none of the prefixes'],
  [['/es/staff'], 'belongs to the shell'],
  [['/staff/:id'], 'needs `paths`'],
])('refuses the routes %j', (paths, reason) => {
  expect(check(...paths)).toThrow(reason);
});
