import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { randomText } from './keys';

export const outboxFolder = (dataDir: string): string => join(dataDir, 'outbox');

export interface OutgoingMessage {
  to: string;
  subject?: string;
  text?: string;
  html?: string;
}

/** The embedded backend sends nothing: each mail or text message becomes a file. */
export async function writeToOutbox(dataDir: string, kind: 'mail' | 'sms', message: OutgoingMessage): Promise<void> {
  const folder = outboxFolder(dataDir);
  const file = join(folder, `${new Date().toISOString().replaceAll(':', '-')}-${kind}-${randomText(3)}.txt`);
  const heading = [`To: ${message.to}`, ...(message.subject ? [`Subject: ${message.subject}`] : [])];
  await mkdir(folder, { recursive: true });
  await writeFile(file, `${heading.join('\n')}\n\n${message.text ?? message.html ?? ''}\n`, { mode: 0o600 });
  console.log(`${kind === 'mail' ? 'Mail' : 'Text message'} written to ${file}`);
}
