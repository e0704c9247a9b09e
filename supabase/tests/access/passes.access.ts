import { givePass, offer } from '../passes/passes';
import { managers } from './callers';

export const tables = {
  pass_types: { row: async () => ({ id: (await offer({ is_hidden: true })).id }), read: managers },
  passes: { row: async ({ id }) => ({ id: await givePass(id, { is_hidden: true }) }) },
  credit_entries: { row: async ({ id }) => ({ pass_id: await givePass(id, { is_hidden: true }) }) },
};
