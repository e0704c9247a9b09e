import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { createClient } from '@supabase/supabase-js';
import { extract } from 'tar';
import WebSocket from 'ws';
import { startSite } from '../trial/start-site';
import { filesUnder } from '../src/project';
import { pulso } from './support/project-copy';

jest.setTimeout(300_000);

const fixture = join(__dirname, 'fixtures/backup-1.0.0.tgz');
const scratch = mkdtempSync(join(tmpdir(), 'pulso-backup-'));
const dataDir = join(scratch, 'data');
const saved = join(scratch, 'saved.tgz');

/** A backup's rows by table, and its stored files. */
function contentsOf(file) {
  const folder = mkdtempSync(join(scratch, 'unpacked-'));
  extract({ file, cwd: folder, sync: true });
  const read = (...path) => readFileSync(join(folder, ...path), 'utf8');
  const rowsIn = (name) =>
    read('tables', name)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  return {
    tables: Object.fromEntries(readdirSync(join(folder, 'tables')).map((name) => [name, rowsIn(name)])),
    files: Object.fromEntries(filesUnder(join(folder, 'files')).map((name) => [name, read('files', name)])),
    sequences: JSON.parse(read('backup.json')).sequences,
  };
}

beforeAll(async () => {
  expect(await pulso({ dataDir }, 'restore', fixture)).toMatchObject({ code: 0 });
  writeFileSync(join(scratch, '.env.production'), '');
  expect(await pulso({ dataDir, settings: { npm_config_local_prefix: scratch } }, 'backup', saved)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(`live site is not saved.*npm run backup -- --live\n.*of the trial in ${dataDir}`),
  });
});

afterAll(() => rmSync(scratch, { recursive: true }));

it("brings every value and file of version 1.0.0's data through a restore, today's migrations and a backup", () => {
  const [before, after] = [contentsOf(fixture), contentsOf(saved)];
  expect(Object.keys(before.tables).length).toBeGreaterThan(30);
  // A bucket may come to take more kinds of file, but never fewer.
  for (const bucket of before.tables['storage.buckets.jsonl'])
    bucket.allowed_mime_types = expect.arrayContaining(bucket.allowed_mime_types);
  // A migration that adds content counts as an edit, so that the site is published again.
  const counter = 'private.content_revision.jsonl';
  expect(after.tables[counter][0].revision).toBeGreaterThanOrEqual(before.tables[counter][0].revision);
  delete before.tables[counter];
  for (const [table, rows] of Object.entries(before.tables)) {
    // A later migration may add rows and columns.
    expect({ [table]: after.tables[table] }).toEqual({
      [table]: expect.arrayContaining(rows.map((row) => expect.objectContaining(row))),
    });
  }
  expect([after.files, after.sequences]).toMatchObject([before.files, before.sequences]);
});

it("counts version 1.0.0's sales and refunds in the sums that reports read", () => {
  const { tables } = contentsOf(saved);
  const sum = (table, column) =>
    Object.entries(tables)
      .find(([file]) => file.startsWith(`${table}.`))[1]
      .reduce((total, row) => total + row[column], 0);
  const net = (column) => sum('public.sales', column) - sum('public.refunds', column);
  expect(net('net_cents')).toBeGreaterThan(0);
  expect(sum('private.daily_drinks', 'net_cents')).toBe(net('net_cents'));
  expect(sum('private.hourly_takings', 'tax_cents')).toBe(net('tax_cents'));
  expect(sum('private.hourly_takings', 'refund_cents')).toBe(sum('public.refunds', 'net_cents'));
});

it('serves the restored data: the same password signs in, the same picture and words show, and a running site is not backed up', async () => {
  const site = await startSite({ settings: { DATA_DIR: dataDir } });
  try {
    const { supabaseKey } = await (await fetch(`${site.url}/config.json`)).json();
    const client = createClient(site.url, supabaseKey, {
      auth: { autoRefreshToken: false },
      realtime: { transport: WebSocket },
    });
    const accounts = JSON.parse(readFileSync(join(dataDir, 'demo-accounts.json'), 'utf8'));
    expect((await client.auth.signInWithPassword(accounts.find(({ role }) => role === 'manager'))).error).toBeNull();
    expect((await client.from('media_files').select('file_name')).data).toContainEqual({ file_name: 'sideways.jpg' });
    const { pictures } = (await (await fetch(`${site.url}/content.json`)).json()).en;
    expect([pictures['about-story'].isArt, (await fetch(site.url + pictures['about-story'].src)).status]).toEqual([
      false,
      200,
    ]);
    expect(await (await fetch(`${site.url}/es/about`)).text()).toContain('Empezó en una cochera.');
    expect((await pulso({ dataDir }, 'backup', join(scratch, 'live.tgz'))).stderr).toContain('Stop the site');
  } finally {
    await site.stop();
  }
});

