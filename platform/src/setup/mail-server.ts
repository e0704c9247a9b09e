import { isEmail } from '@pulso/backend/addresses';
import { connectTo, mailServerAt, type MailServer } from '@pulso/backend/mail';
import { reasonOf, Refusal } from '@pulso/backend/refusal';
import addressParser from 'nodemailer/lib/addressparser/index.js';

/** Supabase lets no Edge Function connect to these. */
const BLOCKED_PORTS = [25, 587];

/** Hosted Auth takes no server without a user and a password. */
export function mailServerIn(url: string): MailServer {
  const server = mailServerAt(url);
  if (!server?.user || !server.password)
    throw new Refusal('SMTP_URL must look like smtp://user:password@smtp.example.com:587.');
  return server;
}

/** The same account, on a port that an Edge Function may use. */
export function forEdgeFunctions(url: string): string {
  const { host, port, user, password } = mailServerIn(url);
  if (!BLOCKED_PORTS.includes(port)) return url;
  return `smtps://${encodeURIComponent(user)}:${encodeURIComponent(password)}@${host}:465`;
}

export function senderIn(from: string): { name: string; address: string } {
  const [sender, ...others] = addressParser(from, { flatten: true });
  if (!sender || others.length > 0 || !isEmail(sender.address) || /[#"\n]/.test(from))
    throw new Refusal(`MAIL_FROM must look like Our Cafe <hello@example.com>, with no comma, # or quotes.`);
  return sender;
}

/** Signs in and out, and sends nothing. */
export async function tryMailServer(server: MailServer): Promise<void> {
  const { host, port, user } = server;
  const connection = connectTo(server);
  try {
    await connection.verify();
  } catch (error) {
    throw new Refusal(`The mail server ${host}:${port} did not let ${user} in (${reasonOf(error)}).`);
  } finally {
    connection.close();
  }
}
