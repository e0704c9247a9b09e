import { follow, markDocument, newTab, open, shown, site, whenReady } from '../support/browser';
import { keepChoices } from '../support/keep-choices';
import { edit, pulso, retitleMenu } from '../support/project-copy';
import { relayTo } from '../support/relay';
import { whenSaved, workerText } from '../support/saved';

jest.setTimeout(300_000);

const NEW_TITLE = 'A newer menu';

async function run(...words) {
  const { code, stderr } = await pulso(site, ...words);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
}

async function deployNewMenu(...flags) {
  const putBack = retitleMenu(site.root, NEW_TITLE);
  await run('deploy', 'mfe-menu', ...flags).finally(putBack);
}

let restoreChoices;
beforeEach(() => (restoreChoices = keepChoices(site.dataDir)));
afterEach(() => restoreChoices());

const titled = (tab, words) => tab.waitForFunction((part) => document.title.includes(part), words);

it('lets a tab keep browsing through a deploy and a rollback, with no reload', async () => {
  const before = await newTab();
  await open(before, '/about');
  const isSameDocument = await markDocument(before);
  await deployNewMenu();
  const putBack = edit(site.root, 'mfe-booking/src/challenge/locales/en.json', (json) =>
    JSON.stringify({ ...JSON.parse(json), title: 'A newer challenge' }),
  );
  await run('deploy', 'mfe-booking').finally(putBack);

  await follow(before, '/challenge');
  await titled(before, '21');
  await follow(before, '/menu');
  await before.getByText('Cheesecake').first().waitFor();
  await titled(before, 'Menu |');

  const during = await newTab();
  await open(during, '/about');
  await run('rollback', 'mfe-menu');
  await follow(during, '/menu');
  await titled(during, NEW_TITLE);
  await open(during, '/menu');
  expect(await during.title()).toMatch(/^Menu /);
  expect([await isSameDocument(), before.errors, during.errors]).toEqual([true, [], []]);
});

it('moves a route between two remotes and back, each in one switch, under open tabs', async () => {
  const tabAt = async (path) => {
    const tab = await newTab();
    await open(tab, path);
    return Object.assign(tab, { isSameDocument: await markDocument(tab) });
  };
  const before = await tabAt('/about');
  const putBacks = [
    edit(site.root, 'mfe-marketing/package.json', (json) => json.replace('"/privacy-policy",', '')),
    edit(site.root, 'mfe-marketing/src/remote.ts', (source) =>
      source.replace(', routes,', ", routes: routes.filter(({ path }) => path !== '/privacy-policy'),"),
    ),
    edit(site.root, 'mfe-menu/package.json', (json) => json.replace('"/menu"', '"/menu", "/privacy-policy"')),
    edit(site.root, 'mfe-menu/src/remote.ts', (source) =>
      source.replace(', routes,', ", routes: [...routes, { ...routes[0], path: '/privacy-policy' }],"),
    ),
  ];
  try {
    expect((await pulso(site, 'deploy', 'mfe-menu')).stderr).toContain('both claim /privacy-policy');
    expect((await pulso(site, 'deploy', 'mfe-marketing')).stdout).toContain('No longer on the site: /privacy-policy.');
    await run('rollback', 'mfe-marketing');
    await run('deploy', 'mfe-menu', 'mfe-marketing');
  } finally {
    for (const putBack of putBacks) putBack();
  }
  await follow(before, '/privacy-policy');
  await titled(before, 'Privacy Policy');

  const during = await tabAt('/about');
  expect((await pulso(site, 'rollback', 'mfe-marketing')).stderr).toContain('both claim /privacy-policy');
  await run('rollback', 'mfe-marketing', 'mfe-menu');
  await follow(during, '/privacy-policy');
  await titled(during, 'Menu |');

  const after = await tabAt('/privacy-policy');
  await titled(after, 'Privacy Policy');
  for (const tab of [before, during, after]) expect([await tab.isSameDocument(), tab.errors]).toEqual([true, []]);
});

it('runs a remote from another origin', async () => {
  const elsewhere = await relayTo(site.url);
  try {
    await deployNewMenu('--origin', elsewhere.url);
    const tab = await newTab();
    await open(tab, '/menu#cheesecake');
    await tab.getByRole('dialog').waitFor();
    expect(new Set(tab.requested.filter((url) => url.includes('mfe-menu')).map((url) => new URL(url).origin))).toEqual(
      new Set([elsewhere.url]),
    );
    expect(tab.errors).toEqual([]);
  } finally {
    elsewhere.close();
  }
});

it('gives a returning visitor the current page after a deploy, from the same service worker', async () => {
  const tab = await newTab();
  await open(tab, '/menu');
  await whenSaved(tab, '/menu');
  const worker = await workerText();
  await deployNewMenu();
  await open(tab, '/menu');
  expect([await tab.title(), await workerText()]).toEqual([expect.stringContaining(NEW_TITLE), worker]);
  const missing = await tab.evaluate(() =>
    fetch('/remotes/mfe-menu/gone/page.js').then((reply) => [reply.status, reply.headers.get('content-type')]),
  );
  expect(missing).toEqual([404, expect.not.stringContaining('html')]);
});

it('answers Try again with one full load when a rebuild has taken the scripts away', async () => {
  const { 'mfe-menu': before } = await (await fetch(`${site.url}/remotes.json`)).json();
  const tab = await newTab();
  await tab.route(`**/${before.release}/**`, (route) => route.fulfill({ status: 404, body: 'Not found' }));
  await open(tab, '/about');
  await deployNewMenu();
  let loads = 0;
  tab.on('load', () => loads++);
  await follow(tab, '/menu');
  await tab.getByRole('button', { name: 'Try again' }).click();
  await titled(tab, NEW_TITLE);
  await whenReady(tab);
  await follow(tab, '#cheesecake');
  expect([await shown(tab.getByRole('dialog')), loads]).toEqual([true, 1]);
});
