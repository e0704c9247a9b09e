import type { Claim, Message } from '../_shared/facts.ts';
import type { Call } from '../_shared/project.ts';
import type { Colors } from './letter.ts';
import { NotAccepted, type Carrier } from './mail.ts';
import { writeMail, type Letterhead } from './write-mail.ts';

/** A slow server gets through this many well within their lease of five minutes. */
const AT_ONCE = 5;

export interface Sender extends Pick<Letterhead, 'siteUrl' | 'functionsUrl'> {
  service: Call;
  carrier: Carrier;
  /** Asked only when there is something to send. */
  colors(): Promise<Colors>;
}

export interface Tally {
  sent: number;
  unsent: number;
  /** Of the last that was not sent. */
  reason?: string;
}

const asError = (thrown: unknown): Error => (thrown instanceof Error ? thrown : new Error(String(thrown)));

/** Resolves to what kept the message from going, if anything did. */
async function deliver(carrier: Carrier, message: Message, letterhead: Letterhead): Promise<Error | undefined> {
  let mail;
  try {
    mail = writeMail(message, letterhead);
  } catch (error) {
    // A newer database may have a kind that this sender is yet to learn.
    return new NotAccepted(`It could not be written: ${asError(error).message}`, false);
  }
  return carrier.send(mail).then(() => undefined, asError);
}

async function settle(service: Call, { id, attempt }: Message, failure?: Error): Promise<void> {
  const outcome = !failure ? 'sent' : failure instanceof NotAccepted && failure.isFinal ? 'failed' : 'retry';
  const record = () =>
    service('POST', '/rest/v1/rpc/settle_message', {
      message_id: id,
      attempt,
      outcome,
      error: failure?.message ?? null,
    });
  // A mail that went out and was not recorded would go out again.
  await record().catch(record);
}

/** Sends until nothing is due, the carrier itself fails, or `isEnough`. Any number of senders may run at once. */
export async function sendDue(sender: Sender, isEnough: (tally: Tally) => boolean = () => false): Promise<Tally> {
  const { service, carrier, siteUrl, functionsUrl } = sender;
  const asked = { delivery: carrier.delivery, batch_size: AT_ONCE, skips_examples: carrier.reachesTheWorld };
  const tally: Tally = { sent: 0, unsent: 0 };
  let colors: Colors | undefined;
  let outage: Error | undefined;
  while (!outage && !isEnough(tally)) {
    const { business, messages } = await service<Claim>('POST', '/rest/v1/rpc/claim_messages', asked);
    for (const message of messages) {
      colors ??= await sender.colors();
      const failure: Error | undefined =
        outage ?? (await deliver(carrier, message, { business, colors, siteUrl, functionsUrl }));
      await settle(service, message, failure);
      tally[failure ? 'unsent' : 'sent']++;
      tally.reason = failure?.message ?? tally.reason;
      if (!(failure instanceof NotAccepted)) outage = failure;
    }
    if (messages.length < AT_ONCE) break;
  }
  return tally;
}
