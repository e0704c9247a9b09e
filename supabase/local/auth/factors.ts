import type { Database } from '../database';
import { AuthRefusal, isUuid } from './routes';

/** A factor as the API shows it. */
export interface Factor {
  id: string;
  friendly_name: string;
  factor_type: 'totp' | 'phone';
  status: 'unverified' | 'verified';
  phone: string;
  created_at: string;
  updated_at: string;
}

/** Hosted Supabase's names and columns, so migrations can read them on both. Only `last_used_step` is ours. */
export function createFactorTables(database: Database): Promise<void> {
  return database.runScript(`
    create table if not exists auth.mfa_factors (
      id uuid primary key default gen_random_uuid(),
      user_id uuid not null references auth.users on delete cascade,
      friendly_name text not null default '',
      factor_type text not null,
      status text not null default 'unverified',
      secret text,
      phone text,
      last_challenged_at timestamptz,
      last_used_step integer not null default 0,
      created_at timestamptz not null default now(),
      updated_at timestamptz not null default now()
    );
    create index if not exists mfa_factors_user_id_idx on auth.mfa_factors (user_id);
    create table if not exists auth.mfa_challenges (
      id uuid primary key default gen_random_uuid(),
      factor_id uuid not null references auth.mfa_factors on delete cascade,
      otp_code text,
      created_at timestamptz not null default now()
    );
    create table if not exists auth.mfa_amr_claims (
      session_id uuid not null references auth.sessions on delete cascade,
      authentication_method text not null,
      updated_at timestamptz not null default now(),
      primary key (session_id, authentication_method)
    );
  `);
}

export const isVerified = ({ status }: Factor): boolean => status === 'verified';

export function factorsOf(database: Database, userId: string): Promise<Factor[]> {
  return database.query<Factor>(
    `select id, friendly_name, factor_type, status, coalesce(phone, '') as phone, created_at, updated_at
     from auth.mfa_factors where user_id = $1 order by created_at`,
    [userId],
  );
}

export async function requireFactor(database: Database, userId: string, id: unknown): Promise<Factor> {
  const factor = isUuid(id) && (await factorsOf(database, userId)).find((each) => each.id === id.toLowerCase());
  if (!factor) throw new AuthRefusal(404, 'mfa_factor_not_found', 'Factor not found');
  return factor;
}

/** Sessions that the factor raised fall back to aal1 at their next refresh. */
export async function deleteFactor(database: Database, { id, factor_type }: Factor): Promise<void> {
  await database.query(
    `with gone as (delete from auth.mfa_factors where id = $1),
     lowered as (update auth.sessions set aal = 'aal1', factor_id = null where factor_id = $1 returning id)
     delete from auth.mfa_amr_claims where session_id in (select id from lowered) and authentication_method = $2`,
    [id, methodOf(factor_type)],
  );
}

export const methodOf = (type: Factor['factor_type']): string => (type === 'phone' ? 'mfa/phone' : 'totp');
