import type { BackendParts } from '../front';
import { carrierFor, type MailSettings } from '../mail';
import { writeToOutbox, type OutgoingMessage } from '../outbox';
import { reasonOf } from '../refusal';

export type Deliver = (message: OutgoingMessage) => Promise<void>;

/** Auth's mail is tried once, since its link lasts an hour and can be asked for again. */
export function authMailDelivery({ dataDir, database }: BackendParts, settings: MailSettings = {}): Deliver {
  const keep: Deliver = (message) => writeToOutbox(dataDir, 'mail', message);
  if (!settings.smtpUrl) return keep;

  async function send({ to, subject = '', text = '', html }: OutgoingMessage): Promise<void> {
    const [from = { name: '', address: '' }] = await database.query<{ name: string; address: string }>(
      'select name, email as address from public.business',
    );
    const carrier = carrierFor(dataDir, settings);
    await carrier.send({ from, to: { name: '', address: to }, subject, text, html }).finally(carrier.close);
  }

  // Every request waits for this, so none waits for the mail server.
  return async (message) => {
    send(message)
      .catch((error: unknown) => {
        console.error(`The mail server did not take a mail from Auth: ${reasonOf(error)}`);
        return keep(message);
      })
      .catch(console.error);
  };
}
