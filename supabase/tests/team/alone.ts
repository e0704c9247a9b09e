import { sql } from '../support';

/** Runs a check while these people are the business's only managers and admins. One of them must be an admin. */
export async function asOnlyLeaders(people, check) {
  const others = await sql(
    `delete from public.user_roles where role in ('manager', 'admin') and user_id <> all($1::uuid[])
     returning user_id, role::text, hourly_rate_cents`,
    [people.map(({ id }) => id)],
  );
  try {
    await check();
  } finally {
    await sql(
      'insert into public.user_roles select * from jsonb_populate_recordset(null::public.user_roles, $1::text::jsonb)',
      [JSON.stringify(others)],
    );
  }
}
