import { givePass, offer } from '../passes/passes';
import { managers, NO_SUCH_ID } from './callers';

export const tables = {
  pass_types: { row: async () => ({ id: (await offer({ is_hidden: true })).id }), read: managers },
  passes: { row: async ({ id }) => ({ id: await givePass(id, { is_hidden: true }) }) },
  credit_entries: { row: async ({ id }) => ({ pass_id: await givePass(id, { is_hidden: true }) }) },
};

const entry = { entry_id: NO_SUCH_ID, pass_id: NO_SUCH_ID, note: 'Access' };

export const functions = {
  member_passes: { allowed: managers, args: { member_id: NO_SUCH_ID } },
  member_credit_entries: { allowed: managers, args: { member_id: NO_SUCH_ID } },
  adjust_pass: { allowed: managers, args: { ...entry, change: 1, seen_left: 0 } },
  extend_pass: { allowed: managers, args: { ...entry, last_day: '2000-01-02', seen_last_day: '2000-01-01' } },
  take_back_pass: { allowed: managers, args: entry },
  give_pass: {
    allowed: managers,
    args: { pass_id: NO_SUCH_ID, member_id: NO_SUCH_ID, pass_type_id: NO_SUCH_ID, note: 'Access' },
  },
};
