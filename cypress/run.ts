import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { startSite } from '@pulso/platform/start-site';

// Runs the journeys against the production build. Further words go to `cypress run`.
const cypress = 'node_modules/cypress/bin/cypress';
const env = { ...process.env, CYPRESS_CRASH_REPORTS: '0' };

// Each spec has a browser to itself. Between specs Cypress wipes the site's storage, and if the service worker is writing
// just then, Chromium's CacheStorage never answers again.
async function runOnNewSite(runs: string[][]): Promise<void> {
  const site = await startSite();
  try {
    for (const more of runs) {
      // Nobody watches the command log in a headless run, and drawing it is slow.
      const words = [cypress, 'run', '--no-runner-ui', '--config', `baseUrl=${site.url}`, ...more];
      const run = spawn(process.execPath, words, { env: { ...env, DATA_DIR: site.dataDir }, stdio: 'inherit' });
      if ((await once(run, 'exit'))[0] !== 0) process.exitCode = 1;
    }
  } finally {
    await site.stop();
  }
}

execFileSync(process.execPath, [cypress, 'install'], { env, stdio: ['ignore', 'ignore', 'inherit'] });

const given = process.argv.slice(2);
if (given.some((word) => /^(-s|--spec)\b/.test(word))) {
  await runOnNewSite([given]);
} else {
  const removesSample = 'second-business.cy.ts';
  const needSample = readdirSync('cypress/e2e').filter((name) => name.endsWith('.cy.ts') && name !== removesSample);
  for (const specs of [needSample, [removesSample]])
    await runOnNewSite(specs.map((name) => [...given, '--spec', `cypress/e2e/${name}`]));
}
