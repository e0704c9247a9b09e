import { backend, ok, PASSWORD, person, sql } from '@pulso/backend/testing';
import { createClient } from '@supabase/supabase-js';
import WebSocket from 'ws';
import { createEnvironment } from './environment';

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
  const { session, queries } = createEnvironment(async () => client);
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

it('reads everything again when a role is taken away', async () => {
  const { id, session, queries } = await openTab('manager');
  await sql("delete from public.user_roles where user_id = $1 and role = 'manager'", [id]);
  expect((await session.refresh()).person.roles).toEqual(['customer']);
  expect(queries.getQueryState(['private']).isInvalidated).toBe(true);
});
