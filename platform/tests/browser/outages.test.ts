import { readFileSync } from 'node:fs';
import { follow, heading, markDocument, newTab, open, shown, site } from '../support/browser';
import { eventually } from '../support/eventually';
import { whenSaved } from '../support/saved';

const menuFiles = '**/remotes/mfe-menu/**';
const script = (body) => (route) => route.fulfill({ contentType: 'text/javascript', body });
const faults = {
  'answers 503': (route) => route.fulfill({ status: 503, body: 'Busy' }),
  hangs: () => {},
  'sends a broken script': script('this is not ) JavaScript'),
};

it.each(Object.keys(faults))('keeps the other pages when a remote %s, and offers a retry that works', async (fault) => {
  const tab = await newTab();
  await tab.route(menuFiles, faults[fault]);
  await open(tab, '/es/about');
  const isSameDocument = await markDocument(tab);
  await follow(tab, '/es/menu');
  await tab.getByRole('button', { name: 'Intentar de nuevo' }).waitFor();
  await follow(tab, '/es/coaches');
  await tab.getByText('Marisol Vega').first().waitFor();
  await follow(tab, '/es/menu');
  await tab.getByRole('button', { name: 'Intentar de nuevo' }).waitFor();
  await tab.unroute(menuFiles);
  await tab.getByRole('button', { name: 'Intentar de nuevo' }).click();
  await follow(tab, '#cheesecake');
  expect(await shown(tab.getByRole('dialog'))).toBe(true);
  expect(await isSameDocument()).toBe(true);
});

const pressRetry = (tab) => tab.getByRole('button', { name: 'Try again' }).click();

/** The button goes as the retry starts. The published HTML, with its links, is replaced only when it has worked. */
async function recover(tab) {
  const published = await tab.waitForSelector('main [data-area]');
  await pressRetry(tab);
  await tab.waitForFunction((area) => !area.isConnected, published);
  await tab.getByRole('button', { name: 'Try again' }).waitFor({ state: 'detached' });
}

const scopes = {
  'every script': menuFiles,
  "the page's scripts": /\/remotes\/mfe-menu\/\w+\/(?!remote)/,
};

describe.each(Object.keys(scopes))('when the fault is in %s', (scope) => {
  it.each(Object.keys(faults))('recovers at the first press on a page loaded while its remote %s', async (fault) => {
    const tab = await newTab();
    let isDown = true;
    // The route stays, so that what hangs goes on hanging.
    await tab.route(scopes[scope], (route) => (isDown ? faults[fault](route) : route.continue()));
    await tab.goto('/menu', { waitUntil: 'domcontentloaded' });
    await tab.getByRole('button', { name: 'Try again' }).waitFor();
    const isSameDocument = await markDocument(tab);
    isDown = false;
    await recover(tab);
    await follow(tab, '#cheesecake');
    expect([await shown(tab.getByRole('dialog')), await isSameDocument()]).toEqual([true, true]);
  });
});

it('replaces a broken script that the service worker saved', async () => {
  const tab = await newTab();
  await tab.route(menuFiles, faults['sends a broken script']);
  await open(tab, '/about');
  await whenSaved(tab);
  await tab.unroute(menuFiles);
  await open(tab, '/menu');
  await recover(tab);
  await follow(tab, '#cheesecake');
  await tab.getByRole('dialog').waitFor();
  await tab.reload();
  expect(await shown(tab.getByRole('dialog'))).toBe(true);
});

it('keeps what was typed into a published page, through a retry that fails and one that works', async () => {
  const tab = await newTab();
  const files = '**/remotes/mfe-marketing/**';
  await tab.route(files, faults['answers 503']);
  await open(tab, '/consent');
  const [address, box] = [tab.locator('#give-form [name=email]'), tab.locator('#give-form [name=agrees_email]')];
  await address.fill('ana@example.com');
  await box.check();
  const isSameDocument = await markDocument(tab);
  await Promise.all([tab.waitForResponse('/remotes.json'), pressRetry(tab)]);
  expect(await address.inputValue()).toBe('ana@example.com');
  await tab.unroute(files);
  await pressRetry(tab);
  await tab.locator('#give-form button[type=submit]:enabled').waitFor();
  expect([await address.inputValue(), await box.isChecked(), await isSameDocument()]).toEqual([
    'ana@example.com',
    true,
    true,
  ]);
});

