import { BackendError } from '@pulso/shared';

export const channels = ['email', 'sms'] as const;
export type Channel = (typeof channels)[number];
export type Contacts = Partial<Record<Channel, string>>;

const emailShape = /^[^@\s,;<>]+@[^@\s,;<>.]+(\.[^@\s,;<>.]+)+$/;
/** What no mail reaches, as with a pasted `mailto:` link. The database holds the same two rules. */
const undeliverable = /[:()[\]\\"]|^\.|\.[.@]|@.*[/?#&=]/;

function parseEmail(typed: string): string | undefined {
  const email = typed.trim().toLowerCase();
  return email.length <= 254 && emailShape.test(email) && !undeliverable.test(email) ? email : undefined;
}

/** The contact in the form that is stored, or nothing. The phone library is large, so it loads only for a number. */
export async function parseContact(channel: Channel, typed: string): Promise<string | undefined> {
  if (channel === 'email') return parseEmail(typed);
  const { parsePhone } = await import('@pulso/shared/format/phone').catch((error: unknown) => {
    throw new BackendError('unreachable', {}, error);
  });
  return parsePhone(typed);
}
