import { randomUUID } from 'node:crypto';
import { source as axeSource } from 'axe-core';
import { desktop, markDocument, newTab, open, shown, site, whenReady } from '../support/browser';
import { demoPerson } from '../support/demo-person';
import { eventually } from '../support/eventually';
import { layoutFaults } from '../support/layout-faults';
import { whenSaved } from '../support/saved';

/** What Safari leaves of an iPhone's screen. */
const iPhone = { width: 390, height: 664 };
const OFFER = /seats? left|waitlist/;

const textOf = async (path) => (await fetch(site.url + path)).text();
const plus = (day, count) => new Date(Date.parse(day) + count * 86_400_000).toISOString().slice(0, 10);

/** The page as it is published now, with its content. */
async function publishedCopy() {
  const html = await textOf('/class-schedule');
  const boot = JSON.parse(/id="boot">(.+?)<\/script>/.exec(html)[1]);
  const files = await Promise.all(boot.ownContent.map(async (path) => [path, await textOf(path)]));
  const { timetable, coaches: everyone } = JSON.parse(await textOf(boot.content.en));
  const coaches = everyone.filter(({ id }) => timetable.classes.some(({ coach }) => coach?.id === id));
  const after = (now) => timetable.classes.filter((held) => !held.isCancelled && Date.parse(held.startsAt) > now);
  return { html, boot, files, coaches, after, ...timetable };
}

let copy;
beforeEach(async () => (copy = await publishedCopy()));

/** A tab whose clock stands still, and whose scripts wait for `letThrough`. */
async function earlyTab(address, { viewport = iPhone, now = copy.boot.renderedAt } = {}) {
  const tab = await newTab({ viewport, serviceWorkers: 'block' });
  await tab.clock.setFixedTime(now);
  await tab.addInitScript(() => {
    window.shifts = [];
    new PerformanceObserver((list) => window.shifts.push(...list.getEntries().map(({ value }) => value))).observe({
      type: 'layout-shift',
    });
  });
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await tab.route('**/*.js', (route) => held.then(() => route.continue()));
  await tab.goto(address, { waitUntil: 'domcontentloaded' });
  await tab.evaluate(() => Promise.all([...document.fonts].map((face) => face.status === 'loading' && face.loaded)));
  const letThrough = () => (release(), whenReady(tab));
  return Object.assign(tab, { letThrough });
}

const cards = (tab) => tab.locator('[data-class]:visible');
const idsIn = (tab) => cards(tab).evaluateAll((found) => found.map(({ dataset }) => dataset.class));
const whenLive = (tab) => tab.locator('[data-class]', { hasText: OFFER }).first().waitFor({ state: 'attached' });

/** Each control, heading and class that shows, and where. */
const layoutOf = (tab) =>
  tab.locator('main :is(h1, h2, h3, a, button, input, select):visible').evaluateAll((found) =>
    found.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const state = [element.checked, element.value, element.disabled, element.getAttribute('aria-pressed')];
      return [element.dataset.class ?? element.innerText, ...state, x + scrollX, y + scrollY, width, height].join();
    }),
  );

it('shows the classes with scripts off, lets a phone switch days, and offers no seat', async () => {
  const tab = await newTab({ javaScriptEnabled: false, viewport: iPhone });
  await tab.goto('/class-schedule');
  const { day } = copy.classes.at(-1);
  await tab.locator(`input[value="${day}"]`).check();
  expect(await cards(tab).count()).toBe(copy.classes.filter((held) => held.day === day).length);
  const words = await tab.locator('main').innerText();
  expect(words).toContain('turn on JavaScript or call us');
  expect(words).not.toMatch(/seats? left|Today|Loading/);
});

