export interface Mailbox {
  name: string;
  address: string;
}

/** A message as it is handed over. Names and the subject are one line each. */
export interface Mail {
  /** The same at every try, so that a mailbox can drop a second copy. */
  id?: string;
  /** `MAIL_FROM` takes its place. */
  from: Mailbox;
  to: Mailbox;
  replyTo?: Mailbox;
  subject: string;
  text: string;
  html?: string;
  calendar?: { name: string; type: string; content: string };
  headers?: Record<string, string>;
}

/** Takes mail away: a mail server, or a folder. */
export interface Carrier {
  delivery: 'smtp' | 'folder';
  /** Then the demo's example addresses could only bounce, which mail services hold against a sender. */
  reachesTheWorld: boolean;
  send(mail: Mail): Promise<void>;
  close(): void;
}

/** A failure that is one message's own. After any other, nothing is likely to get through. */
export class NotAccepted extends Error {
  constructor(
    reason: string,
    readonly isFinal: boolean,
  ) {
    super(reason);
  }
}
