import { managers, members } from './callers';

export const tables = {
  profiles: { row: ({ id }) => ({ id }), values: { display_name: 'Changed' }, read: managers },
  user_roles: { row: ({ id }) => ({ user_id: id }), values: { role: 'admin' }, read: managers },
};

export const functions = {
  my_access: { allowed: members },
};
