import { crowd, sql } from '../support';
import { codeOf } from '../support/sign-in';
import { asOnlyLeaders } from './alone';

const demote = (by, other) => by.client.rpc('set_roles', { person: other.id, rates: {}, seen: { admin: null } });
const deactivate = (by, other) => by.client.rpc('set_active', { person: other.id, is_active: false });
const leave = (by) => by.client.rpc('close_my_account', { email: by.email });

it.each([
  ['demote each other', demote, demote],
  ['deactivate each other', deactivate, deactivate],
  ['demote and deactivate each other', demote, deactivate],
  ['are removed as one deactivates the other and closes their own account', deactivate, (_other, by) => leave(by)],
])('leaves one admin when the last two %s at once', async (_name, first, second) => {
  for (let round = 0; round < 5; round++) {
    const [a, b] = await crowd(2, 'admin');
    await asOnlyLeaders([a, b], async () => {
      const refusals = (await Promise.all([first(a, b), second(b, a)].map(codeOf))).filter(Boolean);
      expect([['42501'], ['last_admin']]).toContainEqual(refusals);
      expect(
        await sql(
          "select id from public.profiles join public.user_roles on user_id = id where role = 'admin' and deactivated_at is null",
        ),
      ).toHaveLength(1);
    });
  }
});
