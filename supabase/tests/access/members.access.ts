import { managers, NO_SUCH_ID } from './callers';

export const tables = { members: { row: async ({ id }) => ({ id }) } };

const member = NO_SUCH_ID;
const forManagers = (args) => ({ allowed: managers, args });

export const functions = {
  list_members: forManagers(),
  list_member_ids: forManagers(),
  describe_members: forManagers(({ id }) => ({ ids: [id] })),
  member_record: forManagers(({ id }) => ({ member: id })),
  member_visits: forManagers(({ id }) => ({ member: id })),
  member_purchases: forManagers(({ id }) => ({ member: id })),
  member_data: forManagers(({ id }) => ({ member: id })),
  add_member: forManagers({ member_id: member, details: {} }),
  save_member: forManagers({ member, changes: {}, seen: {} }),
  invite_member: forManagers({ member }),
  erase_member: forManagers({ member, seen: {} }),
  add_member_note: forManagers({ note_id: NO_SUCH_ID, member, body: '' }),
  delete_member_note: forManagers({ note_id: NO_SUCH_ID }),
  merge_preview: forManagers({ kept: member, dropped: member }),
  merge_members: forManagers({ kept: member, dropped: member }),
  keep_members_apart: forManagers({ one: member, other: member }),
};
