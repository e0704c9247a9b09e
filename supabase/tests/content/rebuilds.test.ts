import { crowd, ok, sql } from '../support';

const DAY = 24 * 60;
const at = (minute) => new Date(Date.UTC(2030, 0, 1, 0, minute)).toISOString();
const one = async (expression, ...parameters) => (await sql(`select ${expression} as value`, parameters))[0].value;
const revision = () => one('public.content_revision()::int');
const edit = () => sql('update public.business set name = name where only_row');
const run = (minute, shown = null) => one('private.claim_rebuild($1, $2)', at(minute), shown);
const report = (minute) => one('private.static_host_report($1)', at(minute));
const allow = (builds) => sql('update private.static_host set builds_a_month = $1 where only_row', [builds]);

/** Runs the job at each minute from one to another, and gives those in which it asked for a build. */
async function buildsBetween(from, to) {
  const rows = await sql(
    `select minute from generate_series($2::int, $3::int) minute
     where private.claim_rebuild($1::timestamptz + minute * interval '1 minute', null)`,
    [at(0), from, to],
  );
  return rows.map(({ minute }) => minute);
}

beforeEach(async () => {
  await sql(`insert into private.static_host (site_url, project_url, builds_a_month)
    values ('https://www.example.com', 'https://project.example.com', 100)`);
  await run(-100, await revision());
});
afterEach(() => sql('select private.leave_static_host()'));

it('builds nothing while the site shows the latest revision', async () => {
  expect(await buildsBetween(0, 60)).toEqual([]);
});

it('builds once, five minutes after the last of several edits', async () => {
  for (const minute of [0, 3, 6]) {
    await edit();
    expect(await buildsBetween(minute, minute + 2)).toEqual([]);
  }
  expect(await buildsBetween(9, 14)).toEqual([11]);
  await run(15, await revision());
  expect(await buildsBetween(16, 200)).toEqual([]);
  expect(await report(200)).toEqual({
    siteUrl: 'https://www.example.com',
    publishedRevision: await revision(),
    wantedRevision: await revision(),
    attempts: 0,
    gaveUp: false,
    isPaused: false,
    buildsThisMonth: 1,
    buildsAMonth: 100,
  });
});

it('builds about every half hour while the editing never stops', async () => {
  const builds = [];
  for (let minute = 0; minute < 70; minute += 2) {
    await edit();
    if (await run(minute)) builds.push(minute);
  }
  expect(builds).toEqual([30, 62]);
});

it('asks once when run twice in the same minute', async () => {
  await edit();
  expect([await run(0), await run(5), await run(5)]).toEqual([false, true, false]);
});

it('tries again with growing pauses, gives up, and starts over at the next edit', async () => {
  await edit();
  expect(await buildsBetween(0, 229)).toEqual([5, 20, 50, 110]);
  expect([(await report(229)).gaveUp, await report(230)]).toMatchObject([false, { attempts: 4, gaveUp: true }]);
  expect(await buildsBetween(230, 600)).toEqual([]);
  await edit();
  expect((await report(600)).gaveUp).toBe(false);
  expect(await buildsBetween(601, 610)).toEqual([606]);
});

it('is not content with a build that missed the last edit', async () => {
  await edit();
  const built = await revision();
  expect(await buildsBetween(0, 6)).toEqual([5]);
  await edit();
  await run(7, built);
  expect(await buildsBetween(8, 20)).toEqual([12]);
});

it('rebuilds when a restore has taken the revision back', async () => {
  await edit();
  await run(0, await revision());
  await sql('update private.content_revision set revision = revision - 1 where only_row');
  expect(await buildsBetween(1, 10)).toEqual([6]);
});

it('counts retries against the allowance, and goes on when a build is 31 days old', async () => {
  await allow(2);
  await edit();
  expect(await buildsBetween(0, 300)).toEqual([5, 20]);
  expect(await report(300)).toMatchObject({ buildsThisMonth: 2, gaveUp: false });
  expect(await buildsBetween(31 * DAY, 31 * DAY + 19)).toEqual([31 * DAY + 5]);
});

