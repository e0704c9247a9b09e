import { randomUUID } from 'node:crypto';
import { closeDesks, openDesk, rewordWaiver } from '../desk/desk';
import { walkIn } from '../members/members';
import { offer } from '../passes/passes';

export async function play({ ask }) {
  const [{ by, class_id }, member, pack] = [await openDesk(), await walkIn(), await offer({ programs: ['hiit'] })];
  const seat = { class_id, member_id: member.id };
  await rewordWaiver('At my own risk.');
  await ask(by, 'desk_day');
  await ask(by, 'desk_search', { class_id, search: member.last_name });
  await ask(by, 'desk_lookalikes', { class_id, details: { first_name: 'Walk', last_name: member.last_name } });
  await ask(by, 'desk_seat', seat);
  await ask(by, 'desk_checkout', seat);
  const payment = { passTypeId: pack.id, totalCents: pack.price_cents, tender: 'card' };
  await ask(by, 'desk_take_payment', { ...seat, sale_id: randomUUID(), payment });
  await ask(by, 'desk_seat', seat);
  await ask(by, 'desk_roster', { class_id });
}

export const tidy = closeDesks;