describe.each([
  ['phone', iPhone],
  ['desktop', desktop],
])('on a %s', (_name, viewport) => {
  it.each([0, 1, 3])(
    'shows today in a copy %i days old, and moves nothing when scripts and seats come',
    async (age) => {
      const started = copy.classes.find(({ day }) => day >= plus(copy.from, age));
      const now = age ? Date.parse(started.startsAt) + 60_000 : copy.boot.renderedAt;
      const tab = await earlyTab('/class-schedule', { viewport, now });
      const today = age ? started.day : copy.from;
      const [next] = copy.after(now);
      if (viewport === iPhone) {
        const first = cards(tab).and(tab.locator(':not([data-standing=cancelled])')).first();
        const { y, height } = await first.boundingBox();
        expect([await first.getAttribute('data-class'), y + height <= iPhone.height]).toEqual([next.id, true]);
      } else {
        const week = copy.classes.filter(({ day }) => day >= today && day <= plus(today, 6));
        expect(await idsIn(tab)).toEqual(week.map(({ id }) => id));
        expect(await tab.locator('main h3:visible').first().innerText()).toMatch(/^Today/);
      }
      expect((await cards(tab).allInnerTexts()).join()).not.toMatch(OFFER);

      const before = await layoutOf(tab);
      const card = await tab.locator(`[data-class="${next.id}"]`).elementHandle();
      await tab.letThrough();
      await whenLive(tab);
      expect(await layoutOf(tab)).toEqual(before);
      expect(await card.evaluate(({ isConnected }) => isConnected)).toBe(true);
      expect(await tab.evaluate(() => window.shifts.reduce((sum, shift) => sum + shift, 0))).toBeLessThan(0.02);
      expect(tab.errors).toEqual([]);
    },
  );
});

it('shows nothing of a copy whose days have passed, and waits for live classes', async () => {
  const tab = await earlyTab('/class-schedule', { viewport: desktop, now: copy.boot.renderedAt + 20 * 86_400_000 });
  expect(await idsIn(tab)).toEqual([]);
  await tab.letThrough();
  expect(await shown(cards(tab))).toBe(true);
  expect(tab.errors).toEqual([]);
});

it('shows a device whose clock is days slow what it shows any other', async () => {
  const right = await layoutOf(await earlyTab('/class-schedule'));
  const tab = await earlyTab('/class-schedule', { now: copy.boot.renderedAt - 3 * 86_400_000 });
  expect(await layoutOf(tab)).toEqual(right);
  await tab.letThrough();
  await whenLive(tab);
  expect([await layoutOf(tab), tab.errors]).toEqual([right, []]);
});

it.each([
  ['a day', () => `/class-schedule?day=${plus(copy.from, 4)}`],
  ['a week and a program', () => `/es/class-schedule?from=${plus(copy.from, 7)}&program=hiit`],
  ['a coach', () => `/class-schedule?coach=${copy.coaches[0].slug}`],
  ["a coach's hand-off", () => `/studio#/class-schedule/r/1964?trainer=${copy.coaches[1].trainerId}`],
  ['nonsense', () => '/class-schedule?from=2999-02-31&day=soon&program=%22%5D'],
])('shows %s from the address before scripts, just as they will', async (_name, address) => {
  const tab = await earlyTab(address());
  const before = await layoutOf(tab);
  await tab.letThrough();
  await tab.locator('[data-standing=open]').first().waitFor({ state: 'attached' });
  expect([await layoutOf(tab), tab.errors]).toEqual([before, []]);
});

it("keeps the address's program on a phone's screen, though it is the last in the row", async () => {
  const tab = await earlyTab('/class-schedule');
  const last = await tab.locator('[data-filter]').last().getAttribute('data-filter');
  await tab.goto(`/class-schedule?program=${last}`, { waitUntil: 'domcontentloaded' });
  const { x, width } = await tab.getByRole('button', { pressed: true }).boundingBox();
  expect(x + width).toBeLessThanOrEqual(iPhone.width);
});

