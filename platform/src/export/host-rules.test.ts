import { hostRules } from './host-rules';

it('redirects for good only where the owner cannot change the address back', () => {
  const contentOf = (path, other) => ({
    programs: [{ path, otherPaths: [other] }],
    pages: [{ path: '/events', otherPaths: ['/news'] }],
  });
  const { _redirects } = hostRules({
    headers: {},
    content: { en: contentOf('/dance', '/baile'), es: contentOf('/baile', '/dance') },
    redirects: { '/our-coaches': '/coaches', '/baile': '/dance', '/es/dance': '/es/baile', '/news': '/events' },
  });
  expect(_redirects.split('\n').filter((rule) => /30\d$/.test(rule))).toEqual([
    '/our-coaches /coaches 301',
    '/baile /dance 302',
    '/es/dance /es/baile 302',
    '/news /events 302',
  ]);
});
