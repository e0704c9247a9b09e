import nodemailer from 'nodemailer';
import { isLoopback, isWholeUrl } from '../_shared/addresses.ts';
import { NotAccepted, type Carrier, type Mail } from './mail.ts';

const PATIENCE_MS = 15_000;

export interface MailServer {
  host: string;
  port: number;
  /** TLS from the first byte, and not by STARTTLS. */
  isSecure: boolean;
  user: string;
  password: string;
}

interface SmtpError extends Error {
  code?: string;
  command?: string;
  responseCode?: number;
}

export function mailServerAt(url: string): MailServer | undefined {
  if (!/^smtps?:\/\/[^/]/.test(url) || !isWholeUrl(url)) return undefined;
  const { protocol, hostname, port, username, password } = new URL(url);
  return {
    host: hostname.replace(/^\[|\]$/g, ''),
    port: Number(port || (protocol === 'smtps:' ? 465 : 587)),
    isSecure: protocol === 'smtps:' || port === '465',
    user: decodeURIComponent(username),
    password: decodeURIComponent(password),
  };
}

/** One connection, opened when it is first needed and kept until `close`. */
export function connectTo({ host, port, isSecure, user, password }: MailServer) {
  const options = {
    host,
    port,
    secure: isSecure,
    auth: user ? { user, pass: password } : undefined,
    // A password never crosses a network in the clear. No authority vouches for a server on this machine.
    requireTLS: Boolean(user) && !isLoopback(host),
    tls: { rejectUnauthorized: !isLoopback(host) },
    pool: true as const,
    maxConnections: 1,
    // The outbox counts the tries, so the library makes none of its own.
    maxRequeues: 0,
    connectionTimeout: PATIENCE_MS,
    greetingTimeout: PATIENCE_MS,
    socketTimeout: 2 * PATIENCE_MS,
  };
  return nodemailer.createTransport(options);
}

function asFailure(error: SmtpError): Error {
  const { code, command = '', responseCode, message } = error;
  // The library itself refused the address.
  if (code === 'EENVELOPE' && !responseCode) return new NotAccepted(message, true);
  // A server may wait for the recipient before it says that it will not serve this sender.
  const isAboutUs =
    responseCode === 421 || responseCode === 530 || /\brelay(ing)?\b(?![.@-]\w| recipient)/i.test(message);
  if (!responseCode || isAboutUs || !['RCPT TO', 'DATA'].includes(command)) return error;
  return new NotAccepted(message, responseCode >= 500);
}

function asMessage({ id, calendar, ...mail }: Mail, mailFrom?: string) {
  const domain = /@([\w.-]+)>?\s*$/.exec(mailFrom || mail.from.address)?.[1] ?? 'localhost';
  return {
    ...mail,
    from: mailFrom || mail.from,
    messageId: id && `<${id}@${domain}>`,
    attachments: calendar && [{ filename: calendar.name, contentType: calendar.type, content: calendar.content }],
  };
}

/** A mistyped address fails each try as a server that is down does, so messages wait for it to be mended. */
export function smtpCarrier(smtpUrl: string, mailFrom?: string): Carrier {
  const server = mailServerAt(smtpUrl);
  const connection = server && connectTo(server);
  return {
    delivery: 'smtp',
    reachesTheWorld: Boolean(server && !isLoopback(server.host)),
    async send(mail) {
      if (!connection) throw new Error('SMTP_URL must look like smtp://user:password@smtp.example.com:587.');
      await connection.sendMail(asMessage(mail, mailFrom)).catch((error: SmtpError) => {
        throw asFailure(error);
      });
    },
    close: () => connection?.close(),
  };
}
