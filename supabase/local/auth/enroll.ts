import { Secret, TOTP } from 'otpauth';
import QRCode from 'qrcode';
import type { BackendParts } from '../front';
import { factorsOf, isVerified } from './factors';
import { AuthRefusal } from './routes';
import type { Caller } from './sessions';

const MOST_FACTORS = 10;

async function describeTotp(issuer: string, label: string, secret: Secret): Promise<object> {
  const uri = new TOTP({ issuer, label, secret }).toString();
  const svg = await QRCode.toString(uri, { type: 'svg' });
  // supabase-js puts this in a data address as it stands, where a `#` would end it.
  const named = svg.replaceAll('#ffffff', 'white').replaceAll('#000000', 'black');
  return { qr_code: named, secret: secret.base32, uri };
}

function checkedPhone(phone: unknown): string {
  const digits = String(phone).replace(/^\+| /g, '');
  if (!/^[1-9]\d{1,14}$/.test(digits)) {
    throw new AuthRefusal(400, 'validation_failed', 'Invalid phone number format (E.164 required)');
  }
  return digits;
}

export async function enroll(
  { database, siteUrl }: BackendParts,
  caller: Caller,
  given: Record<string, unknown>,
): Promise<object> {
  const type = given.factor_type;
  if (type !== 'totp' && type !== 'phone') {
    throw new AuthRefusal(400, 'validation_failed', 'factor_type needs to be totp or phone');
  }
  const name = String(given.friendly_name ?? '');
  const issuer = String(given.issuer || new URL(siteUrl).host);
  if (name.length > 200 || issuer.length > 200) throw new AuthRefusal(400, 'validation_failed', 'The name is too long');
  const phone = type === 'phone' ? checkedPhone(given.phone) : null;
  await database.query(
    `delete from auth.mfa_factors where user_id = $1 and status = 'unverified'
       and (phone = $2 or last_challenged_at is null and created_at < now() - interval '5 minutes')`,
    [caller.id, phone],
  );
  const factors = await factorsOf(database, caller.id);
  if (!caller.isAal2 && factors.some(isVerified)) {
    throw new AuthRefusal(403, 'insufficient_aal', 'AAL2 required to enroll a new factor');
  }
  if (factors.some((factor) => factor.phone === phone)) {
    throw new AuthRefusal(422, 'mfa_verified_factor_exists', 'This phone is already a verified factor');
  }
  if (factors.some((factor) => factor.friendly_name === name)) {
    throw new AuthRefusal(422, 'mfa_factor_name_conflict', 'A factor with this friendly name already exists');
  }
  if (factors.length >= MOST_FACTORS) {
    throw new AuthRefusal(422, 'too_many_enrolled_mfa_factors', 'Maximum number of factors reached');
  }
  const secret = type === 'totp' ? new Secret({ size: 20 }) : undefined;
  const details = secret ? { totp: await describeTotp(issuer, caller.email, secret) } : { phone: given.phone };
  const [made] = await database.query<{ id: string }>(
    'insert into auth.mfa_factors (user_id, friendly_name, factor_type, secret, phone) values ($1, $2, $3, $4, $5) returning id',
    [caller.id, name, type, secret?.base32 ?? null, phone],
  );
  return { id: made?.id, type, friendly_name: name, ...details };
}