describe('a tap before scripts', () => {
  it('on a class is answered at once, opens it later, and is undone by Back', async () => {
    const tab = await earlyTab('/class-schedule');
    const isSameDocument = await markDocument(tab);
    const name = await cards(tab).first().locator('strong').innerText();
    await cards(tab).first().click();
    expect(await tab.getByText('One moment…').isVisible()).toBe(true);
    await tab.letThrough();
    await tab.getByRole('dialog', { name }).getByRole('button', { name: 'Close' }).click();
    await tab.waitForURL('/class-schedule');
    await tab.goForward();
    expect([await shown(tab.getByRole('dialog', { name })), await isSameDocument()]).toEqual([true, true]);
  });

  it('on a class gives way to a later one on next week', async () => {
    const tab = await earlyTab('/class-schedule');
    await cards(tab).first().click();
    await tab.getByRole('button', { name: 'Next week' }).click();
    expect(await tab.getByText('One moment…').isVisible()).toBe(false);
    expect(new URL(tab.url()).search).toBe(`?from=${plus(copy.from, 7)}`);
  });

  it('on next week, a filter and a day takes effect at once, and stays', async () => {
    const tab = await earlyTab('/class-schedule');
    const wanted = copy.classes.findLast((held) => held.program === 'hiit' && held.coach);
    const { slug } = copy.coaches.find(({ id }) => id === wanted.coach.id);
    await tab.getByRole('button', { name: 'Next week' }).click();
    await tab.locator('[data-filter=hiit]').click();
    await tab.getByRole('combobox', { name: 'Coach' }).selectOption(slug);
    await tab.locator(`input[value="${wanted.day}"]`).check();
    expect(await idsIn(tab)).toContain(wanted.id);
    const before = await layoutOf(tab);
    await tab.letThrough();
    await whenLive(tab);
    expect([await layoutOf(tab), tab.errors]).toEqual([before, []]);
    expect(new URL(tab.url()).search).toBe(`?from=${plus(copy.from, 7)}&program=hiit&coach=${slug}&day=${wanted.day}`);
  });

  it('on the appointments tab leads there with no second load, and twice is one step', async () => {
    const tab = await earlyTab('/class-schedule');
    const isSameDocument = await markDocument(tab);
    await tab.getByRole('link', { name: 'One on one' }).dblclick();
    expect([await idsIn(tab), await tab.getByText('Loading…').isVisible()]).toEqual([[], true]);
    await tab.letThrough();
    expect([await shown(tab.getByText('Choose your coach')), await isSameDocument()]).toEqual([true, true]);
    await tab.goBack();
    expect(await shown(cards(tab))).toBe(true);
  });
});

/** Adds a class with no coach, and waits until `copy` has it. */
async function publishClass(name_en) {
  const { call } = await demoPerson(site, 'manager');
  const [id, room_id] = [randomUUID(), randomUUID()];
  await call('save_room', { room_id, name_en: 'Yard', name_es: 'Patio' });
  const day = plus(copy.from, 2);
  const details = { name_en, program: 'hiit', room_id, capacity: 5, day, start_time: '15:00', minutes: 30 };
  await call('add_class', { new_id: id, details, is_weekly: false });
  const within = ({ classes }) => classes.find((held) => held.id === id);
  await eventually(async () => within((copy = await publishedCopy())));
  return { id, within, cancel: () => call('cancel_class', { class_id: id }) };
}

it("publishes a class's name as text, and keeps a class with no coach from a coach whom the copy lacks", async () => {
  const name = `</script><b>"Tom" & 'Ann'</b>`;
  const { id } = await publishClass(name);
  const tab = await earlyTab('/class-schedule?coach=newcomer', { viewport: desktop });
  expect(await idsIn(tab)).toEqual([]);
  await tab.letThrough();
  expect([await tab.locator(`[data-class="${id}"] strong`).innerText(), tab.errors]).toEqual([name, []]);
});

