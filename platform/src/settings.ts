import { join, resolve } from 'node:path';
import { Refusal } from '@pulso/backend/refusal';
import type { BackendConfig } from '@pulso/shared/backend';

export interface Settings {
  port: number;
  dataDir: string;
  /** The public origin, for canonical addresses. Unset, it is the address that the site is served at. */
  siteUrl?: string;
  /** A hosted Supabase project. Unset, the embedded backend is used. */
  hosted?: BackendConfig;
  /** Whether the embedded backend has a new account confirm its address. */
  confirmsEmail?: boolean;
  /** With less than this free on its disk, the embedded backend stores nothing new. */
  diskFloorBytes?: number;
}

export const LOOPBACK = '127.0.0.1';

/** Under `npm run -w` the working folder is the workspace's, but data and settings belong to the project. */
export const inProject = (path: string): string => resolve(process.env.npm_config_local_prefix ?? '.', path);

export const backupsFolder = (dataDir: string): string => join(dataDir, 'backups');

export function originIn(name: string, value: string): string {
  if (!/^https?:\/\//.test(value) || !URL.canParse(value)) {
    throw new Refusal(`${name} must be an address such as https://example.com, not "${value}".`);
  }
  return new URL(value).origin;
}

export function isSecretKey(key: string): boolean {
  return key.startsWith('sb_secret_') || Buffer.from(key.split('.')[1] ?? '', 'base64url').includes('service_role');
}

function hostedProject({
  SUPABASE_URL: url,
  SUPABASE_PUBLISHABLE_KEY: key,
}: NodeJS.ProcessEnv): BackendConfig | undefined {
  if (!url && !key) return undefined;
  if (!url || !key) {
    const [present, missing] = url
      ? ['SUPABASE_URL', 'SUPABASE_PUBLISHABLE_KEY']
      : ['SUPABASE_PUBLISHABLE_KEY', 'SUPABASE_URL'];
    throw new Refusal(
      `${present} is set but ${missing} is not. Set both for a hosted project, or neither for the embedded backend.`,
    );
  }
  if (isSecretKey(key)) {
    throw new Refusal(
      'SUPABASE_PUBLISHABLE_KEY holds a secret key, and every browser would get it. Use the publishable key.',
    );
  }
  return { supabaseUrl: originIn('SUPABASE_URL', url.trim()), supabaseKey: key.trim() };
}

export function wholeNumberIn(name: string, value: string | undefined): number | undefined {
  if (!value) return undefined;
  if (!/^\d{1,9}$/.test(value)) throw new Refusal(`${name} must be a whole number, not "${value}".`);
  return Number(value);
}

export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  const { PORT, DATA_DIR, SITE_URL, CONFIRM_EMAIL } = environment;
  if (CONFIRM_EMAIL && !['true', 'false'].includes(CONFIRM_EMAIL))
    throw new Refusal(`CONFIRM_EMAIL must be true or false, not "${CONFIRM_EMAIL}".`);
  const port = Number(PORT || 3000);
  if (!Number.isInteger(port) || port < 0 || port > 65535)
    throw new Refusal(`PORT must be a number up to 65535, not "${PORT}".`);
  const diskFloorMb = wholeNumberIn('DISK_FLOOR_MB', environment.DISK_FLOOR_MB);
  return {
    port,
    dataDir: inProject(DATA_DIR || '.data'),
    siteUrl: SITE_URL ? originIn('SITE_URL', SITE_URL) : undefined,
    hosted: hostedProject(environment),
    diskFloorBytes: diskFloorMb && diskFloorMb * 1024 * 1024,
    confirmsEmail: CONFIRM_EMAIL === 'true',
  };
}
