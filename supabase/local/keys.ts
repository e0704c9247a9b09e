import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Keys {
  jwtSecret: string;
  publishableKey: string;
  secretKey: string;
}

export const randomText = (bytes: number): string => randomBytes(bytes).toString('base64url');

export function writePrivateJson(file: string, value: unknown): void {
  writeFileSync(`${file}.draft`, `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600 });
  renameSync(`${file}.draft`, file);
}

/** Keys are made once per data folder, so sessions outlive a restart and no two installs share a secret. */
export function loadKeys(dataDir: string): Keys {
  const file = join(dataDir, 'keys.json');
  if (!existsSync(file)) {
    writePrivateJson(file, {
      jwtSecret: randomText(48),
      publishableKey: `sb_publishable_${randomText(24)}`,
      secretKey: `sb_secret_${randomText(24)}`,
    } satisfies Keys);
  }
  return JSON.parse(readFileSync(file, 'utf8')) as Keys;
}
