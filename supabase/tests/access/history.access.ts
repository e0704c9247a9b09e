import { managers, NO_SUCH_ID, nobody } from './callers';

export const functions = {
  content_history: { allowed: managers },
  changes_of_save: { allowed: managers, args: { save: NO_SUCH_ID } },
  undo_save: { allowed: managers, args: { save: NO_SUCH_ID } },
  purge_old_history: { allowed: nobody },
};
