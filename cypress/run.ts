import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

// Runs the journeys against the production build, on a free port and a data folder of their own.
const cypress = 'node_modules/cypress/bin/cypress';
const dataDir = mkdtempSync(join(tmpdir(), 'pulso-e2e-'));
const env = {
  ...process.env,
  PORT: '0',
  DATA_DIR: dataDir,
  SUPABASE_URL: '',
  SUPABASE_PUBLISHABLE_KEY: '',
  SITE_URL: '',
  CYPRESS_CRASH_REPORTS: '0',
};

execFileSync(process.execPath, [cypress, 'install'], { env, stdio: ['ignore', 'ignore', 'inherit'] });
const site = spawn(process.execPath, ['shell/server/pulso.js', 'start'], { env, stdio: ['ignore', 'pipe', 'inherit'] });
const stopped = once(site, 'exit');
try {
  const url = await new Promise((resolve, reject) => {
    createInterface(site.stdout).on('line', (line) => line.startsWith('Ready at ') && resolve(line.slice(9)));
    stopped.then(() => reject(new Error('The site did not start.')));
  });
  const run = spawn(process.execPath, [cypress, 'run', '--config', `baseUrl=${url}`, ...process.argv.slice(2)], {
    env,
    stdio: 'inherit',
  });
  process.exitCode = (await once(run, 'exit'))[0] ?? 1;
} finally {
  site.kill();
  await stopped;
  rmSync(dataDir, { recursive: true, force: true });
}
