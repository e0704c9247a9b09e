import { follow, heading, markDocument, newTab, open, shown, site } from '../support/browser';

const contentFiles = /\/(assets\/content\.\w+|content-index)\.json$/;

/** The text of all the content that a tab has fetched. */
async function contentOf(tab) {
  const urls = [...new Set(tab.requested.filter((url) => url.includes('/assets/content.')))];
  return (await Promise.all(urls.map(async (url) => (await fetch(url)).text()))).join();
}

it.each(['/privacy-policy', '/account/sign-in', '/no-such-page'])(
  'fetches no drink or coach for %s',
  async (address) => {
    const tab = await newTab();
    await open(tab, address);
    const content = await contentOf(tab);
    expect(content).toContain('"business"');
    expect(content).not.toMatch(/cheesecake|Marisol/);
  },
);

it('fetches what each page adds as the visitor moves, in one document and through a change of language', async () => {
  const tab = await newTab();
  await open(tab, '/privacy-policy');
  const isSameDocument = await markDocument(tab);
  await follow(tab, '/our-coaches');
  await follow(tab, '/coaches/marisol');
  await tab.getByRole('heading', { level: 1, name: 'Marisol Vega' }).waitFor();
  await tab.locator('a[data-language=es]:visible').first().click();
  await tab.getByRole('heading', { name: 'Especialidades' }).waitFor();
  await tab.goBack();
  await tab.locator('a[href="/es/coaches/andre"]').waitFor();
  expect(await contentOf(tab)).not.toContain('cheesecake');
  expect([await isSameDocument(), tab.errors]).toEqual([true, []]);
});

it("says when the next page's content does not come, and shows the page at a retry", async () => {
  // As on a first visit, before the worker has started.
  const tab = await newTab({ serviceWorkers: 'block' });
  await open(tab, '/privacy-policy');
  const isSameDocument = await markDocument(tab);
  await tab.route(contentFiles, (route) => route.abort());
  await follow(tab, '/menu');
  await tab.getByRole('button', { name: 'Try again' }).waitFor();
  await tab.unroute(contentFiles);
  // As after a rollback to a shell that publishes none.
  await tab.route('/content-index.json', (route) => route.fulfill({ status: 404 }));
  await tab.getByRole('button', { name: 'Try again' }).click();
  expect([await shown(tab.getByRole('link', { name: 'Cheesecake' })), await isSameDocument()]).toEqual([true, true]);
});

it('stays on the page that the visitor chose last when an earlier one is slow', async () => {
  const { pages } = await (await fetch(`${site.url}/content-index.json`)).json();
  const drinks = pages['/menu'][1];
  const tab = await newTab({ serviceWorkers: 'block' });
  await open(tab, '/privacy-policy');
  const held = new Promise((resolve) => tab.route(drinks, resolve));
  await follow(tab, '/menu');
  await tab.getByRole('status').getByText('Loading').first().waitFor();
  await follow(tab, '/our-coaches');
  await tab.getByText('Marisol Vega').first().waitFor();
  const coaches = await heading(tab);
  await Promise.all([
    tab.waitForEvent('requestfinished', (request) => request.url().endsWith(drinks)),
    (await held).continue(),
  ]);
  await tab.evaluate(() => new Promise(requestAnimationFrame));
  expect([await heading(tab), await shown(tab.getByText('Marisol Vega'))]).toEqual([coaches, true]);
});

it.each([
  ['/menu/', 'Cheesecake'],
  ['/coaches/marisol/', 'Marisol Vega'],
])('gives %s its own content on a host that answers it with the not-found page', async (address, words) => {
  const tab = await newTab({ serviceWorkers: 'block' });
  const body = await (await fetch(`${site.url}/no-such-page`)).text();
  await tab.route(address, (route) => route.fulfill({ status: 404, contentType: 'text/html', body }));
  await open(tab, address);
  expect(await shown(tab.getByText(words))).toBe(true);
});
