import { backend, person } from '@pulso/backend/testing';
import { createEnvironment } from '../providers/environment';
import { call } from './call';
import { visitorCaller } from './visitor';

const config = async () => ({ supabaseUrl: backend.url, supabaseKey: backend.publishableKey });
const failureOf = (caller, ...what) => call(caller, ...what).catch(({ code, facts }) => ({ code, facts }));

afterEach(() => jest.restoreAllMocks());

it('reads for a visitor without opening the Supabase client', async () => {
  const open = jest.fn();
  const { caller } = createEnvironment(open, config);
  const { client } = await person();
  expect(await call(await caller(), 'content_revision')).toEqual(await call(client, 'content_revision'));
  expect(open).not.toHaveBeenCalled();
});

it('reads as the person who is signed in', async () => {
  const { id, client } = await person();
  const { caller, session } = createEnvironment(async () => client, config);
  await session.refresh();
  expect(await call(await caller(), 'my_access')).toMatchObject({ id });
});

it('is refused in the same words as the client', async () => {
  const { client } = await person();
  const unreadable = ['withdraw_consent', { email: 'nobody' }];
  const refusal = await failureOf(client, ...unreadable);
  expect(refusal.code).toMatch(/^[a-z_]+$/);
  expect(await failureOf(visitorCaller(config), ...unreadable)).toEqual(refusal);
  expect(await failureOf(visitorCaller(config), 'time_pending')).toMatchObject({ code: 'not_allowed' });
});

it.each([
  ['no answer', () => Promise.reject(new TypeError('Failed to fetch')), 'unreachable'],
  ["a gateway's page", async () => new Response('<h1>Bad gateway</h1>', { status: 502 }), 'unreachable'],
  ["a wifi's sign-in page", async () => new Response('<h1>Welcome</h1>'), 'unknown'],
])('takes %s for no refusal', async (_, answer, code) => {
  jest.spyOn(globalThis, 'fetch').mockImplementationOnce(answer);
  expect(await failureOf(visitorCaller(config), 'content_revision')).toMatchObject({ code });
});

it("asks again for the backend's address after failing to get it", async () => {
  const caller = visitorCaller(jest.fn(config).mockRejectedValueOnce(new Error('Offline')));
  expect(await failureOf(caller, 'content_revision')).toMatchObject({ code: 'unreachable' });
  await call(caller, 'content_revision');
});
