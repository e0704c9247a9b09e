import { members, NO_SUCH_ID } from './callers';

const noChild = { child_id: NO_SUCH_ID };

export const functions = {
  my_children: { allowed: members },
  add_child: { allowed: members, args: { ...noChild, details: {} } },
  save_child: { allowed: members, args: { ...noChild, changes: {}, seen: {} } },
  remove_child: { allowed: members, args: noChild },
  my_places_in: { allowed: members, args: { class_id: NO_SUCH_ID } },
  my_passes: { allowed: members },
};
