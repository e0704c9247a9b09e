import { crowd, ok, sql } from '../support';
import { codeOf } from '../support/sign-in';

const close = ({ client, email }) => codeOf(client.rpc('close_my_account', { email }));

it('downloads a part from every area, with nobody else in it', async () => {
  const [{ id, email, client }, other] = await crowd(2, 'manager');
  const everything = await ok(client.rpc('export_my_data'));
  expect(everything.profile).toMatchObject({
    id,
    email,
    birthday: '1990-05-17',
    roles: [{ role: 'customer' }, { role: 'manager' }],
  });
  expect(Object.keys(everything)).toEqual(expect.arrayContaining(['consent', 'media', 'studio', 'time']));
  expect(JSON.stringify(everything)).not.toContain(other.id);
});

it('closes an account at once, and a second try changes nothing', async () => {
  const [member] = await crowd(1);
  const closedAt = () =>
    sql('select closed_at from public.profiles where id = $1 and closed_at is not null', [member.id]);
  expect(await close({ ...member, email: 'other@example.com' })).toBe('other_account');
  expect(await close(member)).toBeUndefined();
  const first = await closedAt();
  expect(first).toHaveLength(1);
  expect(await close(member)).toBeUndefined();
  expect(await closedAt()).toEqual(first);
  expect(await ok(member.client.rpc('my_access'))).toMatchObject({ pending: 'deactivated', roles: [] });
});

it('does not let the last admin leave, even when two try at once', async () => {
  const admins = await crowd(2, 'admin');
  const others = await sql(
    `update public.profiles set deactivated_at = now()
     where deactivated_at is null and id <> all($1::uuid[]) and id in (select user_id from public.user_roles where role = 'admin')
     returning id`,
    [admins.map(({ id }) => id)],
  );
  try {
    expect((await Promise.all(admins.map(close))).sort()).toEqual(['last_admin', undefined]);
  } finally {
    await sql('update public.profiles set deactivated_at = null where id = any($1::uuid[])', [
      others.map(({ id }) => id),
    ]);
  }
});
