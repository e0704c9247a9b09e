import { managers } from './callers';

export const functions = {
  preview_member_import: { allowed: managers, args: { people: [] } },
  import_members: { allowed: managers, args: { people: [] } },
};
