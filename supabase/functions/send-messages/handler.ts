import { callAsService, isFromService, notFromService, type Handler, type Settings } from '../_shared/project.ts';
import type { Colors } from './letter.ts';
import { smtpCarrier } from './mail-server.ts';
import { sendDue, type Tally } from './send-due.ts';

/** Supabase gives a call two seconds of CPU, and the next call comes in a minute. */
const MOST_MESSAGES = 50;
const LONGEST_MS = 40_000;
const PATIENCE_MS = 5000;

const plainColors: Colors = {
  ground: '#f5f5f4',
  paper: '#ffffff',
  shade: '#ececea',
  line: '#dcdcd9',
  ink: '#1f2421',
  inkSoft: '#565c58',
  action: '#d4d4d0',
};

/** A cancellation must go out even while the site is down. */
async function publishedColors({ fetch, siteUrl }: Settings): Promise<Colors> {
  const published = await fetch(`${siteUrl}/mail-colors.json`, { signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((reply) => reply.json())
    .catch(() => undefined);
  return { ...plainColors, ...published };
}

/** What pg_cron calls beside a static host. A server runs `sendDue` itself. */
export function createHandler(settings: Settings): Handler {
  const { supabaseUrl, siteUrl, smtpUrl, mailFrom } = settings;
  const service = callAsService(settings);
  return async (request) => {
    if (!(await isFromService(settings, request))) return notFromService();
    if (!siteUrl || !smtpUrl)
      return Response.json(
        { message: 'Run npm run setup, which gives this function its mail server' },
        { status: 503 },
      );
    const endsAt = Date.now() + LONGEST_MS;
    const isEnough = ({ sent, unsent }: Tally): boolean => sent + unsent >= MOST_MESSAGES || Date.now() > endsAt;
    const carrier = smtpCarrier(smtpUrl, mailFrom);
    const sender = {
      service,
      carrier,
      siteUrl,
      functionsUrl: `${supabaseUrl}/functions/v1`,
      colors: () => publishedColors(settings),
    };
    return Response.json(await sendDue(sender, isEnough).finally(carrier.close));
  };
}
