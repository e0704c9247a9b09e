import { follow, markDocument, newTab, open, phone, desktop, whenReady } from '../support/browser';

const scrolled = (tab) => tab.evaluate(() => Math.round(scrollY));
const where = (tab) => tab.evaluate(() => [location.pathname, document.documentElement.lang]);
const inLanguage = (tab, language) => tab.waitForSelector(`html[lang=${language}]`, { state: 'attached' });

it.each([
  ['phone', phone],
  ['desktop', desktop],
])('returns to the same place on a %s after a featured drink, the full menu, Back and close', async (_, viewport) => {
  const tab = await newTab({ viewport, reducedMotion: 'reduce' });
  await open(tab, '/');
  await follow(tab, '#power-banana');
  await tab.getByRole('dialog').waitFor();
  const place = await scrolled(tab);
  expect(place).toBeGreaterThan(500);
  await tab.getByRole('dialog').getByRole('link', { name: 'View Full Menu' }).click();
  await tab.waitForFunction(() => document.title.startsWith('Menu') && scrollY === 0);
  await tab.goBack();
  await tab.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await tab.waitForFunction(() => !document.querySelector('dialog') && document.activeElement.hash === '#power-banana');
  await tab.waitForTimeout(300);
  expect(await scrolled(tab)).toBe(place);
});

describe.each([
  ['Spanish to English', 'es-MX', ['/es/about', '/es/menu'], 'English', ['/about', 'en']],
  ['English to Spanish', 'en-US', ['/about', '/menu'], 'Español', ['/es/about', 'es']],
])('after a switch from %s', (_, locale, [first, second], name, expected) => {
  async function switchAndGoBack(tab) {
    await tab.getByRole('banner').getByRole('link', { name }).click();
    await inLanguage(tab, expected[1]);
    await tab.evaluate(() => history.back());
    await tab.waitForURL(expected[0]);
    await whenReady(tab);
  }

  it('stays in the new language on Back', async () => {
    const tab = await newTab({ locale });
    await open(tab, first);
    const isSameDocument = await markDocument(tab);
    await follow(tab, second);
    await switchAndGoBack(tab);
    expect([await where(tab), await isSameDocument()]).toEqual([expected, true]);
  });

  it('does so too when Back loads another document', async () => {
    const tab = await newTab({ locale });
    for (const address of [first, second]) await open(tab, address);
    await switchAndGoBack(tab);
    expect(await where(tab)).toEqual(expected);
  });
});

it('leaves a Spanish link in Spanish on Back, for an English browser that never switched', async () => {
  const tab = await newTab();
  for (const address of ['/es/about', '/es/menu']) await open(tab, address);
  await tab.goBack();
  await whenReady(tab);
  expect(await where(tab)).toEqual(['/es/about', 'es']);
});
