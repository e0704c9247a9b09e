import { randomUUID } from 'node:crypto';
import { ok, sql } from '../support';
import { codeOf } from '../support/sign-in';
import { clockIn, startedHoursAgo, worker } from './shifts';

const shiftsOf = ({ client }) => ok(client.from('shifts').select('*, shift_breaks(*)').order('started_at'));

it("stamps a shift with the server's time and keeps the rate of that moment", async () => {
  const barista = await worker('barista', 1625);
  const shift_id = await clockIn(barista);
  await sql("update public.user_roles set hourly_rate_cents = 9000 where user_id = $1 and role = 'barista'", [
    barista.id,
  ]);
  const { now, shift } = await ok(barista.client.rpc('my_clock'));
  expect(shift).toMatchObject({ id: shift_id, rateCents: 1625, endedAt: null, isForgotten: false });
  expect(Math.abs(Date.parse(now) - Date.parse(shift.startedAt))).toBeLessThan(30_000);
  await ok(barista.client.rpc('clock_out', { shift_id }));
  expect((await ok(barista.client.rpc('my_clock'))).shift).toBeNull();
});

it('takes a repeated punch as the same punch, even after the shift has ended', async () => {
  const barista = await worker();
  const [shift_id, break_id] = [randomUUID(), randomUUID()];
  const punches = [
    ['clock_in', { shift_id, as_role: 'barista' }],
    ['start_break', { shift_id, break_id, kind: 'meal' }],
    ['end_break', { break_id }],
    ['clock_out', { shift_id }],
  ];
  for (const punch of punches.flatMap((each) => [each, each])) await ok(barista.client.rpc(...punch));
  const once = await shiftsOf(barista);
  for (const punch of punches) await ok(barista.client.rpc(...punch));
  expect(await shiftsOf(barista)).toEqual(once);
  expect(once.map(({ shift_breaks }) => shift_breaks.length)).toEqual([1]);
});

it('refuses a second shift or break from another tab, and ends a break with its shift', async () => {
  const barista = await worker();
  const shift_id = await clockIn(barista);
  const startBreak = () => barista.client.rpc('start_break', { shift_id, break_id: randomUUID(), kind: 'rest' });
  await expect(clockIn(barista)).rejects.toThrow('already_clocked_in');
  await ok(startBreak());
  expect(await codeOf(startBreak())).toBe('already_on_break');
  await ok(barista.client.rpc('clock_out', { shift_id }));
  expect(await codeOf(startBreak())).toBe('not_clocked_in');
  const [shift] = await shiftsOf(barista);
  expect(Date.parse(shift.shift_breaks[0].ended_at)).toBe(Date.parse(shift.ended_at));
});

it("refuses a role that the person does not hold, and a punch on someone else's shift", async () => {
  const [barista, other] = [await worker(), await worker()];
  await expect(clockIn(barista, 'coach')).rejects.toThrow('role_not_held');
  const shift_id = await clockIn(other);
  expect(await codeOf(barista.client.rpc('clock_out', { shift_id }))).toBe('not_clocked_in');
  await ok(other.client.rpc('clock_out', { shift_id }));
});

it('counts the running shift in the week of the person who is working it', async () => {
  const barista = await worker('barista', 2000);
  const shift_id = await clockIn(barista);
  await startedHoursAgo(shift_id, 3);
  const thisWeek = await ok(barista.client.rpc('my_timesheet'));
  const lastWeek = await ok(barista.client.rpc('my_timesheet', { day: thisWeek.earlierDay }));
  const weeks = [thisWeek, lastWeek].flatMap(({ timecard }) => timecard?.weeks ?? []);
  expect(weeks.reduce((sum, week) => sum + week.grossCents, 0) / 100).toBeCloseTo(60, 0);
  await ok(barista.client.rpc('clock_out', { shift_id }));
});

it('flags a forgotten clock-out, guesses no end, and lets the person work again', async () => {
  const [barista, manager] = [await worker(), await worker('manager')];
  const before = await ok(manager.client.rpc('time_pending'));
  const shift_id = await clockIn(barista);
  await startedHoursAgo(shift_id, 17);
  expect((await ok(manager.client.rpc('time_pending'))).forgotten).toBe(before.forgotten + 1);
  expect(await codeOf(barista.client.rpc('clock_out', { shift_id }))).toBe('clock_out_missed');
  expect((await ok(barista.client.rpc('my_timesheet'))).timecard.weeks).toEqual([]);

  await ok(barista.client.rpc('report_missed_clock_out', { shift_id, note: 'I left at 5' }));
  await clockIn(barista);
  const unended = (await ok(manager.client.rpc('unended_shifts'))).filter(({ userId }) => userId === barista.id);
  expect(unended).toMatchObject([{ isForgotten: true, endedAt: null, note: 'I left at 5' }, { isForgotten: false }]);
});

it('flags the shift of someone who is deactivated while at work', async () => {
  const barista = await worker();
  const id = await clockIn(barista);
  await sql('update public.profiles set deactivated_at = now() where id = $1', [barista.id]);
  expect(await sql('select missed_clock_out, ended_at from public.shifts where id = $1', [id])).toEqual([
    { missed_clock_out: true, ended_at: null },
  ]);
});
