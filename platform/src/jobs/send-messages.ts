import { setTimeout as pause } from 'node:timers/promises';
import { callAsService, carrierFor, sendDue, trimOutboxFolder, type Tally } from '@pulso/backend/mail';
import { reasonOf } from '@pulso/backend/refusal';
import type { Palette } from '@pulso/shared';
import { log, logFault } from '../log';
import type { OpenBackend } from '../open-backend';
import { mailSettings } from '../secrets';
import type { Settings } from '../settings';

/** Browsers write straight to the backend, so asking is the only way to hear. A hosted project meters its traffic. */
const REST_MS = { embedded: 2000, hosted: 5000 };
const PATIENCE_MS = 30_000;
const CLOSING_MS = 10_000;
const HOUR_MS = 3_600_000;

/** Where the links in mail lead, and how it looks. */
interface Site {
  siteUrl: string;
  colors(): Promise<Palette>;
}

const fetchInTime: typeof fetch = (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) });

/** Sends the outbox's messages as they fall due. Returns a function that stops it, once those in hand are sent. */
export function keepSending(
  { dataDir, hosted }: Pick<Settings, 'dataDir' | 'hosted'>,
  backend: Pick<OpenBackend, 'service'>,
  site: Site,
): () => Promise<void> {
  const mail = mailSettings();
  const functionsUrl = `${hosted?.supabaseUrl ?? site.siteUrl}/functions/v1`;
  const stopping = new AbortController();
  const { signal } = stopping;

  async function round(): Promise<Tally> {
    const { supabaseUrl, secretKey } = await backend.service();
    if (!secretKey) throw new Error('SUPABASE_SECRET_KEY is not set.');
    const service = callAsService({ supabaseUrl, secretKey, fetch: fetchInTime });
    const carrier = carrierFor(dataDir, mail);
    return sendDue({ ...site, service, carrier, functionsUrl }, () => signal.aborted).finally(carrier.close);
  }

  async function run(): Promise<void> {
    let isAway = false;
    while (await pause(REST_MS[hosted ? 'hosted' : 'embedded'], true, { signal }).catch(() => false)) {
      try {
        const { sent, unsent, reason } = await round();
        if (sent > 0 && mail.smtpUrl) log(`Messages sent: ${sent}.`);
        if (unsent > 0) logFault(`Messages not sent: ${unsent}. ${reason}`);
        isAway = false;
      } catch (error) {
        if (!isAway && !signal.aborted) logFault(`Messages wait, since the outbox cannot be read: ${reasonOf(error)}`);
        isAway = true;
      }
    }
  }

  const trim = () =>
    trimOutboxFolder(dataDir).catch((error: unknown) =>
      logFault(`Old mail files were not deleted: ${reasonOf(error)}`),
    );
  const trimming = setInterval(trim, HOUR_MS).unref();
  const running = trim().then(run);
  return () => {
    clearInterval(trimming);
    stopping.abort();
    // What a silent server holds up is offered again when its lease ends.
    return Promise.race([running, pause(CLOSING_MS, undefined, { ref: false })]);
  };
}
