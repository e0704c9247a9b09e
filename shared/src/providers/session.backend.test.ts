import { backend, ok, PASSWORD, person, sql } from '@pulso/backend/testing';
import { createClient } from '@supabase/supabase-js';
import WebSocket from 'ws';
import { call } from '../backend/call';
import { createEnvironment } from './environment';
import { queriesOf } from './query-provider';

const caches = [];
// A cache's timers would keep the run alive for ten minutes.
afterAll(() => caches.forEach((queries) => queries.clear()));

/** A tab in which someone is signed in and has something private cached. Requests under `tab.failing` get a 500. */
async function openTab(...roles) {
  const { id, email, client: otherDevice } = await person(...roles);
  const tab = { id, otherDevice, failing: undefined };
  const send = async (url, options) =>
    tab.failing && String(url).includes(tab.failing)
      ? Response.json({ code: 'XX000', message: 'Out of order' }, { status: 500 })
      : fetch(url, options);
  const client = createClient(backend.url, backend.publishableKey, {
    auth: { persistSession: false, autoRefreshToken: false },
    realtime: { transport: WebSocket },
    global: { fetch: send },
  });
  await ok(client.auth.signInWithPassword({ email, password: PASSWORD }));
  const environment = createEnvironment(async () => client);
  const [session, queries] = [environment.session, queriesOf(environment)];
  caches.push(queries);
  await session.refresh();
  queries.setQueryData(['private'], 'payroll');
  return Object.assign(tab, { client, session, queries });
}

it('forgets everything cached on signing out', async () => {
  const { session, queries } = await openTab();
  await session.signOut();
  expect(session.current()).toEqual({ status: 'visitor' });
  expect(queries.getQueryData(['private'])).toBeUndefined();
});

it('drops a session that another device ended, so public requests work again', async () => {
  const { session, queries, client, otherDevice } = await openTab();
  await ok(otherDevice.auth.signOut({ scope: 'global' }));
  expect(await session.refresh()).toEqual({ status: 'visitor' });
  expect(queries.getQueryData(['private'])).toBeUndefined();
  expect((await ok(client.auth.getSession())).session).toBeNull();
  await ok(client.rpc('content_revision'));
});

it.each(['/rest/v1/', '/v1/'])('keeps the person signed in while %s is failing', async (path) => {
  const tab = await openTab();
  tab.failing = path;
  expect(await tab.session.refresh()).toMatchObject({ status: 'signed-in', person: { id: tab.id } });
  expect(tab.queries.getQueryData(['private'])).toBe('payroll');
  tab.failing = undefined;
  await tab.session.signOut();
});

const demote = (id) => sql("delete from public.user_roles where user_id = $1 and role = 'manager'", [id]);

it('drops everything that was read when a role is taken away', async () => {
  const { id, session, queries } = await openTab('manager');
  await demote(id);
  expect((await session.refresh()).person.roles).toEqual(['customer']);
  expect(queries.getQueryData(['private'])).toBeUndefined();
});

it('reads everything again, and keeps it meanwhile, when a role is given', async () => {
  const { id, session, queries } = await openTab();
  await sql("insert into public.user_roles (user_id, role) values ($1, 'coach')", [id]);
  await session.refresh();
  expect(queries.getQueryState(['private'])).toMatchObject({ data: 'payroll', isInvalidated: true });
});

it.each([
  ['read', (queries, ask) => queries.fetchQuery({ queryKey: ['pending'], queryFn: ask })],
  ['write', (queries, ask) => queries.getMutationCache().build(queries, { mutationFn: ask, gcTime: 0 }).execute()],
])('asks who the person is after a refused %s', async (_, send) => {
  const { id, client, session, queries } = await openTab('manager');
  await demote(id);
  const dropped = new Promise((resolve) =>
    queries.getQueryCache().subscribe(() => queries.getQueryData(['private']) || resolve()),
  );
  await expect(send(queries, () => call(client, 'time_pending'))).rejects.toMatchObject({ code: 'not_allowed' });
  await dropped;
  expect(session.current().person.roles).toEqual(['customer']);
});

it("drops a read's earlier answer when it is refused, though the person's roles stand", async () => {
  const { client, queries } = await openTab();
  await queries.prefetchQuery({ queryKey: ['private'], queryFn: () => call(client, 'time_pending'), staleTime: 0 });
  expect(queries.getQueryState(['private'])).toMatchObject({ data: undefined, error: { code: 'not_allowed' } });
});
