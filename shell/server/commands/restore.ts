import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { restore } from '@pulso/backend/backup';
import { Refusal } from '@pulso/backend/refusal';
import type { Command } from '../cli';

export const run: Command = async ({ dataDir }, args) => {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { replace: { type: 'boolean' } },
  });
  if (!positionals[0]) throw new Refusal('Name the backup: npm run restore -- <file>');
  const { setAside } = await restore(dataDir, resolve(positionals[0]), { replaces: values.replace });
  console.log(`Restored into ${dataDir}.${setAside ? ` What was there is now in ${setAside}.` : ''}`);
};
