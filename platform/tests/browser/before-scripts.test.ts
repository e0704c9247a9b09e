import { follow, markDocument, newTab, open, phone, whenReady } from '../support/browser';

it('has working links, mobile menu and language switch with no scripts at all', async () => {
  const tab = await newTab({ javaScriptEnabled: false, viewport: phone });
  await tab.goto('/');
  await tab.getByLabel('Site navigation').click();
  await tab.getByRole('banner').getByRole('link', { name: 'Menu', exact: true }).click();
  await tab.getByRole('link', { name: 'Español' }).click();
  await tab.waitForURL('/es/menu');
  expect(await tab.getByRole('main').textContent()).toContain('Power Banana');
});

it.each([
  ['/index.html', '/'],
  ['/menu.html', '/menu'],
  ['/es/menu/index.html', '/es/menu'],
])('keeps the page that a static host serves as %s, and moves it to %s', async (file, address) => {
  const tab = await newTab();
  await tab.route(file, async (route) => route.fulfill({ response: await tab.request.get(address) }));
  await open(tab, file);
  expect([new URL(tab.url()).pathname, tab.errors]).toEqual([address, []]);
});

it('lets a Spanish reader choose English before the scripts arrive, and does not send them back', async () => {
  const tab = await newTab({ locale: 'es-MX' });
  await tab.route('**/*.js', (route) => route.abort());
  await tab.goto('/es/menu');
  await tab.getByRole('link', { name: 'English' }).click();
  await tab.waitForURL('/menu');
  expect(await tab.getAttribute('html', 'lang')).toBe('en');
});

it.each([
  ['es-MX', null, '/es/menu', 'es'],
  ['es-MX', '<img src=x onerror=alert(1)>', '/es/menu', 'es'],
  ['en-US', 'klingon', '/menu', 'en'],
  ['fr-FR', null, '/menu', 'en'],
  ['es-MX', 'en', '/menu', 'en'],
  ['en-US', 'es', '/es/menu', 'es'],
])('takes a %s browser that has stored %s to %s, keeping query and hash', async (locale, stored, address, language) => {
  const tab = await newTab({ locale });
  await tab.addInitScript(
    (value) => value && !sessionStorage.seeded && (sessionStorage.seeded = localStorage.language = value),
    stored,
  );
  await tab.goto('/menu?from=flyer#cheesecake', { waitUntil: 'commit' });
  await tab.waitForURL(`${address}?from=flyer#cheesecake`);
  await whenReady(tab);
  expect(await tab.evaluate(() => [document.documentElement.lang, localStorage.language])).toEqual([
    language,
    language,
  ]);
});

it("fetches the next page's remote on hover, and goes there with no blank frame", async () => {
  const tab = await newTab();
  await open(tab, '/about');
  expect(tab.requested.filter((url) => url.includes('mfe-menu'))).toEqual([]);
  const { preloads } = JSON.parse(/id="boot">(.+?)<\/script>/.exec(await (await tab.request.get('/menu')).text())[1]);
  const needed = preloads.filter((script) => script.includes('mfe-menu'));
  expect(needed).toContainEqual(expect.stringContaining('remoteEntry'));
  await tab.getByRole('banner').getByRole('link', { name: 'Menu', exact: true }).hover();
  await tab.waitForFunction(
    (scripts) => scripts.every((script) => performance.getEntriesByName(location.origin + script).length > 0),
    needed,
  );
  const isSameDocument = await markDocument(tab);
  await tab.evaluate(() => {
    const main = document.querySelector('main');
    window.textLengths = [];
    new MutationObserver(() => window.textLengths.push(main.textContent.length)).observe(main, {
      childList: true,
      subtree: true,
    });
  });
  await follow(tab, '/menu');
  await tab.getByText('Cheesecake').first().waitFor();
  expect(await isSameDocument()).toBe(true);
  const lengths = await tab.evaluate(() => window.textLengths);
  expect([lengths.length > 0, lengths.filter((length) => length <= 500)]).toEqual([true, []]);
});
