import { schedulePurge } from '../../local/purge-timer';
import { backend, crowd, sql } from '../support';

const HOUR_MS = 3_600_000;

afterEach(() => jest.useRealTimers());

it('purges soon after a start and then hourly, until it is stopped', async () => {
  const [{ id }] = await crowd(1);
  await sql("update public.profiles set deactivated_at = now(), closed_at = now() - interval '91 days' where id = $1", [
    id,
  ]);
  const send = jest.fn((request) => fetch(request));
  jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask', 'setImmediate'] });
  const stop = schedulePurge({ fetch: send, keys: backend, siteUrl: backend.url });
  jest.advanceTimersByTime(60_000);
  await send.mock.results[0].value;
  expect(await sql('select from auth.users where id = $1', [id])).toEqual([]);
  jest.advanceTimersByTime(HOUR_MS);
  await stop();
  jest.advanceTimersByTime(HOUR_MS);
  expect(send).toHaveBeenCalledTimes(2);
});
