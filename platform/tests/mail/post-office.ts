import { callAsService, carrierFor, sendDue } from '@pulso/backend/mail';
import { backend, crowd, sql } from '@pulso/backend/testing';
import { drainOutbox } from '@pulso/backend/testing/outbox';
import { closeStudios, openStudio } from '@pulso/backend/testing/studio';
import { defaultPalette } from '@pulso/shared/brand/presets';
import { startMailService } from '../support/mail-service';

export const SITE = 'https://www.colibri.test';
export const colors = { ...defaultPalette, action: '#3cc8c8' };

/** Gives each test an empty outbox, a mail server and a studio. */
export function withPostOffice() {
  const office = {
    /** One sender's round. With an empty `smtpUrl`, it writes to `dataDir`. */
    send({ smtpUrl = office.mail.settings.SMTP_URL, dataDir } = {}) {
      const carrier = carrierFor(dataDir, { smtpUrl, mailFrom: office.mail.settings.MAIL_FROM });
      const service = callAsService({ supabaseUrl: backend.url, secretKey: backend.secretKey, fetch });
      const functionsUrl = `${backend.url}/functions/v1`;
      return sendDue({ service, carrier, siteUrl: SITE, functionsUrl, colors: async () => colors }).finally(
        carrier.close,
      );
    },
    mailTo: ({ email }) => office.mail.received.filter(({ recipients }) => recipients.includes(email)),
    /** Sends, and gives the last mail that this member got. */
    async next(member) {
      await office.send();
      return office.mailTo(member).at(-1);
    },
  };
  beforeEach(async () => {
    [office.mail, office.studio] = [await startMailService(), await openStudio()];
    await drainOutbox();
  });
  afterEach(async () => {
    await office.mail.stop();
    await closeStudios();
  });
  return office;
}

export async function readers(count, language = 'en') {
  const members = await crowd(count);
  await sql('update public.profiles set language = $2 where id = any($1::uuid[])', [
    members.map(({ id }) => id),
    language,
  ]);
  return members;
}

/** As if this much time had gone by for every message that waits. */
export const later = (interval) =>
  sql("update private.outbox set next_try_at = next_try_at - $1::interval where status = 'waiting'", [interval]);

/** Its lines, unfolded. */
export const calendarOf = ({ attachments }) =>
  Buffer.from(attachments[0].content)
    .toString()
    .replace(/\r?\n /g, '')
    .split(/\r?\n/);

export const headerOf = ({ headers }, name) => headers.find(({ key }) => key === name)?.value;
