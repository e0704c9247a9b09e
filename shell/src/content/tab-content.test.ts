import { sampleContent } from '@pulso/shared/testing';
import { additionFor, commonPart } from './portions';
import { TabContent } from './tab-content';

/** A site's files at one revision. */
function edition(revision, releases = 'r1') {
  const content = { ...sampleContent, revision };
  const [common, whole] = [`/common.${revision}`, { en: `/en.${revision}`, es: `/es.${revision}` }];
  return {
    '/content-index.json': {
      whole,
      releases,
      pages: {
        '/about': [common],
        '/menu': [common, '/drinks'],
        '/contact': [common],
        '/staff': [whole.en],
        '/404': [common],
      },
    },
    [whole.en]: content,
    [whole.es]: { ...content, isSpanish: true },
    [common]: commonPart(content),
    '/drinks': additionFor(content, [{ drinks: content.drinks }]),
  };
}

function openTab(boot = { address: '/about', ownContent: ['/common.1'] }) {
  const site = edition(1);
  globalThis.fetch = jest.fn(async (url) => ({ ok: url in site, json: async () => site[url] }));
  const contents = new TabContent({
    content: site['/content-index.json'].whole,
    remotes: { menu: { release: 'r1' } },
    ...boot,
  });
  return { contents, site, fetched: () => fetch.mock.calls.map(([url]) => url) };
}

it('fetches only its own files for the first page, and only what a later page adds', async () => {
  const { contents, fetched } = openTab();
  const about = await contents.load('/about');
  expect([about.drinks, fetched()]).toEqual([[], ['/common.1']]);
  expect(contents.held('/menu')).toBeUndefined();
  expect((await contents.load('/menu')).drinks).toEqual(sampleContent.drinks);
  expect(contents.held('/contact')).toBe(about);
  expect(fetched()).toEqual(['/common.1', '/content-index.json', '/drinks']);
});

it('serves every page from all of the content once one has needed it', async () => {
  const { contents, fetched } = openTab();
  const whole = await contents.load('/staff');
  expect(whole.coaches).toEqual(sampleContent.coaches);
  expect(contents.held('/menu')).toBe(whole);
  expect((await contents.load('/es/menu')).isSpanish).toBe(true);
  expect(fetched()).toEqual(['/content-index.json', '/en.1', '/es.1']);
});

it('gives an address that has no page what the not-found page has', async () => {
  const { contents } = openTab();
  expect(await contents.load('/no-such-page')).toBe(await contents.load('/about'));
});

it.each([
  ['newer content', ({ contents, site }) => Object.assign(site, edition(2)) && contents.renew('/about')],
  ['all of the content', ({ contents }) => contents.complete('/menu')],
])('lets no slow reply take the place of %s', async (_, overtake) => {
  const tab = openTab();
  await tab.contents.renew('/about');
  let answer;
  fetch.mockReturnValueOnce(new Promise((resolve) => (answer = resolve)));
  const slow = tab.contents.load('/menu');
  await overtake(tab);
  answer({ ok: true, json: async () => tab.site['/common.1'] });
  expect(await slow).toBe(await tab.contents.load('/menu'));
});

it('needs no index on a page that was published with all of the content', async () => {
  const { contents, fetched } = openTab({});
  expect(await contents.load('/about')).toBe(contents.held('/menu'));
  expect(fetched()).toEqual(['/en.1']);
});

it('keeps the same content until a newer one is live', async () => {
  const { contents, site } = openTab();
  const first = await contents.load('/about');
  await contents.renew('/about');
  expect(await contents.load('/about')).toBe(first);
  Object.assign(site, edition(2));
  await contents.renew('/about');
  expect((await contents.load('/menu')).revision).toBe(2);
});

it("does not take a newer release's word for what this tab's pages use", async () => {
  const { contents, site } = openTab();
  Object.assign(site, edition(1, 'r2'));
  expect((await contents.load('/contact')).drinks).toEqual(sampleContent.drinks);
});

it.each([
  ['the index', 0],
  ['a file', 1],
])('asks again after %s has failed', async (_, answered) => {
  const { contents, site } = openTab();
  if (answered) fetch.mockResolvedValueOnce({ ok: true, json: async () => site['/content-index.json'] });
  fetch.mockRejectedValueOnce(new TypeError('Failed to fetch'));
  await expect(contents.load('/menu')).rejects.toThrow('Failed to fetch');
  expect((await contents.load('/menu')).drinks).toEqual(sampleContent.drinks);
});

it("keeps a page's own content when all of it cannot be had", async () => {
  const { contents, site } = openTab();
  const own = await contents.load('/about');
  delete site['/en.1'];
  await expect(contents.complete('/about')).rejects.toThrow();
  expect(contents.held('/about')).toBe(own);
});

it('keeps all of the content that it has until the newer has come', async () => {
  const { contents, site } = openTab({});
  const first = await contents.load('/staff');
  Object.assign(site, edition(2));
  delete site['/en.2'];
  await expect(contents.renew('/staff')).rejects.toThrow();
  expect(contents.held('/menu')).toBe(first);
});
