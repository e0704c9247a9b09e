import type { InferOutput } from 'valibot';
import type { Claim, Feed } from '../functions/_shared/facts';
import type { Carrier } from '../functions/send-messages/mail';
import { smtpCarrier } from '../functions/send-messages/mail-server';
import type { messages } from '../replies/messages';
import { folderCarrier } from './outbox';

export { connectTo, mailServerAt, type MailServer } from '../functions/send-messages/mail-server';
export { sendDue, type Tally } from '../functions/send-messages/send-due';
export { callAsService } from '../functions/_shared/project';
export { trimOutboxFolder } from './outbox';

type Replied<Name extends keyof typeof messages> = NonNullable<InferOutput<(typeof messages)[Name]>>;
type Within<Given extends Read, Read> = Given;

/** These stop compiling when the database sends a kind, or a fact, that the functions do not expect. */
export type RepliesFit = [Within<Replied<'claim_messages'>, Claim>, Within<Replied<'calendar_feed'>, Feed>];

export interface MailSettings {
  smtpUrl?: string;
  mailFrom?: string;
}

/** Under Node, mail goes to the mail server, and with none set, to the data folder. */
export const carrierFor = (dataDir: string, { smtpUrl, mailFrom }: MailSettings): Carrier =>
  smtpUrl ? smtpCarrier(smtpUrl, mailFrom) : folderCarrier(dataDir);
