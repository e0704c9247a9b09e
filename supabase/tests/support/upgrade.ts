import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** The rows that `query` gives once a database of version 1, on which `script` ran, has been migrated. */
export async function afterUpgrade(script: string, query: string): Promise<unknown[]> {
  const words = ['--import', 'tsx', join(__dirname, 'upgrade-process.ts'), script, query];
  const { stdout } = await promisify(execFile)(process.execPath, words);
  return JSON.parse(stdout.trim().split('\n').at(-1) ?? '') as unknown[];
}
