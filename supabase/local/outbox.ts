import { existsSync } from 'node:fs';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Carrier, Mail } from '../functions/send-messages/mail';
import { randomText } from './keys';

export const outboxFolder = (dataDir: string): string => join(dataDir, 'outbox');

const KEPT_MS = 7 * 86_400_000;

const stampOf = (time: number): string => new Date(time).toISOString().replaceAll(':', '-');

export interface OutgoingMessage {
  to: string;
  subject?: string;
  text?: string;
  html?: string;
}

async function keep(dataDir: string, kind: 'mail' | 'sms', ending: string, content: string): Promise<void> {
  const folder = outboxFolder(dataDir);
  const file = join(folder, `${stampOf(Date.now())}-${kind}-${randomText(3)}.${ending}`);
  await mkdir(folder, { recursive: true });
  await writeFile(file, content, { mode: 0o600 });
  console.log(`${kind === 'mail' ? 'Mail' : 'Text message'} written to ${file}`);
}

/** The files hold people's details, which must not outlast their erasure for long. Any other file is left alone. */
export async function trimOutboxFolder(dataDir: string): Promise<void> {
  const folder = outboxFolder(dataDir);
  const oldest = stampOf(Date.now() - KEPT_MS);
  for (const name of existsSync(folder) ? await readdir(folder) : []) {
    if (/^[\dT.-]+Z-(mail|sms)-/.test(name) && name < oldest) await rm(join(folder, name), { force: true });
  }
}

/** Auth's mail and text messages, which are plain text. */
export function writeToOutbox(dataDir: string, kind: 'mail' | 'sms', message: OutgoingMessage): Promise<void> {
  const heading = [`To: ${message.to}`, ...(message.subject ? [`Subject: ${message.subject}`] : [])];
  return keep(dataDir, kind, 'txt', `${heading.join('\n')}\n\n${message.text ?? message.html ?? ''}\n`);
}

/** Nothing is encoded, unlike on the wire, so the file reads in a text editor as well as in a mail program. */
function asMailFile({ from, to, replyTo, subject, text, html, calendar }: Mail): string {
  const part = (type: string, content: string, ...more: string[]): string =>
    [`Content-Type: ${type}; charset=utf-8`, 'Content-Transfer-Encoding: 8bit', ...more, '', content].join('\n');
  function group(kind: string, parts: string[]): string {
    const boundary = `=${randomText(12)}`;
    const inside = parts.map((each) => `--${boundary}\n${each}\n`).join('');
    return `Content-Type: multipart/${kind}; boundary="${boundary}"\n\n${inside}--${boundary}--\n`;
  }
  const words = group('alternative', [part('text/plain', text), ...(html ? [part('text/html', html)] : [])]);
  const file =
    calendar && part(calendar.type, calendar.content, `Content-Disposition: attachment; filename="${calendar.name}"`);
  return [
    `To: ${to.address}`,
    `Subject: ${subject}`,
    `From: ${JSON.stringify(from.name)} <${from.address}>`,
    ...(replyTo ? [`Reply-To: ${replyTo.address}`] : []),
    `Date: ${new Date().toUTCString()}`,
    'MIME-Version: 1.0',
    file ? group('mixed', [words, file]) : words,
  ].join('\n');
}

/** Takes the place of a mail server where none is set. */
export const folderCarrier = (dataDir: string): Carrier => ({
  delivery: 'folder',
  reachesTheWorld: false,
  send: (mail) => keep(dataDir, 'mail', 'eml', asMailFile(mail)),
  close: () => {},
});
