import { everyone, managers, NO_SUCH_ID, nobody } from './callers';

export const functions = {
  send_message: { allowed: everyone, args: { request: NO_SUCH_ID, name: '', contact: '', body: '', written_in: 'en' } },
  inbox_waiting: { allowed: managers },
  list_messages: { allowed: managers },
  mark_message: { allowed: managers, args: { message: NO_SUCH_ID, is_done: true, seen_version: 1 } },
  delete_messages: { allowed: managers, args: { messages: [NO_SUCH_ID] } },
  purge_old_messages: { allowed: nobody },
};
