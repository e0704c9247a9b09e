import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pulso } from './support/project-copy';

const dataDir = mkdtempSync(join(tmpdir(), 'pulso-commands-'));
afterAll(() => rmSync(dataDir, { recursive: true }));

async function expectOneLine(running, line) {
  const { code, stderr } = await running;
  expect([code, stderr.trim().split('\n'), readdirSync(dataDir)]).toEqual([1, [expect.stringMatching(line)], []]);
}

it.each([
  ['start --port 3105', '--port'],
  ['alone mfe-menu --site x', '--site'],
  ['deploy mfe-menu --orign x', '--orign'],
  ['deploy mfe-menu mfe-media', 'mfe-media'],
  ['rollback mfe-menu --dry-run', '--dry-run'],
  ['rollback mfe-menu mfe-media', 'mfe-media'],
  ['status --json', '--json'],
  ['export --out site', '--out'],
  ['backup my cafe.tgz', 'cafe.tgz'],
  ['restore cafe.tgz replace', 'replace'],
])('refuses "%s" before it does anything, and gives the usage', (typed, word) =>
  expectOneLine(pulso({ dataDir }, ...typed.split(' ')), `'${word}'. Usage: npm run `),
);
