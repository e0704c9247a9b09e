import { AuthRefusal } from './routes';

const MOST_FAILURES = 10;
const WINDOW_MS = 5 * 60_000;

export interface AttemptLimit {
  /** Call it before the answer is known, so guesses sent all at once are held to the same limit. */
  count(key: string): void;
  forgive(key: string): void;
}

export function createAttemptLimit(): AttemptLimit {
  const attempts = new Map<string, number[]>();
  return {
    count(key) {
      const since = Date.now() - WINDOW_MS;
      for (const [other, times] of attempts) if (times.every((time) => time < since)) attempts.delete(other);
      const recent = attempts.get(key)?.filter((time) => time >= since) ?? [];
      if (recent.length >= MOST_FAILURES) {
        throw new AuthRefusal(429, 'over_request_rate_limit', 'Request rate limit reached');
      }
      attempts.set(key, [...recent, Date.now()]);
    },
    forgive: (key) => void attempts.delete(key),
  };
}
