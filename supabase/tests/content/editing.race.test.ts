import { randomUUID } from 'node:crypto';
import { crowd, newEmail, ok, sql, visitor } from '../support';

it('takes exactly one of twenty saves made at once from one version', async () => {
  const managers = await crowd(20, 'manager');
  const key = randomUUID();
  const save = ({ client }, version, values) =>
    client.rpc('save_content', { kind: 'impact_figures', edits: [{ key, version, values }] });
  await ok(save(managers[0], null, { amount: 100, label_en: 'visits' }));
  const replies = await Promise.all(managers.map((manager, amount) => save(manager, 1, { amount })));
  const refusals = replies.map(({ error }) => error?.message);
  expect(refusals.filter((refusal) => refusal === 'edit_conflict')).toHaveLength(19);
  expect(await sql('delete from public.impact_figures where id = $1 returning amount', [key])).toEqual([
    { amount: refusals.indexOf(undefined) },
  ]);
});

it('lists a contact once when twenty sign-ups for it arrive at once', async () => {
  const contact = newEmail();
  const choices = { email: { contact, wording: 'Yes' } };
  const give = () =>
    ok(visitor().rpc('give_consent', { request: randomUUID(), choices, shown_in: 'en', given_on: '/consent' }));
  await Promise.all(Array.from({ length: 20 }, give));
  expect(
    await sql('select id from public.marketing_consents where contact = $1 and ended_at is null', [contact]),
  ).toHaveLength(1);
});
