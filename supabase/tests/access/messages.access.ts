import { everyone, managers, members, NO_SUCH_ID, nobody } from './callers';

export const functions = {
  claim_messages: { allowed: nobody, args: { delivery: 'folder', batch_size: 0 } },
  settle_message: { allowed: nobody, args: { message_id: NO_SUCH_ID, attempt: 1, outcome: 'sent' } },
  calendar_feed: { allowed: nobody, args: { token: '' } },
  set_reminders_by_token: { allowed: everyone, args: { token: '' } },
  my_message_settings: { allowed: members },
  set_reminders: { allowed: members, args: { wanted: true } },
  renew_calendar_feed: { allowed: members, args: { seen: '' } },
  email_receipt: { allowed: members, args: { request_id: NO_SUCH_ID, sale_id: NO_SUCH_ID } },
  class_audience: { allowed: managers, args: { class_id: NO_SUCH_ID } },
  write_to_class: { allowed: managers, args: { request_id: NO_SUCH_ID, class_id: NO_SUCH_ID } },
  outbox_waiting: { allowed: managers },
  list_outbox: { allowed: managers },
  send_again: { allowed: managers, args: { request_id: NO_SUCH_ID, message_id: NO_SUCH_ID } },
  mark_mail_handled: { allowed: managers, args: { message_id: NO_SUCH_ID } },
};