describe('as days pass', () => {
  /** Runs the job every six hours, beside a site whose every build shows. Gives the day of each build. */
  async function buildDays(days, isEditedOn = () => false) {
    const built = [];
    for (let minute = 0; minute < days * DAY; minute += 360) {
      if (isEditedOn(minute / DAY)) await edit();
      if (!(await run(minute)) && !(await run(minute + 5))) continue;
      built.push(minute / DAY);
      await run(minute + 10, await revision());
    }
    return built;
  }

  it('renews the timetable six days after the last build', async () => {
    expect((await buildDays(15, (day) => day === 8)).map(Math.floor)).toEqual([6, 8, 14]);
  });

  it('keeps a week ahead, within the allowance, however much is edited', async () => {
    await allow(15);
    const built = await buildDays(45, (day) => day < 4 || day > 33);
    expect(Math.max(...[...built.slice(1), 45].map((day, index) => day - built[index]))).toBeLessThan(7);
    expect(Math.max(...built.map((from) => built.filter((day) => day >= from && day < from + 31).length))).toBe(15);
  });

  it('reports edits as paused while the builds that are left are kept for renewals', async () => {
    await allow(6);
    await buildDays(1, () => true);
    expect(await report(DAY)).toMatchObject({ isPaused: true, buildsThisMonth: 1 });
  });

  it('tries again six days after giving up', async () => {
    await edit();
    expect(await buildsBetween(0, 240)).toEqual([5, 20, 50, 110]);
    expect(await buildsBetween(6 * DAY + 100, 6 * DAY + 120)).toEqual([6 * DAY + 115]);
  });

  it('leaves an allowance that is too small for renewals to edits', async () => {
    await allow(5);
    expect(await buildsBetween(7 * DAY, 7 * DAY + 10)).toEqual([]);
  });

  it('renews nothing while a provider takes the bookings', async () => {
    await sql("update public.booking_provider set host = 'https://book.example.com' where true");
    try {
      await run(0, await revision());
      expect(await buildsBetween(7 * DAY, 7 * DAY + 10)).toEqual([]);
    } finally {
      await sql('update public.booking_provider set host = null where true');
    }
  });
});

it('looks at the site every minute while it waits, seldom when it is stuck, and never when it is live', async () => {
  const looksAt = (minute) =>
    one('(select private.is_time_to_look(host, $1) from private.static_host host)', at(minute));
  const looks = async (...minutes) => Promise.all(minutes.map(looksAt));
  expect(await looks(0, 1)).toEqual([false, false]);
  await edit();
  expect(await looks(0, 1)).toEqual([true, true]);
  await buildsBetween(0, 240);
  expect(await looks(240, 241)).toEqual([true, false]);
});

it.each([
  ['{"revision": 12}', 12],
  ['<!doctype html>', null],
  ['{"revision": "soon"}', null],
  ['{"revision": 1e99}', null],
  ['[]', null],
])('reads the answer %s as revision %s', async (answer, shown) => {
  expect(await one('private.revision_in($1)::int', answer)).toBe(shown);
});

it('tells a manager why the editor is waiting', async () => {
  const [manager] = await crowd(1, 'manager');
  const outlook = () => ok(manager.client.rpc('rebuild_outlook'));
  await edit();
  expect(await outlook()).toEqual({ gaveUp: false, pausedUntil: null });
  await sql(`select private.claim_rebuild(now() - minutes * interval '1 minute', null)
    from generate_series(300, 0, -5) minutes`);
  expect(await outlook()).toEqual({ gaveUp: true, pausedUntil: null });
  await allow(1);
  await edit();
  expect(await outlook()).toEqual({ gaveUp: false, pausedUntil: expect.any(String) });
  await sql('select private.leave_static_host()');
  expect([await outlook(), await report(0), await run(0)]).toEqual([null, null, false]);
});
