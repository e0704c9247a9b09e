import { randomUUID } from 'node:crypto';
import { line, newDrink, sell, tidyMenu } from '../cafe/till';
import { storedFor } from '../messages/outbox';
import { book, closeStudios, openStudio, refusal } from '../studio/studio';
import { crowd, newEmail, ok, sql, visitor } from '../support';

const asMember = (args) => async () => ({ by: (await crowd(1))[0], args });
const untyped = { none: 'Nothing is typed.' };

/** A class with one member, whose confirmation has failed. */
const withFailedMail = (argsFor) => async () => {
  const [studio, [member]] = [await openStudio(), await crowd(1)];
  const class_id = await studio.addClass();
  await ok(book(member, class_id));
  const [{ id }] = await sql("update private.outbox set status = 'failed' where member_id = $1 returning id", [
    member.id,
  ]);
  return { by: studio.manager, member, args: argsFor({ class_id, message_id: id }) };
};

export const writes = {
  write_to_class: {
    arrange: withFailedMail(({ class_id }) => ({ request_id: randomUUID(), class_id, body_en: 'Bring a towel' })),
    amended: { body_en: 'Bring a mat' },
    stale: 'It goes to whoever is in the class at that moment.',
    input: 'class-message',
    tidy: closeStudios,
  },
  send_again: {
    arrange: withFailedMail(({ message_id }) => ({ request_id: randomUUID(), message_id })),
    async stale({ member, save }) {
      await ok(save());
      expect(await refusal(save({ request_id: randomUUID() }))).toBe('cannot_send_again');
      expect(await storedFor(member)).toHaveLength(2);
    },
    input: untyped,
    tidy: closeStudios,
  },
  mark_mail_handled: {
    arrange: withFailedMail(({ message_id }) => ({ message_id })),
    stale: 'It marks one message, and nothing takes the mark back.',
    input: untyped,
    tidy: closeStudios,
  },
  email_receipt: {
    async arrange() {
      const [by] = await crowd(1, 'barista');
      const sale_id = randomUUID();
      await ok(
        sell(by, { lines: [line(await newDrink(500, 'smoothie', { isTaxed: false }))], totalCents: 500 }, sale_id),
      );
      return { by, args: { request_id: randomUUID(), sale_id, address: newEmail() } };
    },
    amended: { address: newEmail() },
    stale: 'It sends the sale as it stands.',
    input: 'email-receipt',
    tidy: tidyMenu,
  },
  set_reminders: {
    arrange: asMember({ wanted: false }),
    stale: 'It sends the choice itself, not a toggle.',
    input: untyped,
  },
  set_reminders_by_token: {
    async arrange() {
      const [member] = await crowd(1);
      const [{ reminder_token }] = await sql('select * from private.hold_message_settings($1)', [member.id]);
      return { by: { client: visitor() }, args: { token: reminder_token } };
    },
    stale: 'It sends the choice itself, not a toggle.',
    input: untyped,
    ended: 'The link needs no account.',
  },
  renew_calendar_feed: {
    arrange: asMember({}),
    async stale({ save }) {
      const { calendarToken: seen } = await ok(save());
      const renewed = await ok(save({ seen }));
      expect(renewed.calendarToken).not.toBe(seen);
      expect(await ok(save({ seen }))).toEqual(renewed);
    },
    input: untyped,
  },
};
