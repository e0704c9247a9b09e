import { ok, serviceClient, sql } from '../support';

export const claim = async (options) =>
  (await ok(serviceClient().rpc('claim_messages', { delivery: 'folder', batch_size: 100, ...options }))).messages;

export const settle = ({ id, attempt }, outcome, error = null) =>
  ok(serviceClient().rpc('settle_message', { message_id: id, attempt, outcome, error }));

/** Leaves nothing to send, whatever other tests have queued or made due. */
export async function drainOutbox() {
  await claim({ batch_size: 0 });
  await sql("update private.outbox set status = 'sent', is_claimed = false where status = 'waiting'");
}

/** Sends all that is due, as a sender would, and gives what was about these members. */
export async function deliverTo(...members) {
  const messages = await claim();
  for (const message of messages) await settle(message, 'sent');
  return messages.filter(({ memberId }) => members.some(({ id }) => id === memberId));
}

export const kindsTo = async (...members) => (await deliverTo(...members)).map(({ kind }) => kind);

/** As if this much time had gone by since a member's messages were written and last tried. */
export const age = (member, interval) =>
  sql(
    `update private.outbox set created_at = created_at - $2::interval, next_try_at = next_try_at - $2::interval
     where member_id = $1`,
    [member.id, interval],
  );

export const storedFor = (member) =>
  sql('select id, kind, status, cause, error, attempts from private.outbox where member_id = $1 order by created_at', [
    member.id,
  ]);

/** A seat given as the desk gives one, with no waiver asked. */
export const seat = (member, classId) => sql("select private.give_place($1, $2, 'booked')", [classId, member.id]);
