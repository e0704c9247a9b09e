import { fault, needsSecretKey, type Check } from './finding';

const READ_THEM = 'Each is listed with its reason at /staff/admin/messages.';

export const messages: Check = async function* ({ url, config, health, report }) {
  const outbox = (await report())?.outbox;
  if (!outbox) return yield needsSecretKey('That messages are being sent.');
  if (outbox.unattended > 0) {
    yield fault(
      `Nothing is sending messages. Overdue: ${outbox.unattended}.`,
      health
        ? "Read why in the server's log (journalctl -u pulso). It needs SUPABASE_SECRET_KEY."
        : "Run npm run setup, and read the log of send-messages in Supabase's dashboard.",
    );
  }
  if (outbox.retrying > 0) {
    yield fault(
      `Messages that the mail server has not taken: ${outbox.retrying}. The last reason: ${outbox.lastError}`,
      `Check SMTP_URL and the account with your mail service. ${READ_THEM}`,
    );
  }
  // That is what a trial is meant to do.
  if (outbox.delivery === 'folder' && config.supabaseUrl !== url)
    yield fault(
      'Messages are written to a folder, and reach nobody.',
      'Set SMTP_URL and MAIL_FROM on the server, and restart the site.',
    );
};
