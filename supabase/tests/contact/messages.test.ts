import { crowd, ok, serviceClient, sql, visitor } from '../support';
import { emptyInbox, newMessage } from './messages';

let ana, luis;
beforeAll(async () => ([ana, luis] = await crowd(2, 'manager')));
afterEach(emptyInbox);

const send = (other, client = visitor()) => client.rpc('send_message', newMessage(other));
const sendFrom = (address) => send().setHeader('cf-connecting-ip', address);
const refusalOf = async (request) => (await request).error?.message;
const list = (args) => ok(ana.client.rpc('list_messages', args));
const waiting = async () => (await ok(ana.client.rpc('inbox_waiting'))).waiting;
const fill = (count, sentAt) =>
  sql(`insert into private.contact_messages (id, name, email, body, language, sent_at)
       select gen_random_uuid(), 'Filler', 'x@example.com', 'Number ' || n, 'en', ${sentAt} from generate_series(1, ${count}) n`);
const flood = (count, sender) =>
  sql(`insert into private.contact_attempts select gen_random_uuid(), ${sender} from generate_series(1, ${count}) n`);

it('delivers a message as text, with a name on one line and the contact in its plain form', async () => {
  await ok(send({ name: ' Ana\r\nBcc: x ', contact: ' ANA@Example.com', body: '<b>Hola</b>\n100%', written_in: 'es' }));
  expect((await list()).messages).toMatchObject([
    { name: 'Ana Bcc: x', email: 'ana@example.com', phone: null, body: '<b>Hola</b>\n100%', language: 'es' },
  ]);
  expect(await waiting()).toBe(1);
});

it.each([
  [{ contact: 'ana@example' }, 'invalid_email'],
  [{ contact: 'ana@example.com?bcc=x' }, 'invalid_email'],
  [{ contact: '555' }, 'invalid_phone'],
  [{ name: ' \n' }, 'invalid_message'],
  [{ body: '\n' }, 'invalid_message'],
  [{ body: 'a'.repeat(2001) }, 'invalid_message'],
  [{ website: 'https://example.com' }, 'message_refused'],
])('refuses bad input (%#)', async (other, code) => {
  expect([await refusalOf(send(other)), await waiting()]).toEqual([code, 0]);
});

it('searches names, words and numbers, and pages the rest', async () => {
  await ok(send({ contact: '+15125550177', body: 'Is it 100% vegan?' }));
  await fill(20, "now() - interval '1 day'");
  for (const words of ['nunez', '(512) 555-0177', '%']) expect((await list({ words })).total).toBe(1);
  expect(await list({ page: 2 })).toMatchObject({ total: 21, messages: [{ name: 'Filler' }] });
});

it('tells the second manager who handled it, and lets them put it back', async () => {
  await ok(send());
  const [{ id: message }] = (await list()).messages;
  const mark = ({ client }, is_done, seen_version) => client.rpc('mark_message', { message, is_done, seen_version });
  await ok(mark(ana, true, 1));
  const { error } = await mark(luis, true, 1);
  const [done] = (await list({ is_done: true })).messages;
  expect([error.message, JSON.parse(error.details).name, await waiting()]).toEqual(['already_done', done.doneBy, 0]);
  await ok(mark(luis, false, done.version));
  expect(await waiting()).toBe(1);
});

describe('a flood', () => {
  it('stops one network at five, and nobody else', async () => {
    for (let sent = 1; sent <= 5; sent++) await ok(sendFrom(`2001:db8:1:2::${sent}`));
    expect(await refusalOf(sendFrom('2001:db8:1:2::6'))).toBe('too_many_messages');
    await ok(sendFrom('203.0.113.9'));
  });

  it('keeps room for those who have not written today', async () => {
    await flood(30, 'md5(n::text)');
    await ok(sendFrom('203.0.113.9'));
    expect(await refusalOf(sendFrom('203.0.113.9'))).toBe('too_many_messages');
  });

  it('shuts the form for ten minutes at most', async () => {
    await flood(60, 'md5(n::text)');
    expect(await refusalOf(send())).toBe('too_many_messages');
    await sql("update private.contact_attempts set made_at = now() - interval '10 minutes' where true");
    await ok(send());
  });

  it('loses no message when it fills the inbox, and is cleared with one search', async () => {
    const real = newMessage();
    await ok(send(real));
    await fill(4999, 'now()');
    expect(await refusalOf(send())).toBe('too_many_messages');
    await ok(send(real));
    expect(await list()).toMatchObject({ total: 5000, isFull: true, foundIds: [] });
    await ok(ana.client.rpc('delete_messages', { messages: (await list({ words: 'filler' })).foundIds }));
    expect(await list()).toMatchObject({ isFull: false, messages: [{ id: real.request }] });
    await ok(send());
  });

  it('is not made of messages that are done', async () => {
    await fill(5000, 'now()');
    await sql('update private.contact_messages set done_at = now() where true');
    await ok(send());
    expect((await list()).total).toBe(5001);
  });
});

it('erases a message after two years', async () => {
  await fill(1, "now() - interval '2 years 1 day'");
  await fill(1, "now() - interval '23 months'");
  await ok(serviceClient().functions.invoke('purge-accounts'));
  expect(await waiting()).toBe(1);
});

it("gives and erases a member's own messages, and those of their address once it is proven", async () => {
  const [member] = await crowd(1);
  const exported = async () => (await ok(member.client.rpc('export_my_data'))).messages.length;
  await sql('update public.profiles set email_proven_at = null where id = $1', [member.id]);
  await ok(send({}, member.client));
  await ok(send({ contact: member.email }));
  await ok(send());
  expect(await exported()).toBe(1);
  await sql('update public.profiles set email_proven_at = now() where id = $1', [member.id]);
  expect(await exported()).toBe(2);
  await sql('delete from auth.users where id = $1', [member.id]);
  expect(await waiting()).toBe(1);
});
