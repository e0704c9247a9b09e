import { randomUUID } from 'node:crypto';
import { crowd, ok, sql } from '../support';

/** The business's day, some days from now. */
export const dayIn = async (days) => (await sql('select (private.today() + $1::int)::text as day', [days]))[0].day;

export const refusalOf = async (request) => (await request).error?.message;

export const roundsOf = async ({ client }) => (await ok(client.rpc('my_challenges'))).rounds;

export const join = async ({ client }, inDays = 0, challenge = randomUUID()) =>
  client.rpc('join_challenge', { challenge, first_day: await dayIn(inDays), goal: ' Sleep better ', unit: 'lb' });

/** A new member on the given day of a round. */
export async function memberOnDay(number) {
  const member = { ...(await crowd(1))[0], challenge: randomUUID() };
  await ok(join(member, 0, member.challenge));
  await sql('update public.challenges set starts_on = starts_on - $2::int where id = $1', [
    member.challenge,
    number - 1,
  ]);
  return member;
}

export const checkIn = async ({ client, challenge }, inDays, entry) =>
  client.rpc('save_challenge_day', {
    challenge,
    on_day: await dayIn(inDays),
    ...{ workout: true, nutrition: false, water: true, note: '', ...entry },
  });

export const photosOf = ({ client }) => client.storage.from('challenge-photos');

export const upload = (person, path, contentType = 'image/jpeg') =>
  photosOf(person).upload(path, Buffer.from('photo'), { contentType });

export async function addPhoto(member) {
  const photo = randomUUID();
  const path = await ok(member.client.rpc('add_challenge_photo', { challenge: member.challenge, photo }));
  await ok(upload(member, path));
  return { photo, path };
}
