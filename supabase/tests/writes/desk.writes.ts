import { randomUUID } from 'node:crypto';
import { closeDesks, dropIn, openDesk, rewordWaiver } from '../desk/desk';
import { walkIn } from '../members/members';
import { offer } from '../passes/passes';
import { refusal } from '../studio/studio';
import { ok } from '../support';

const oneTap = { none: 'It is one press, with nothing typed.' };

/** Someone with the one seat of a class that has started. */
async function seated(more) {
  const [desk, member] = [await openDesk({ capacity: 1 }), await walkIn()];
  await ok(desk.seat(member));
  return { desk, member, by: desk.by, args: { class_id: desk.class_id, member_id: member.id, ...more } };
}

const entries = {
  desk_register: {
    async arrange() {
      const { by, class_id } = await openDesk();
      const people = { details: { first_name: 'Leo' }, new_guardian: { first_name: 'Ana' } };
      return { by, args: { class_id, member_id: randomUUID(), ...people } };
    },
    amended: { details: { first_name: 'Leonel' } },
    stale: 'It only adds a member.',
    input: 'desk-person',
  },
  desk_seat: {
    async arrange() {
      const scene = await seated();
      const asked = { member_id: (await walkIn()).id, checks_in: true, in_place_of: scene.member.id };
      return { ...scene, args: { ...scene.args, ...asked } };
    },
    async stale({ desk, member, save }) {
      await ok(desk.ask('desk_check_in', { member_id: member.id }));
      expect(await refusal(save())).toBe('seat_in_use');
      expect(await desk.roster()).toMatchObject([{ id: member.id }]);
    },
    input: oneTap,
  },
  desk_check_in: {
    arrange: seated,
    async stale({ desk, member, save }) {
      await ok(desk.ask('mark_attendance', { member_id: member.id, mark: 'absent' }, desk.studio.coach));
      await ok(save({ is_here: false }));
      expect(await desk.roster()).toMatchObject([{ attendance: 'absent' }]);
    },
    input: oneTap,
  },
  desk_remove: {
    arrange: () => seated({ seen: { status: 'booked', attendance: null, isLateToRemove: false } }),
    async stale({ desk, member, save }) {
      await ok(desk.ask('desk_check_in', { member_id: member.id }));
      expect(await refusal(save())).toBe('place_changed');
      expect(await desk.roster()).toHaveLength(1);
    },
    input: oneTap,
  },
  desk_sign_waiver: {
    arrange: seated,
    async stale({ desk, save }) {
      await rewordWaiver('At my own risk.');
      expect(await refusal(save())).toBe('terms_changed');
      expect(await desk.roster()).toMatchObject([{ hasWaiver: false }]);
    },
    input: oneTap,
  },
  desk_take_payment: {
    async arrange() {
      const pass = await offer(dropIn);
      const payment = { passTypeId: pass.id, totalCents: pass.price_cents, tender: 'card' };
      return { pass, ...(await seated({ sale_id: randomUUID(), payment })) };
    },
    amended: { payment: { tender: 'cash', cashCents: 2000 } },
    async stale({ desk, member, pass, save }) {
      await ok(desk.pay(member, pass, {}, desk.studio.coach));
      expect(await refusal(save())).toBe('already_paid');
    },
    input: 'desk-payment',
  },
};

export const writes = Object.fromEntries(
  Object.entries(entries).map(([name, entry]) => [name, { ...entry, tidy: closeDesks }]),
);