it('never overwrites data or a backup unasked', async () => {
  expect((await pulso({ dataDir }, 'restore', saved)).stderr).toContain('holds data already. Add --replace');
  expect((await pulso({ dataDir }, 'restore', 'mistyped.tgz')).stderr).toContain('There is no file');
  expect((await pulso({ dataDir }, 'backup', saved)).stderr).toContain('exists already');
});

it('changes nothing when the backup is cut short, and sets the old data aside when it is whole', async () => {
  const other = join(scratch, 'other');
  mkdirSync(other);
  writeFileSync(join(other, 'keys.json'), 'old keys');
  writeFileSync(join(scratch, 'cut.tgz'), readFileSync(saved).subarray(0, -2000));
  expect((await pulso({ dataDir: other }, 'restore', join(scratch, 'cut.tgz'), '--replace')).stderr).toContain(
    'not a whole backup',
  );
  expect(readdirSync(other)).toEqual(['keys.json']);

  const { stdout } = await pulso({ dataDir: other }, 'restore', saved, '--replace');
  expect(readFileSync(join(/now in (.+)\.\n/.exec(stdout)[1], 'keys.json'), 'utf8')).toBe('old keys');
  expect(readFileSync(join(other, 'keys.json'), 'utf8')).toBe(readFileSync(join(dataDir, 'keys.json'), 'utf8'));
});

describe('a large shop', () => {
  const shop = join(scratch, 'large');
  const shelf = mkdtempSync(join(scratch, 'shelf-'));
  const file = join(shelf, 'large.tgz');
  // The table is larger than this heap, so it passes only in pieces.
  const cramped = { NODE_OPTIONS: '--max-old-space-size=160' };
  const digest = 'select count(*)::int as rows, sum(hashtext(raw_app_meta_data::text))::text as sum from auth.users';
  let before;

  /** Runs statements on a stopped site's database, and gives the rows of the last. */
  async function ask(folder, ...statements) {
    const script = `
      import { openPglite } from './supabase/local/open-pglite.ts';
      const [folder, ...statements] = process.argv.slice(1);
      const database = await openPglite(folder);
      let rows;
      for (const statement of statements) rows = await database.query(statement);
      await database.connection.close();
      console.log(JSON.stringify(rows));`;
    const words = ['--import', 'tsx', '--input-type=module', '-e', script, join(folder, 'database'), ...statements];
    return JSON.parse((await promisify(execFile)(process.execPath, words)).stdout);
  }

  async function stopOnce(isThere, signal, ...words) {
    const running = pulso({ dataDir: shop }, ...words);
    while (!existsSync(isThere) && running.child.exitCode === null) await sleep(10);
    running.child.kill(signal);
    return (await running).code;
  }

  beforeAll(async () => {
    expect(await pulso({ dataDir: shop }, 'restore', saved)).toMatchObject({ code: 0 });
    before = await ask(
      shop,
      `insert into auth.users (id, email, raw_app_meta_data)
       select gen_random_uuid(), n || '@example.com', jsonb_build_object('words', repeat('ñ' || chr(8232) || md5(n::text), 190000))
       from generate_series(1, 25) n`,
      digest,
    );
  });

  it('leaves nothing of a backup that is stopped, and nothing of a killed one once the folder is next opened', async () => {
    const usual = readdirSync(shop);
    expect(await stopOnce(join(shop, 'unfinished/draft/tables'), 'SIGINT', 'backup', file)).toBe(130);
    expect(readdirSync(shop)).toEqual(usual);

    expect(await stopOnce(`${file}.draft`, 'SIGKILL', 'backup', file)).toBe('SIGKILL');
    expect((await pulso({ dataDir: shop }, 'restore', saved)).stderr).toContain('holds data already');
    expect([readdirSync(shop), readdirSync(shelf)]).toEqual([usual, []]);
  });

  it('is backed up and restored in less memory than one of its tables takes', async () => {
    const copy = join(scratch, 'large-copy');
    expect(await pulso({ dataDir: shop, settings: cramped }, 'backup', file)).toMatchObject({ code: 0 });
    expect(await pulso({ dataDir: copy, settings: cramped }, 'restore', file)).toMatchObject({ code: 0 });
    expect(await ask(copy, digest)).toEqual(before);
  });
});
