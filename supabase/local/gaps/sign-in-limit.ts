import type { Mend } from '../front';

const MOST_FAILURES = 10;
const WINDOW_MS = 5 * 60_000;

async function emailIn(request: Request): Promise<string> {
  const body = (await request
    .clone()
    .json()
    .catch(() => null)) as { email?: unknown } | null;
  return String(body?.email).trim().toLowerCase();
}

/** Upstream lets anyone guess passwords without end. */
export const signInLimit: Mend = (next) => {
  const attempts = new Map<string, number[]>();
  return async (request) => {
    const url = new URL(request.url);
    if (!url.pathname.startsWith('/auth/v1/') || url.searchParams.get('grant_type') !== 'password')
      return next(request);
    const email = await emailIn(request);
    const since = Date.now() - WINDOW_MS;
    for (const [key, times] of attempts) if (times.every((time) => time < since)) attempts.delete(key);
    const recent = attempts.get(email)?.filter((time) => time >= since) ?? [];
    if (recent.length >= MOST_FAILURES) {
      return Response.json(
        { code: 429, error_code: 'over_request_rate_limit', msg: 'Request rate limit reached' },
        { status: 429 },
      );
    }
    // Counted before the answer is known, so guesses sent all at once are held to the same limit.
    attempts.set(email, [...recent, Date.now()]);
    const reply = await next(request);
    if (reply.ok) attempts.delete(email);
    return reply;
  };
};
