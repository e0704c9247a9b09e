import { randomUUID } from 'node:crypto';
import { sell } from '../cafe/till';
import { offer } from '../passes/passes';
import { ok, sql } from '../support';
import { seat } from './members';

/** Gives a member something of every kind: a pack that was bought, a seat in the class, a waiver and a note. Gives the receipt. */
export async function giveHistory({ manager }, member, classId) {
  const cart = {
    memberId: member.id,
    lines: [{ passTypeId: (await offer({ programs: ['hiit'] })).id }],
    totalCents: 10000,
  };
  const receipt = await ok(sell(manager, cart));
  await seat(classId, member);
  await sql('select private.sign_waiver($1, $2)', [member.id, manager.id]);
  await ok(manager.client.rpc('add_member_note', { note_id: randomUUID(), member: member.id, body: 'Bad knee.' }));
  return receipt;
}
