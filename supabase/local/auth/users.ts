import { randomUUID } from 'node:crypto';
import type { Database } from '../database';
import { systemCodeOf } from '../refusal';
import { AuthRefusal, isUuid } from './routes';
import { endSessions } from './sessions';
import { checkedEmail, endOfBan, hashPassword } from './user-changes';

type Attributes = Record<string, unknown>;
export type User = Attributes & { id: string };

const selectUsers = `
  select id, aud, role, email, coalesce(phone, '') as phone, email_confirmed_at, confirmed_at, last_sign_in_at, banned_until,
    raw_app_meta_data as app_metadata, raw_user_meta_data as user_metadata, created_at, updated_at, is_anonymous
  from auth.users`;

const withoutNulls = (user: User): User =>
  Object.fromEntries(Object.entries(user).filter(([, value]) => value !== null)) as User;

const asJson = (metadata: unknown): string => JSON.stringify(metadata instanceof Object ? metadata : {});

function refuseTakenEmail(error: unknown): never {
  if (systemCodeOf(error) !== '23505') throw error;
  throw new AuthRefusal(422, 'email_exists', 'A user with this email address has already been registered');
}

export async function requireUser(database: Database, id: unknown): Promise<User> {
  const [user] = isUuid(id) ? await database.query<User>(`${selectUsers} where id = $1`, [id]) : [];
  if (!user) throw new AuthRefusal(404, 'user_not_found', 'User not found');
  return withoutNulls(user);
}

export async function listUsers(database: Database, page: number, size: number): Promise<[User[], number]> {
  const users = await database.query<User>(`${selectUsers} order by created_at desc, id limit $1 offset $2`, [
    size,
    (page - 1) * size,
  ]);
  const [counted] = await database.query<{ total: number }>('select count(*)::int as total from auth.users');
  return [users.map(withoutNulls), counted?.total ?? 0];
}

export async function createUser(database: Database, given: Attributes): Promise<User> {
  const id = isUuid(given.id) ? given.id : randomUUID();
  await database
    .query(
      `with made as (
         insert into auth.users (id, email, encrypted_password, email_confirmed_at, banned_until, raw_user_meta_data, raw_app_meta_data)
         values ($1, $2, $3, case when $4 then now() end, $5, $6::jsonb, $7::jsonb || '{"provider": "email", "providers": ["email"]}')
         returning id, email
       )
       insert into auth.identities (id, provider, provider_id, user_id, identity_data)
       select gen_random_uuid(), 'email', id::text, id, jsonb_build_object('sub', id, 'email', email) from made`,
      [
        id,
        checkedEmail(given.email),
        await hashPassword(given.password ?? randomUUID()),
        given.email_confirm === true,
        endOfBan(given.ban_duration ?? 'none'),
        asJson(given.user_metadata),
        asJson(given.app_metadata),
      ],
    )
    .catch(refuseTakenEmail);
  return requireUser(database, id);
}

export async function updateUser(database: Database, id: string, given: Attributes): Promise<User> {
  await database
    .query(
      `with changed as (
         update auth.users set email = coalesce($2, email), encrypted_password = coalesce($3, encrypted_password),
           recovery_token = case when $3::text is null then recovery_token end,
           email_confirmed_at = coalesce(email_confirmed_at, case when $4 then now() end),
           banned_until = case when $5 then $6::timestamptz else banned_until end,
           raw_user_meta_data = jsonb_strip_nulls(raw_user_meta_data || $7::jsonb),
           raw_app_meta_data = jsonb_strip_nulls(raw_app_meta_data || $8::jsonb), updated_at = now()
         where id = $1 returning id, email
       )
       update auth.identities set identity_data = identity_data || jsonb_build_object('email', changed.email)
       from changed where user_id = changed.id`,
      [
        id,
        given.email === undefined ? null : checkedEmail(given.email),
        given.password === undefined ? null : await hashPassword(given.password),
        given.email_confirm === true,
        given.ban_duration !== undefined,
        endOfBan(given.ban_duration ?? 'none'),
        asJson(given.user_metadata),
        asJson(given.app_metadata),
      ],
    )
    .catch(refuseTakenEmail);
  if (given.password !== undefined) await endSessions(database, id);
  return requireUser(database, id);
}
