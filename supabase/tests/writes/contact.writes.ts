import { emptyInbox as tidy, newMessage } from '../contact/messages';
import { crowd, ok, sql, visitor } from '../support';

const stored = () => sql('select done_by from private.contact_messages');

const withMessage = (argsFor) => async () => {
  const [[by], message] = [await crowd(1, 'manager'), newMessage()];
  await ok(visitor().rpc('send_message', message));
  return { by, args: argsFor(message.request) };
};

export const writes = {
  send_message: {
    arrange: async () => ({ by: { client: visitor() }, args: newMessage() }),
    amended: { body: 'And for children?' },
    async stale({ save }) {
      await ok(save());
      await sql('delete from private.contact_messages where true');
      await ok(save());
      expect(await stored()).toEqual([]);
    },
    input: 'contact-message',
    ended: 'Anybody may write, with no account.',
    tidy,
  },
  mark_message: {
    arrange: withMessage((message) => ({ message, is_done: true, seen_version: 1 })),
    async stale({ save }) {
      await ok(save());
      await ok(save({ is_done: false, seen_version: 2 }));
      expect((await save()).error?.message).toBe('edit_conflict');
      expect(await stored()).toEqual([{ done_by: null }]);
    },
    input: { none: 'Nothing is typed.' },
    tidy,
  },
  delete_messages: {
    arrange: withMessage((message) => ({ messages: [message] })),
    stale: 'It names each message that was on screen, and their words never change.',
    input: { none: 'Nothing is typed.' },
    tidy,
  },
};
