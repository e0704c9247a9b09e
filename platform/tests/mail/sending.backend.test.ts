import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { backend, ok, serviceClient, sql } from '@pulso/backend/testing';
import { age, drainOutbox, storedFor } from '@pulso/backend/testing/outbox';
import { book, startIn } from '@pulso/backend/testing/studio';
import PostalMime from 'postal-mime';
import { keepSending } from '../../src/jobs/send-messages';
import { eventually } from '../support/eventually';
import { startMailService } from '../support/mail-service';
import { calendarOf, colors, headerOf, later, readers, SITE, withPostOffice } from './post-office';

const office = withPostOffice();
const dataDir = mkdtempSync(join(tmpdir(), 'pulso-mail-'));
afterAll(() => rmSync(dataDir, { recursive: true }));

async function classOf(members, details) {
  const id = await office.studio.addClass({ capacity: 20, name_es: 'Carrera', ...details });
  for (const member of members) await ok(book(member, id));
  return id;
}

/** A class that starts in three hours, and was booked days ago. */
async function classSoon(members) {
  const id = await classOf(members);
  await sql('delete from private.outbox where about = $1', [id]);
  await startIn(id, 180);
  return id;
}

const outboxReport = async () => (await ok(serviceClient().rpc('installation_report'))).outbox;

it('tells 20 booked and 3 waiting of a cancellation, each once and in their language, with two senders at work', async () => {
  const [english, spanish] = [await readers(12), await readers(11, 'es')];
  const id = await classOf([...english, ...spanish]);
  await drainOutbox();
  await ok(
    office.studio.manager.client.rpc('cancel_class', {
      class_id: id,
      reason_en: 'A burst pipe',
      reason_es: 'Se rompió un tubo',
    }),
  );
  const tallies = await Promise.all([office.send(), office.send()]);
  expect([tallies[0].sent + tallies[1].sent, office.mail.received.length]).toEqual([23, 23]);
  for (const [members, subject, reason] of [
    [english, /^Canceled: Sprint, .*9:00 AM$/, 'A burst pipe'],
    [spanish, /^Clase cancelada: Carrera, .*9:00 a\.m\.$/, 'Se rompió un tubo'],
  ]) {
    const told = {
      subject: expect.stringMatching(subject),
      text: expect.stringContaining(reason),
      html: expect.stringContaining(reason),
    };
    for (const member of members) expect(office.mailTo(member)).toMatchObject([told]);
  }
  expect(office.mail.received.filter(({ attachments }) => attachments.length > 0)).toHaveLength(20);
});

it('sends each once after the server was down for an hour, and drops the reminder of a class that has begun', async () => {
  const [booker, reminded] = await readers(2);
  const begun = await classSoon([reminded]);
  await classOf([booker], { start_time: '15:00' });
  await office.mail.stop();
  for (let minutes = 0; minutes < 60; minutes += 15) {
    expect(await office.send()).toEqual({ sent: 0, unsent: 2, reason: expect.stringContaining('ECONNREFUSED') });
    await later('15 minutes');
  }
  expect(await outboxReport()).toEqual({
    delivery: 'smtp',
    unattended: 0,
    retrying: 2,
    lastError: expect.stringContaining('ECONNREFUSED'),
  });
  await startIn(begun, -90);
  office.mail = await startMailService({ port: office.mail.port });
  await office.send();
  await later('1 hour');
  await office.send();
  const [{ id }] = await storedFor(booker);
  expect(office.mail.received).toMatchObject([{ recipients: [booker.email], messageId: `<${id}@colibri.test>` }]);
  expect(await storedFor(reminded)).toMatchObject([{ kind: 'reminder', status: 'dropped' }]);
});

it('sends no reminder of a booking that was canceled, even one that was waiting for the server', async () => {
  const [stays, leaves] = await readers(2);
  const id = await classSoon([stays, leaves]);
  await office.send({ smtpUrl: 'not an address' });
  await ok(leaves.client.rpc('cancel_booking', { class_id: id }));
  await later('1 minute');
  await office.send();
  expect(office.mail.received).toMatchObject([
    { recipients: [stays.email], subject: expect.stringMatching(/^Reminder/) },
  ]);
});

it("turns reminders off for a mail program's one click, and not for a scanner's visit", async () => {
  const [member] = await readers(1, 'es');
  await classSoon([member]);
  const reminder = await office.next(member);
  const link = new URL(headerOf(reminder, 'list-unsubscribe').slice(1, -1));
  const wantsThem = async () => (await ok(member.client.rpc('my_message_settings'))).wantsReminders;
  for (const form of [reminder.text, reminder.html])
    expect(form).toContain(`${SITE}/es/account/reminders${link.search}`);
  const visit = await fetch(link, { redirect: 'manual' });
  expect([visit.headers.get('location'), await wantsThem()]).toEqual([
    `${backend.url}/account/reminders${link.search}`,
    true,
  ]);
  const click = { method: 'POST', body: new URLSearchParams(headerOf(reminder, 'list-unsubscribe-post')) };
  expect([(await fetch(link, click)).status, await wantsThem()]).toEqual([200, false]);
  expect((await fetch(`${link}0`, click)).status).toBe(404);
});

