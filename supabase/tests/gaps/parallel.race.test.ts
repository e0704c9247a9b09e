import { crowd, ok, sql } from '../support';

it('runs statements side by side, which is what makes the other races real', async () => {
  const backends = await Promise.all(
    Array.from({ length: 5 }, () => sql('select pg_backend_pid() as pid, pg_sleep(0.2)::text')),
  );
  expect(new Set(backends.map(([{ pid }]) => pid)).size).toBeGreaterThan(1);
});

it('keeps each caller to their own identity across pooled connections', async () => {
  const people = await crowd(40);
  const seen = await Promise.all(people.map(({ client }) => ok(client.rpc('my_access'))));
  expect(seen.map(({ id }) => id)).toEqual(people.map(({ id }) => id));
});
