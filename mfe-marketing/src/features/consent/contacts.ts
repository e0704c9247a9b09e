export const channels = ['email', 'sms'] as const;
export type Channel = (typeof channels)[number];
export type Contacts = Partial<Record<Channel, string>>;

function parseEmail(typed: string): string | undefined {
  const email = typed.trim().toLowerCase();
  return email.length <= 254 && /^[^@\s,;<>]+@[^@\s,;<>.]+(\.[^@\s,;<>.]+)+$/.test(email) ? email : undefined;
}

/** The contact in the form that the list keeps, or nothing. The phone library is large, so it loads only for a number. */
export async function parseContact(channel: Channel, typed: string): Promise<string | undefined> {
  if (channel === 'email') return parseEmail(typed);
  return (await import('@pulso/shared/format/phone')).parsePhone(typed);
}
