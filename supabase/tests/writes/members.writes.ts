import { randomUUID } from 'node:crypto';
import { childOf, memberRow, walkIn } from '../members/members';
import { crowd, newEmail, ok, sql } from '../support';
import { codeOf } from '../support/sign-in';

const button = { none: 'It is a button, or a button and a question.' };
const NOTHING_HELD = { bookings: 0, passes: 0, purchases: 0, notes: 0, children: 0 };

const about = (argsFor) => async () => {
  const [[by], member, other] = [await crowd(1, 'manager'), await walkIn({ email: newEmail() }), await walkIn()];
  return { by, member, other, args: await argsFor(member, other) };
};
const merge = (kept, dropped) => sql('select private.merge_members($1, $2)', [kept.id, dropped.id]);
const notesOn = ({ id }) =>
  sql('select body from private.member_notes where member_id = $1 and body is not null', [id]);

export const writes = {
  add_member: {
    arrange: about(() => ({ member_id: randomUUID(), details: { first_name: 'Luz' } })),
    amended: { details: { first_name: 'Lucía' } },
    async stale({ by, args, save }) {
      await ok(save());
      await ok(by.client.rpc('erase_member', { member: args.member_id, seen: NOTHING_HELD }));
      expect(await codeOf(save())).toBe('member_gone');
    },
    input: 'new-member-',
  },
  save_member: {
    arrange: about(({ id }) => ({ member: id, changes: { first_name: 'Luz' }, seen: { first_name: 'Walk' } })),
    async stale({ member, save }) {
      await ok(save({ changes: { phone: '+13125550107' }, seen: { phone: null } }));
      await ok(save());
      expect(await codeOf(save({ changes: { first_name: 'Lucía' } }))).toBe('edit_conflict');
      expect(await memberRow(member)).toMatchObject({ first_name: 'Luz', phone: '+13125550107' });
    },
    input: 'member-details-',
  },
  invite_member: {
    arrange: about(({ id }) => ({ member: id })),
    async stale({ member, save }) {
      await merge((await crowd(1))[0], member);
      expect(await codeOf(save())).toBe('cannot_invite');
    },
    input: button,
    tidy: () => sql("delete from private.outbox where kind = 'invitation'"),
  },
  erase_member: {
    arrange: about(({ id }) => ({ member: id, seen: NOTHING_HELD })),
    async stale({ member, other, save }) {
      await childOf(member);
      expect(await codeOf(save())).toBe('member_changed');
      await merge(other, member);
      expect(await codeOf(save())).toBe('member_merged');
      expect(await memberRow(other)).toBeDefined();
    },
    input: button,
  },
  add_member_note: {
    arrange: about(({ id }) => ({ note_id: randomUUID(), member: id, body: 'Bad knee.' })),
    amended: { body: 'Bad left knee.' },
    async stale({ by, args, member, other, save }) {
      await merge(other, member);
      await ok(save());
      expect(await notesOn(other)).toEqual([{ body: 'Bad knee.' }]);
      await ok(by.client.rpc('delete_member_note', { note_id: args.note_id }));
      await ok(save());
      expect(await notesOn(other)).toEqual([]);
    },
    input: 'member-note-',
  },
  delete_member_note: {
    arrange: about(async ({ id }) => {
      const note_id = randomUUID();
      await sql("insert into private.member_notes (id, member_id, body) values ($1, $2, 'Bad knee.')", [note_id, id]);
      return { note_id };
    }),
    stale: "A note's words never change.",
    input: button,
  },
  merge_members: {
    arrange: about((member, other) => ({ kept: member.id, dropped: other.id })),
    async stale({ member, other, save }) {
      await merge(await walkIn(), other);
      expect(await codeOf(save())).toBe('member_merged');
      expect(await memberRow(member)).toBeDefined();
    },
    input: button,
  },
  keep_members_apart: {
    arrange: about((member, other) => ({ one: member.id, other: other.id })),
    async stale({ member, other, save }) {
      await merge(member, other);
      expect(await codeOf(save())).toBe('member_merged');
    },
    input: button,
  },
};
