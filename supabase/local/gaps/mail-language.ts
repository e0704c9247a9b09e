import type { Deliver } from '../auth/mail-delivery';
import { renderMail, type TemplateName } from '../auth/mail-template';
import type { BackendParts } from '../front';
import type { OutgoingMessage } from '../outbox';

export interface MailRoom {
  accept(mail: OutgoingMessage): Promise<void>;
  /** Upstream sends from inside a transaction, where no other query can run, so mail waits for the request to end. */
  deliverAfter(answer: () => Promise<Response>): Promise<Response>;
}

const templates: Record<string, TemplateName | undefined> = {
  signup: 'confirmation',
  recovery: 'recovery',
  magiclink: 'magic_link',
  email_change: 'email_change',
};

async function rewrite({ database, siteUrl }: BackendParts, mail: OutgoingMessage): Promise<OutgoingMessage[]> {
  const link = new URLSearchParams(/\/auth\/v1\/verify\?(\S+)/.exec(mail.text ?? '')?.[1]);
  const [template, TokenHash] = [templates[link.get('type') ?? ''], link.get('token')];
  if (!template || !TokenHash) return [mail];
  const [user] = await database.query<{ email: string; language: string | null }>(
    `select email, raw_user_meta_data ->> 'language' as language from auth.users
     where $1 in (confirmation_token, recovery_token, email_change_token_new)`,
    [TokenHash],
  );
  // The request that asked for this mail was rolled back, or a newer one has replaced its link.
  if (!user) return [];
  const [business] = await database.query<{ name: string }>('select name from public.business');
  const values = {
    Business: business?.name,
    SiteURL: siteUrl,
    TokenHash,
    RedirectTo: link.get('redirect_to'),
    Email: user.email,
    NewEmail: mail.to,
    'Data.language': user.language,
  };
  // Only a change of address has two.
  return [...new Set([user.email, mail.to])].map((to) => ({
    to,
    ...renderMail(template, { ...values, SendingTo: to }),
  }));
}

/**
 * Upstream's templates have no conditions and cannot see a user's metadata, so its mail is always in English.
 * It also writes to only one of the two addresses in a change.
 */
export function createMailRoom(parts: BackendParts, send: Deliver): MailRoom {
  const waiting: OutgoingMessage[] = [];
  let delivered = Promise.resolve();
  async function deliver(): Promise<void> {
    for (const mail of waiting.splice(0)) for (const message of await rewrite(parts, mail)) await send(message);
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
