import { follow, markDocument, newTab, open, shown, site } from '../support/browser';

async function preloadsOf(address) {
  const html = await (await fetch(site.url + address)).text();
  return JSON.parse(/id="boot">(.+?)<\/script>/.exec(html)[1]).preloads.map((path) => site.url + path);
}

async function holding(words, urls) {
  const texts = await Promise.all(urls.map(async (url) => (await fetch(url)).text()));
  return urls.filter((_, index) => texts[index].includes(words));
}

const scriptsOf = (tab) => [...new Set(tab.requested.filter((url) => url.endsWith('.js')))];
const withReactQuery = (urls) => holding('refetchOnReconnect', urls);

it.each(['/', '/es/menu', '/about', '/hiit'])('loads no react-query for %s, which makes no query', async (address) => {
  const tab = await newTab();
  await open(tab, address);
  expect(await withReactQuery(scriptsOf(tab))).toEqual([]);
});

it.each(['/', '/es/contact', '/consent'])('lists every script that %s starts with', async (address) => {
  const tab = await newTab();
  await open(tab, address);
  const listed = await preloadsOf(address);
  expect(scriptsOf(tab).filter((url) => !listed.includes(url))).toEqual([expect.stringMatching(/shell\.js$/)]);
});

it("fetches only a page's own words, and the next page's with that page", async () => {
  const tab = await newTab();
  await open(tab, '/consent');
  const [ownWords] = await holding('marketing emails', scriptsOf(tab));
  expect([ownWords && true, (await preloadsOf('/')).includes(ownWords)]).toEqual([true, false]);
  await follow(tab, '/contact');
  await tab.locator('textarea').waitFor();
  expect(await tab.getByRole('main').textContent()).not.toContain('form.heading');
});

it('takes in react-query without remounting anything, and offers a retry when it fails to come', async () => {
  const tab = await newTab({ serviceWorkers: 'block' });
  const [library] = await withReactQuery(await preloadsOf('/contact'));
  await tab.route(`${library}*`, (route) => route.abort());
  await open(tab, '/about');
  const isSameDocument = await markDocument(tab);
  const footer = await tab.waitForSelector('footer');
  await follow(tab, '/contact');
  await tab.getByRole('button', { name: 'Try again' }).waitFor();
  await tab.unroute(`${library}*`);
  await tab.getByRole('button', { name: 'Try again' }).click();
  expect(await shown(tab.locator('main button[type=submit]:enabled'))).toBe(true);
  expect([await isSameDocument(), await footer.evaluate((node) => node.isConnected)]).toEqual([true, true]);
});
