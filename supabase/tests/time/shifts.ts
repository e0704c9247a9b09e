import { randomUUID } from 'node:crypto';
import { crowd, ok, sql } from '../support';

const local = (parameter) => `${parameter}::text::timestamp at time zone 'America/Chicago'`;

/** Records a shift between two Chicago wall-clock times. Each break is `[kind, from, to]`. */
export async function addShift(person, from, to, { rate = 1500, role = 'barista', breaks = [] } = {}) {
  const id = randomUUID();
  await sql(
    `insert into public.shifts (id, user_id, role, hourly_rate_cents, started_at, ended_at)
     values ($1, $2, $3, $4, ${local('$5')}, ${local('$6')})`,
    [id, person.id, role, rate, from, to],
  );
  for (const each of breaks) {
    await sql(`insert into public.shift_breaks values (gen_random_uuid(), $1, $2, ${local('$3')}, ${local('$4')})`, [
      id,
      ...each,
    ]);
  }
  return id;
}

export async function worker(role = 'barista', rate = 1500) {
  const [person] = await crowd(1, role);
  await sql('update public.user_roles set hourly_rate_cents = $1 where user_id = $2 and role = $3', [
    rate,
    person.id,
    role,
  ]);
  return person;
}

export async function clockIn({ client }, role = 'barista') {
  const id = randomUUID();
  await ok(client.rpc('clock_in', { shift_id: id, as_role: role }));
  return id;
}

export const startedHoursAgo = (shift, hours) =>
  sql("update public.shifts set started_at = started_at - $2::int * interval '1 hour' where id = $1", [shift, hours]);

export async function timecardOf(manager, person, day, weeks = 1) {
  const { timecards } = await ok(manager.client.rpc('timesheet', { day, weeks }));
  return timecards.find(({ userId }) => userId === person.id);
}

export const total = (timecard, figure) => timecard.weeks.reduce((sum, week) => sum + week[figure], 0);
