import { randomInt } from 'node:crypto';
import { TOTP } from 'otpauth';
import type { Database } from '../database';
import type { BackendParts } from '../front';
import { writeToOutbox } from '../outbox';
import type { Factor } from './factors';
import { AuthRefusal, isUuid } from './routes';

const LIFETIME_SECONDS = 300;
const SECONDS_BETWEEN_TEXTS = 5;
const STEP_MS = 30_000;

export async function challenge({ database, dataDir }: BackendParts, factor: Factor): Promise<object> {
  const code = factor.factor_type === 'phone' ? String(randomInt(1_000_000)).padStart(6, '0') : null;
  const [made] = await database.query<{ id: string }>(
    `with stale as (delete from auth.mfa_challenges where factor_id = $1 and created_at < now() - interval '1 day'),
     asked as (
       update auth.mfa_factors set last_challenged_at = now()
       where id = $1 and ($2::text is null or coalesce(last_challenged_at < now() - make_interval(secs => $3), true))
       returning id
     )
     insert into auth.mfa_challenges (factor_id, otp_code) select id, $2 from asked returning id`,
    [factor.id, code, SECONDS_BETWEEN_TEXTS],
  );
  if (!made) throw new AuthRefusal(429, 'over_sms_send_rate_limit', 'Wait a few seconds before asking again');
  if (code) await writeToOutbox(dataDir, 'sms', { to: `+${factor.phone}`, text: `Your code / Tu código: ${code}` });
  return { id: made.id, type: factor.factor_type, expires_at: Math.floor(Date.now() / 1000) + LIFETIME_SECONDS };
}

/** Takes the code of this half minute or of one beside it, and never one at or before the last that was used. */
async function spendTotpCode(database: Database, factor: Factor, secret: string, token: string): Promise<boolean> {
  const timestamp = Date.now();
  const drift = /^\d{6}$/.test(token) ? new TOTP({ secret }).validate({ token, timestamp, window: 1 }) : null;
  if (drift === null) return false;
  const spent = await database.query(
    'update auth.mfa_factors set last_used_step = $2 where id = $1 and last_used_step < $2 returning id',
    [factor.id, Math.floor(timestamp / STEP_MS) + drift],
  );
  return spent.length > 0;
}

/** Uses the challenge up, or refuses. A wrong code leaves it open for another try. */
export async function answerChallenge(database: Database, factor: Factor, id: unknown, code: string): Promise<void> {
  const [open] = await database.query<{ otp_code: string | null; secret: string | null; is_expired: boolean }>(
    `select otp_code, secret, c.created_at < now() - make_interval(secs => $3) as is_expired
     from auth.mfa_challenges c join auth.mfa_factors f on f.id = factor_id where c.id = $1 and f.id = $2`,
    [isUuid(id) ? id : null, factor.id, LIFETIME_SECONDS],
  );
  if (!open) throw new AuthRefusal(422, 'mfa_factor_not_found', 'No open challenge has this id');
  if (open.is_expired) throw new AuthRefusal(422, 'mfa_challenge_expired', 'The challenge has expired');
  const isRight = open.secret ? await spendTotpCode(database, factor, open.secret, code) : code === open.otp_code;
  const used = isRight ? await database.query('delete from auth.mfa_challenges where id = $1 returning id', [id]) : [];
  if (used.length === 0) throw new AuthRefusal(422, 'mfa_verification_failed', 'Invalid code entered');
}
