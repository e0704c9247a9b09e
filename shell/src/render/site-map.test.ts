import { SiteMap } from './site-map';

const directory = { home: { prefixes: ['/', '/*'] }, menu: { prefixes: ['/menu'] } };
const load = () => {};
const own = { path: '/:address', load, paths: ({ paths }) => paths, moves: ({ moves }) => moves };
const remotes = {
  home: { routes: [{ path: '/', load }, { path: '/team', redirectTo: '/' }, own] },
  menu: { routes: [{ path: '/menu', load }] },
};
const content = {
  en: { paths: ['/events'], moves: { '/eventos': '/events', '/news': '/events' } },
  es: { paths: ['/eventos'], moves: { '/events': '/eventos', '/news': '/eventos' } },
};
const map = new SiteMap(directory, remotes, content);

it('gives a page its own address in each language', () => {
  expect(map.pagesIn('es').map(({ path }) => path)).toEqual(['/', '/eventos', '/menu']);
  expect(map.addressesOf('/events')).toEqual({ en: '/events', es: '/es/eventos' });
  expect(map.addressesOf('/eventos')).toEqual({ en: '/events', es: '/es/eventos' });
  expect(map.addressesOf('/')).toEqual({ en: '/', es: '/es' });
});

it('leads former addresses to the present one', () => {
  expect(map.redirectsIn('es')).toEqual({ '/team': '/', '/events': '/eventos', '/news': '/eventos' });
});

it.each([
  [['/menu'], 'home and menu both claim /menu'],
  [['/yoga', '/yoga'], 'home and home both claim /yoga'],
])('refuses the chosen addresses %j', (paths, reason) => {
  expect(() => new SiteMap(directory, remotes, { en: { paths } }).pagesIn('en')).toThrow(reason);
});
