import { renderMail, type TemplateName } from '../auth/mail-template';
import type { BackendParts } from '../front';
import { writeToOutbox, type OutgoingMessage } from '../outbox';

export interface MailRoom {
  accept(mail: OutgoingMessage): Promise<void>;
  /** Upstream sends from inside a transaction, where no other query can run, so mail waits for the request to end. */
  deliverAfter(answer: () => Promise<Response>): Promise<Response>;
}

const templates: Record<string, TemplateName | undefined> = {
  signup: 'confirmation',
  recovery: 'recovery',
  email_change: 'email_change',
};

async function rewrite({ database, siteUrl }: BackendParts, mail: OutgoingMessage): Promise<OutgoingMessage> {
  const link = new URLSearchParams(/\/auth\/v1\/verify\?(\S+)/.exec(mail.text ?? '')?.[1]);
  const [template, TokenHash] = [templates[link.get('type') ?? ''], link.get('token')];
  if (!template || !TokenHash) return mail;
  const [user] = await database.query<{ email: string; language: string | null }>(
    `select email, raw_user_meta_data ->> 'language' as language from auth.users
     where $1 in (email, email_change) order by email = $1 desc`,
    [mail.to],
  );
  const values = { SiteURL: siteUrl, TokenHash, Email: user?.email ?? mail.to, NewEmail: mail.to };
  return { to: mail.to, ...renderMail(template, user?.language, values) };
}

/** Upstream's templates have no conditions and cannot see a user's metadata, so its mail is always in English. */
export function createMailRoom(parts: BackendParts): MailRoom {
  const waiting: OutgoingMessage[] = [];
  let delivered = Promise.resolve();
  async function deliver(): Promise<void> {
    for (const mail of waiting.splice(0)) await writeToOutbox(parts.dataDir, 'mail', await rewrite(parts, mail));
  }
  return {
    accept: async (mail) => void waiting.push(mail),
    async deliverAfter(answer) {
      const reply = await answer();
      await (delivered = delivered.then(deliver).catch(console.error));
      return reply;
    },
  };
}
