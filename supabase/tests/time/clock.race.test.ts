import { randomUUID } from 'node:crypto';
import { ok, sql } from '../support';
import { codeOf } from '../support/sign-in';
import { addShift, clockIn, worker } from './shifts';

const atOnce = (count, send) => Promise.all(Array.from({ length: count }, (_, n) => codeOf(send(n))));
const shiftCount = async ({ id }) => (await sql('select from public.shifts where user_id = $1', [id])).length;

it('opens one shift when twenty tabs clock in at once', async () => {
  const barista = await worker();
  const answers = await atOnce(20, () =>
    barista.client.rpc('clock_in', { shift_id: randomUUID(), as_role: 'barista' }),
  );
  expect(answers.filter(Boolean)).toEqual(Array(19).fill('already_clocked_in'));
  expect(await shiftCount(barista)).toBe(1);
});

it('answers twenty copies of one clock-in with the same shift', async () => {
  const [barista, shift_id] = [await worker(), randomUUID()];
  const answers = await atOnce(20, () => barista.client.rpc('clock_in', { shift_id, as_role: 'barista' }));
  expect(answers.filter(Boolean)).toEqual([]);
  expect(await shiftCount(barista)).toBe(1);
});

it('leaves no break running when breaks race a clock-out', async () => {
  const barista = await worker();
  const shift_id = await clockIn(barista);
  await atOnce(10, (n) =>
    n === 5
      ? barista.client.rpc('clock_out', { shift_id })
      : barista.client.rpc('start_break', { shift_id, break_id: randomUUID(), kind: 'meal' }),
  );
  expect(await sql('select id from public.shift_breaks where shift_id = $1 and ended_at is null', [shift_id])).toEqual(
    [],
  );
});

it('lets through either an approval or a correction that races it, never both', async () => {
  const [barista, manager] = [await worker(), await worker('manager')];
  for (const day of ['2020-01-07', '2020-01-14', '2020-01-21', '2020-01-28']) {
    const shift_id = await addShift(barista, `${day} 09:00`, `${day} 17:00`);
    const { fingerprint } = await ok(manager.client.rpc('timesheet', { day }));
    const answers = await atOnce(2, (n) =>
      n === 0
        ? manager.client.rpc('approve_period', { day, weeks: 1, fingerprint })
        : manager.client.rpc('remove_shift', {
            correction_id: randomUUID(),
            shift_id,
            seen_version: 1,
            reason: 'Twice',
          }),
    );
    expect([
      [undefined, 'period_locked'],
      ['timesheet_changed', undefined],
    ]).toContainEqual(answers);
  }
});

it('accepts one of several overlapping requests for time off', async () => {
  const barista = await worker();
  const day = new Date(Date.now() + 30 * 86_400_000).toISOString().slice(0, 10);
  const answers = await atOnce(10, () =>
    barista.client.rpc('request_time_off', { request_id: randomUUID(), first_day: day, last_day: day, reason: 'Trip' }),
  );
  expect(answers.filter(Boolean)).toEqual(Array(9).fill('time_off_overlaps'));
});