it('keeps the whole home page, featured drinks included, without mfe-menu', async () => {
  const tab = await newTab();
  await tab.route(menuFiles, faults['answers 503']);
  await open(tab, '/');
  await tab.getByRole('button', { name: 'Try again' }).waitFor();
  expect(await tab.getByRole('main').textContent()).toContain('Power Banana');
  expect(tab.errors.filter((error) => error.includes('Minified React error'))).toEqual([]);
  const isSameDocument = await markDocument(tab);
  await follow(tab, '/about');
  await tab.waitForURL('/about');
  expect(await isSameDocument()).toBe(true);
});

it("keeps a page's published HTML when its own remote is down", async () => {
  const tab = await newTab();
  await tab.route(menuFiles, faults['answers 503']);
  await open(tab, '/menu');
  await tab.getByRole('button', { name: 'Try again' }).waitFor();
  expect(await tab.getByRole('main').textContent()).toContain('$7.95');
});

it('holds a page that throws inside its own area', async () => {
  const tab = await newTab();
  const remote = `{ contractVersion: '1.0', fragments: {}, translations: async () => ({}), Provider: ({ children }) => children,
    routes: [{ path: '/menu', head: () => ({ title: 'Menu' }), load: async () => ({ default() { if (!window.isMended) throw new Error('Broken'); return 'Mended'; } }) }] }`;
  await tab.route(menuFiles, script(`var mfe_menu = { init() {}, get: async () => () => ({ default: ${remote} }) };`));
  await open(tab, '/about');
  await follow(tab, '/menu');
  await tab.getByRole('button', { name: 'Try again' }).waitFor();
  expect(await tab.getByRole('contentinfo').isVisible()).toBe(true);
  await tab.evaluate(() => (window.isMended = true));
  await tab.getByRole('button', { name: 'Try again' }).click();
  expect(await shown(tab.getByText('Mended'))).toBe(true);
});

it("shows the challenge's own message while its code loads, and fires preload-error if that fails", async () => {
  const tab = await newTab();
  await open(tab, '/class-schedule');
  await whenSaved(tab, '/class-schedule');
  await tab.evaluate(() => addEventListener('preload-error', ({ payload }) => (window.failure = payload.name)));
  const held = [];
  const message = 'Loading your challenge experience...';
  // Its words come beside its code, and only the code is held back.
  await tab.route('**/remotes/mfe-booking/**', async (route) => {
    const script = await (await fetch(route.request().url())).text();
    if (script.includes(message)) await route.continue();
    else held.push(route);
  });
  await follow(tab, '/challenge');
  await tab.getByText(message).waitFor();
  await eventually(() => held.length > 0);
  await Promise.all(held.map((route) => route.abort()));
  await tab.getByRole('button', { name: 'Try again' }).waitFor();
  expect(await tab.evaluate(() => window.failure)).toBe('ChunkLoadError');
});

it('says so where the backend is needed and down, and recovers by itself', async () => {
  const { email, password } = JSON.parse(readFileSync(`${site.dataDir}/demo-accounts.json`, 'utf8')).find(
    ({ role }) => role === 'manager',
  );
  const tab = await newTab();
  await open(tab, '/account/sign-in?next=/media');
  await tab.getByRole('textbox', { name: /^Email/ }).fill(email);
  await tab.locator('input[type=password]').fill(password);
  await tab.getByRole('button', { name: 'Sign in', exact: true }).click();
  await tab.waitForURL('/media');
  await tab.route('**/v1/**', (route) => route.abort());
  await open(tab, '/menu#cheesecake');
  await tab.getByRole('dialog').waitFor();
  await open(tab, '/media');
  await tab.getByText("We can't reach the server").waitFor();
  await tab.unroute('**/v1/**');
  await tab.getByRole('tab').first().waitFor();
  expect(await heading(tab)).toBe('Media Manager');
});