it('keeps a name with a line break or markup as text, in the header, the body and the calendar file', async () => {
  const [member] = await readers(1);
  await classOf([member]);
  const name = '<b>Zoe</b> {{when}}\r\nBcc: spy@example.com';
  await sql('update public.members set first_name = $2 where id = $1', [member.id, name]);
  await sql('update public.classes set name_en = $2 where room_id = $1', [office.studio.roomId, name]);
  const mail = await office.next(member);
  const asLine = name.replace('\r\n', ' ');
  expect([mail.recipients, mail.bcc]).toEqual([[member.email], undefined]);
  expect(mail.subject).toContain(`Booked: ${asLine}, `);
  expect(mail.text).toContain(`Hi ${asLine},`);
  expect(mail.html).toContain('Hi &#60;b&#62;Zoe&#60;/b&#62;');
  expect(mail.html).not.toContain('<b>');
  expect(calendarOf(mail)).toContain(`SUMMARY:${name.replace('\r\n', '\\n')}`);
});

it('fails only the message whose address is refused for good, and tries a full mailbox again', async () => {
  const [gone, full, fine] = await readers(3);
  office.mail.refusals.set(gone.email, [550, 'No such user']).set(full.email, [452, 'Mailbox full']);
  await classOf([gone, full, fine]);
  expect(await office.send()).toMatchObject({ sent: 1, unsent: 2 });
  office.mail.refusals.clear();
  await later('1 minute');
  await office.send();
  expect(office.mail.received.flatMap(({ recipients }) => recipients)).toEqual([fine.email, full.email]);
  expect(await storedFor(gone)).toMatchObject([
    { status: 'failed', error: expect.stringContaining('550 No such user') },
  ]);
});

it.each([
  ['a wrong password', () => ({ smtpUrl: `smtp://a:b@127.0.0.1:${office.mail.port}` }), 'Wrong password'],
  ['no password', () => ({ smtpUrl: `smtp://127.0.0.1:${office.mail.port}` }), '530'],
  ['a mistyped SMTP_URL', () => ({ smtpUrl: '127.0.0.1:25' }), 'SMTP_URL must look like'],
  [
    'a server that will not relay',
    ({ email }) => void office.mail.refusals.set(email, [554, 'Relay access denied']),
    'Relay',
  ],
])('keeps a message through %s', async (_, arrange, words) => {
  const [member] = await readers(1);
  await classOf([member]);
  await office.send(arrange(member));
  expect(await storedFor(member)).toMatchObject([{ status: 'waiting', error: expect.stringContaining(words) }]);
});

it('sends through a server on this machine that asks for no password and has its own certificate', async () => {
  const [member] = await readers(1);
  await office.mail.stop();
  office.mail = await startMailService({ authOptional: true, disabledCommands: [], logger: false });
  await classOf([member]);
  expect(await office.send({ smtpUrl: `smtp://127.0.0.1:${office.mail.port}` })).toEqual({ sent: 1, unsent: 0 });
});

it('reports messages that no sender has come for', async () => {
  const [member] = await readers(1);
  await classOf([member]);
  await age(member, '11 minutes');
  await sql('delete from private.mail_sender where only_row');
  expect(await outboxReport()).toMatchObject({ delivery: null, unattended: 1 });
});

it('with no server set, keeps writing each to one file that a mail program opens and a person can read', async () => {
  const [member] = await readers(1, 'es');
  jest.replaceProperty(process, 'env', { ...process.env, SMTP_URL: '' });
  const said = jest.spyOn(console, 'log').mockImplementation(() => {});
  const service = async () => ({ supabaseUrl: backend.url, secretKey: backend.secretKey });
  const stop = keepSending({ dataDir }, { service }, { siteUrl: SITE, colors: async () => colors });
  const id = await classOf([member]);
  await eventually(() => said.mock.calls.length > 0).finally(stop);
  jest.restoreAllMocks();
  const files = readdirSync(join(dataDir, 'outbox')).map((name) => readFileSync(join(dataDir, 'outbox', name), 'utf8'));
  expect(files).toEqual([
    expect.stringMatching(RegExp(`^To: ${member.email}\nSubject: Reserva confirmada.*Día: `, 's')),
  ]);
  const opened = await PostalMime.parse(files[0]);
  expect([opened.html, calendarOf(opened)]).toEqual([
    expect.stringContaining('<html lang="es">'),
    expect.arrayContaining([`UID:${id}`]),
  ]);
  expect(await storedFor(member)).toMatchObject([{ status: 'sent' }]);
});

it('deletes the files that it wrote over a week ago, and no others', async () => {
  const folder = join(dataDir, 'trimmed', 'outbox');
  const named = (daysAgo, rest) =>
    `${new Date(Date.now() - daysAgo * 86_400_000).toISOString().replaceAll(':', '-')}-${rest}`;
  const kept = ['1 to keep.txt', named(6, 'mail-a.eml')];
  mkdirSync(folder, { recursive: true });
  for (const name of [...kept, named(8, 'mail-b.eml'), named(8, 'sms-c.txt')]) writeFileSync(join(folder, name), '');
  await keepSending({ dataDir: dirname(folder) }, {}, { siteUrl: SITE })();
  expect(readdirSync(folder).sort()).toEqual(kept);
});
