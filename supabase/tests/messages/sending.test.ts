import { randomUUID } from 'node:crypto';
import { book, closeStudios, openStudio, refusal } from '../studio/studio';
import { crowd, ok, serviceClient, sql } from '../support';
import { age, claim, deliverTo, drainOutbox, kindsTo, settle, storedFor } from './outbox';

let studio;
let member;
let id;

beforeEach(async () => {
  [studio, [member]] = [await openStudio(), await crowd(1)];
  id = await studio.addClass();
  await drainOutbox();
  await ok(book(member, id));
});
afterAll(closeStudios);

const asManager = (name, args) => ok(studio.manager.client.rpc(name, args));
const listed = async (list) => (await asManager('list_outbox', { list, words: member.email })).messages;

it('sends a message once, later, when the mail server is down for an hour', async () => {
  const triedAt = [];
  for (let minute = 0; minute < 60; minute++) {
    for (const message of await claim()) {
      triedAt.push(minute);
      await settle(message, 'retry', 'Connection refused');
    }
    await age(member, '1 minute');
  }
  expect(triedAt).toEqual([0, 1, 3, 7, 15, 30, 45]);
  expect(await listed('waiting')).toMatchObject([{ error: 'Connection refused', attempts: 7 }]);
  expect(await kindsTo(member)).toEqual(['booked']);
  await age(member, '1 hour');
  expect(await kindsTo(member)).toEqual([]);
});

it('gives up after two days, counts that as waiting for a manager, and sends it again when asked', async () => {
  const waiting = async () => (await asManager('outbox_waiting')).waiting;
  const before = await waiting();
  await age(member, '49 hours');
  const [message] = await claim();
  await settle(message, 'retry', 'Mailbox full');
  expect(await listed('attention')).toMatchObject([{ status: 'failed', error: 'Mailbox full', canSendAgain: true }]);
  expect(await waiting()).toBe(before + 1);
  await asManager('send_again', { request_id: randomUUID(), message_id: message.id });
  expect([await kindsTo(member), await waiting()]).toEqual([['booked'], before]);
});

it('offers a message again only when its lease ends, and then ignores a failure from the first sender', async () => {
  const [first] = await claim();
  expect(await claim()).toEqual([]);
  await age(member, '6 minutes');
  expect(await claim()).toMatchObject([{ id: first.id, attempt: 2 }]);
  await settle(first, 'failed', 'Too late');
  expect(await storedFor(member)).toMatchObject([{ status: 'waiting', error: null }]);
});

it('does not retry, or send again, news that has been replaced', async () => {
  const [message] = await claim();
  await ok(member.client.rpc('cancel_booking', { class_id: id }));
  await settle(message, 'retry');
  expect(await listed('unsent')).toMatchObject([{ status: 'dropped', cause: 'replaced' }]);
  const again = studio.manager.client.rpc('send_again', { request_id: randomUUID(), message_id: message.id });
  expect(await refusal(again)).toBe('cannot_send_again');
});

it('does not send a backlog from days ago', async () => {
  await age(member, '4 days');
  expect(await claim()).toEqual([]);
  expect(await storedFor(member)).toMatchObject([{ status: 'failed', cause: 'expired' }]);
});

it('writes nothing to an account that has been closed', async () => {
  await asManager('cancel_class', { class_id: id });
  await ok(member.client.rpc('close_my_account', { email: member.email }));
  expect(await claim()).toEqual([]);
  expect((await storedFor(member)).at(-1)).toMatchObject({ status: 'dropped', cause: 'account-closed' });
});

it('follows a change of address and language until it is sent', async () => {
  const email = `new-${member.email}`;
  await sql("update public.profiles set email = $2, language = 'es' where id = $1", [member.id, email]);
  expect(await deliverTo(member)).toMatchObject([{ to: email, language: 'es' }]);
});

it('keeps example addresses from a real mail server', async () => {
  expect(await claim({ delivery: 'smtp', skips_examples: true })).toEqual([]);
  expect(await storedFor(member)).toMatchObject([{ cause: 'example-address' }]);
});

it('tells managers where mail goes, and when nothing is sending', async () => {
  expect((await asManager('list_outbox')).delivery).toBe('folder');
  await sql("update private.mail_sender set seen_at = now() - interval '1 hour'");
  expect((await asManager('list_outbox')).delivery).toBe('stopped');
});

it('finds a message by its class', async () => {
  await ok(studio.change(id, { name_es: `Rápido ${id}` }));
  expect((await asManager('list_outbox', { words: `rapido ${id}` })).messages).toMatchObject([{ to: member.email }]);
});

it('is in the download, and is forgotten after 90 days', async () => {
  expect((await ok(member.client.rpc('export_my_data'))).mail.messages).toMatchObject([{ kind: 'booked' }]);
  await age(member, '91 days');
  await ok(serviceClient().rpc('purge_old_messages'));
  expect(await storedFor(member)).toEqual([]);
});

it('goes with a purged account', async () => {
  await sql("update public.profiles set deactivated_at = now(), closed_at = now() - interval '91 days' where id = $1", [
    member.id,
  ]);
  await ok(serviceClient().rpc('purge_account', { person: member.id }));
  expect(await sql('select from private.outbox where address = $1', [member.email])).toEqual([]);
});
