import { createHash, timingSafeEqual } from 'node:crypto';
import type { Context } from 'hono';
import { deleteFactor, factorsOf, requireFactor } from '../auth/factors';
import { authMend, AuthRefusal, bodyOf } from '../auth/routes';
import { createUser, listUsers, requireUser, updateUser } from '../auth/users';

const digest = (text = ''): Buffer => createHash('sha256').update(text).digest();
const countIn = (text: string | undefined, fallback: number): number =>
  /^[1-9]\d{0,5}$/.test(text ?? '') ? Number(text) : fallback;

/** Upstream has no admin API. */
export const adminUsers = authMend((routes, _next, { database, keys }) => {
  const userIn = ({ req }: Context) => requireUser(database, req.param('user'));

  routes.use('/admin/*', ({ req }, proceed) => {
    if (!timingSafeEqual(digest(req.header('apikey')), digest(keys.secretKey))) {
      throw new AuthRefusal(403, 'not_admin', 'User not allowed');
    }
    return proceed();
  });

  routes.get('/admin/users', async ({ req, json }) => {
    const [page, size] = [countIn(req.query('page'), 1), countIn(req.query('per_page'), 50)];
    const [users, total] = await listUsers(database, page, size);
    const last = Math.ceil(total / size);
    const link = (to: number, rel: string): string => `</admin/users?page=${to}&per_page=${size}>; rel="${rel}"`;
    const links = [...(page < last ? [link(page + 1, 'next')] : []), link(last, 'last')];
    return json({ users, aud: 'authenticated' }, 200, { 'x-total-count': String(total), link: links.join(', ') });
  });

  routes.post('/admin/users', async (context) => Response.json(await createUser(database, await bodyOf(context))));

  routes.get('/admin/users/:user', async (context) => {
    const user = await userIn(context);
    const factors = await factorsOf(database, user.id);
    return Response.json({ ...user, ...(factors.length > 0 && { factors }) });
  });

  routes.put('/admin/users/:user', async (context) =>
    Response.json(await updateUser(database, (await userIn(context)).id, await bodyOf(context))),
  );

  routes.delete('/admin/users/:user', async (context) => {
    await database.query('delete from auth.users where id = $1', [(await userIn(context)).id]);
    return Response.json({});
  });

  routes.get('/admin/users/:user/factors', async (context) =>
    Response.json(await factorsOf(database, (await userIn(context)).id)),
  );

  routes.delete('/admin/users/:user/factors/:factor', async (context) => {
    const factor = await requireFactor(database, (await userIn(context)).id, context.req.param('factor'));
    await deleteFactor(database, factor);
    return Response.json(factor);
  });
});