it('never offers a class that was canceled after the copy was published', async () => {
  const { id, within, cancel } = await publishClass('Yard Sprint');
  await cancel();
  await eventually(async () => within(await publishedCopy())?.isCancelled !== false);

  const tab = await newTab({ serviceWorkers: 'block' });
  await tab.route('/class-schedule', (route) => route.fulfill({ contentType: 'text/html', body: copy.html }));
  for (const [path, body] of copy.files) await tab.route(path, (route) => route.fulfill({ body }));
  let answer;
  const held = new Promise((resolve) => (answer = resolve));
  await tab.route('**/rpc/class_schedule*', (route) => held.then(() => route.continue()));
  await open(tab, '/class-schedule');
  await tab.locator(`[data-class="${id}"]`).click();
  const dialog = tab.getByRole('dialog', { name: 'Yard Sprint' });
  expect(await dialog.innerText()).not.toMatch(/book|left/i);
  answer();
  await dialog.getByText('This class has been canceled.').waitFor();
  expect(await dialog.innerText()).not.toMatch(/book|left/i);
});

it("keeps a member's booking readable once its class has started", async () => {
  const [{ id, within, cancel }, member] = [await publishClass('Yard Stretch'), await demoPerson(site, 'customer')];
  await member.call('book_class', { class_id: id, accepts_waiver: true });
  const tab = await newTab({ serviceWorkers: 'block', reducedMotion: 'reduce' });
  await tab.clock.setFixedTime(Date.parse(within(copy).endsAt));
  await tab.addInitScript(axeSource);
  await tab.addInitScript(
    ([key, session]) => localStorage.setItem(key, session),
    // By this tab's clock the token would have run out.
    [
      `sb-${new URL(site.url).hostname.split('.')[0]}-auth-token`,
      JSON.stringify({ ...member.session, expires_at: 2 ** 32 }),
    ],
  );
  await open(tab, '/class-schedule');
  await tab.locator(`[data-class="${id}"]`).getByText('Booked').waitFor();
  expect(await layoutFaults(tab)).toEqual([]);
  await cancel();
});

it('keeps the timetable while the backend is down, and retries without moving anything', async () => {
  const tab = await earlyTab('/class-schedule');
  await tab.route('**/v1/**', (route) => route.abort());
  const before = await layoutOf(tab);
  await tab.letThrough();
  const note = tab.getByText(/This is the timetable as of/);
  await note.waitFor();
  expect((await layoutOf(tab)).filter((line) => !line.startsWith('Try again'))).toEqual(before);
  expect((await cards(tab).allInnerTexts()).join()).not.toMatch(OFFER);
  await tab.unroute('**/v1/**');
  // It may recover by itself first, and take the button away.
  await tab.locator('main').evaluate((main) => main.querySelector('[role=status] button')?.click());
  await note.waitFor({ state: 'detached' });
  await whenLive(tab);
  expect(await layoutOf(tab)).toEqual(before);
});

it('shows the saved timetable offline, and says how old it is', async () => {
  const tab = await newTab();
  await open(tab, '/class-schedule');
  await whenSaved(tab, '/class-schedule');
  await tab.context().setOffline(true);
  await tab.route('**/*', (route) => route.abort());
  await open(tab, '/class-schedule');
  await tab.getByText(/This is the timetable as of/).waitFor();
  expect(await cards(tab).count()).toBeGreaterThan(0);
  expect((await cards(tab).allInnerTexts()).join()).not.toMatch(OFFER);
});

it('gives a visitor the seats and a class with no Supabase client', async () => {
  const tab = await newTab();
  await open(tab, '/class-schedule');
  await tab.locator('[data-standing=open]').last().click();
  await tab.getByRole('link', { name: 'Sign in to book' }).waitFor();
  const scripts = tab.requested.filter((url) => url.endsWith('.js')).map((url) => textOf(new URL(url).pathname));
  expect((await Promise.all(scripts)).some((text) => text.includes('GoTrueClient'))).toBe(false);
});

it.each([
  ['/', 'Book a class'],
  ['/es', 'Reserva tu clase'],
])("offers booking on a phone's first screen at %s", async (address, name) => {
  const tab = await newTab({ viewport: iPhone });
  await open(tab, address);
  const { y, height } = await tab.getByRole('main').getByRole('link', { name }).first().boundingBox();
  expect(y + height).toBeLessThanOrEqual(iPhone.height);
});
