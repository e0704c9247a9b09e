import { isIP } from 'node:net';
import { isLoopback } from '@pulso/backend/addresses';
import { Refusal } from '@pulso/backend/refusal';
import { Hono } from 'hono';
import { LOOPBACK, wholeNumberIn, type Settings } from '../settings';

/** Who can reach `npm run serve`. */
export interface Exposure {
  host: string;
  /** How many proxies stand between it and its visitors. */
  proxies: number;
}

export function readExposure({ HOST, TRUST_PROXY }: NodeJS.ProcessEnv, { hosted }: Settings): Exposure {
  const host = HOST?.trim() || LOOPBACK;
  if (!isIP(host) && host !== 'localhost')
    throw new Refusal(`HOST must be an address of this machine, such as 127.0.0.1 or 0.0.0.0, not "${host}".`);
  const proxies = wholeNumberIn('TRUST_PROXY', TRUST_PROXY) ?? 0;
  const opening = isLoopback(host) ? proxies > 0 && 'TRUST_PROXY' : `HOST=${host}`;
  if (opening && !hosted) {
    throw new Refusal(
      `${opening} would put the embedded backend on a public address, and it is for trials only. Set SUPABASE_URL and SUPABASE_PUBLISHABLE_KEY to a hosted project.`,
    );
  }
  return { host, proxies };
}

/** A proxy that nobody mentioned would make a trial public too, but it passes on the name that its visitor used. */
export function forThisMachine(routes: Hono): Hono {
  return new Hono()
    .use(async (context, next) =>
      isLoopback(new URL(context.req.url).hostname)
        ? next()
        : context.text('The embedded backend is for trials on this machine. A public site needs SUPABASE_URL.\n', 403),
    )
    .route('/', routes);
}
