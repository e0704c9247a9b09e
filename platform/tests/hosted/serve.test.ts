import { once } from 'node:events';
import { readdirSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { sampleBusinessScript } from '@pulso/backend/hosted';
import { eventually } from '../support/eventually';
import { startOutsideServices } from '../support/outside-services';
import { relayTo } from '../support/relay';

let outside, network, site;

/** Every request to the project passes a relay that a test can cut. */
const serve = async (others) =>
  (site = await outside.serve({ SUPABASE_URL: network.url, BACKUP_KEEP: '0', ...others }));
const textOf = async (path, headers) => (await fetch(site.url + path, { headers })).text();
const health = async () => JSON.parse(await textOf('/healthz'));
const statuses = () =>
  Promise.all(['', '?strict'].map(async (query) => (await fetch(`${site.url}/healthz${query}`)).status));
const rename = (name) => outside.project.sql("update public.drinks set name_en = $1 where slug = 'cheesecake'", [name]);
const whenShown = (words) => eventually(async () => (await textOf('/menu')).includes(words));

beforeAll(async () => {
  outside = await startOutsideServices();
  await outside.project.runScript(sampleBusinessScript());
  await outside.avoidNightfall();
  await outside.succeed('deploy --all');
  network = await relayTo(outside.project.url);
});
afterEach(async () => {
  await site?.stop();
  network.mend();
  rmSync(join(outside.dataDir, 'jobs.json'), { force: true });
});
afterAll(() => (network.close(), outside.stop()));

it('publishes an edit with the releases that are live, under the address that it is given', async () => {
  await serve({ SITE_URL: 'https://www.colibri.test', HOST: '127.0.0.2' });
  expect([site.url, await textOf('/robots.txt')]).toEqual([
    expect.stringContaining('//127.0.0.2:'),
    expect.stringContaining('https://www.colibri.test/sitemap.xml'),
  ]);
  const releases = await textOf('/remotes.json');
  await rename('Pay de queso');
  await whenShown('Pay de queso');
  await eventually(() => /Z Published revision \d+\.$/m.test(site.output()));
  expect([await textOf('/remotes.json'), site.output()]).toEqual([releases, expect.not.stringContaining('Building')]);
});

it.each(['cut', 'stall', 'refuse'])(
  'starts and serves while the project is made to %s, and catches up after',
  async (fault) => {
    network[fault]();
    await rename(`Saved before the ${fault}`);
    await serve();
    expect(await textOf('/menu')).toContain('Power Banana');
    await eventually(async () => (await health()).backend === 'away');
    expect(await statuses()).toEqual([200, 503]);
    network.mend();
    await whenShown(`Saved before the ${fault}`);
    await eventually(async () => (await health()).backend === 'up');
    expect(site.output().match(/Pages stay as they were|The backend answers again/g)).toHaveLength(2);
  },
);

it('publishes content that differs under the same revision, as another project may have', async () => {
  const [{ revision }] = await outside.project.sql('select revision from private.content_revision');
  await rename('Same number');
  await outside.project.sql('update private.content_revision set revision = $1 where true', [revision]);
  await serve();
  await whenShown('Same number');
});

it('leaves the project alone while only a monitor calls, and asks again for a visitor', async () => {
  await serve();
  await eventually(async () => (await health()).backend === 'up');
  const asks = () => network.heard.join('').match(/rpc\/content_revision/g).length;
  const before = asks();
  for (let calls = 0; calls < 5; calls++) await Promise.all([health(), pause(1000)]);
  expect(asks()).toBe(before);
  await textOf('/about');
  await eventually(() => asks() > before);
});

it('erases a closed account and takes a backup, and after a restart does neither again', async () => {
  const { project, dataDir } = outside;
  await project.sql("insert into auth.users (id, email) values (gen_random_uuid(), 'gone@colibri.test')");
  await project.sql(
    "update public.profiles set deactivated_at = now(), closed_at = now() - interval '91 days' where true",
  );
  await serve({ BACKUP_KEEP: '' });
  await eventually(async () => (await health()).jobs.backup.state === 'ok');
  expect([await project.sql('select from auth.users'), readdirSync(join(dataDir, 'backups'))]).toEqual([
    [],
    [expect.stringMatching(/\.tgz$/)],
  ]);
  expect(await statuses()).toEqual([200, 200]);
  const { jobs } = await health();
  await site.stop();
  await serve({ BACKUP_KEEP: '' });
  expect((await health()).jobs.purge.succeededAt).toBe(jobs.purge.succeededAt);
});

it('sends what is in the outbox through the mail service', async () => {
  await serve();
  await outside.project.sql(
    `insert into private.outbox (kind, facts, address, is_address_given) values ('contact', $1::text::jsonb, '', true)`,
    [JSON.stringify({ name: 'Ana', email: 'ana@colibri.test', phone: null, body: 'Hola', language: 'es' })],
  );
  await eventually(() => site.output().includes('Messages sent: 1.'));
  expect(outside.mail.received).toMatchObject([{ subject: 'Message from Ana', from: { name: 'Café Colibrí' } }]);
});

it('says which job fails or lacks a setting, and keeps the reason out of /healthz', async () => {
  await serve({ BACKUP_KEEP: '', SUPABASE_DB_URL: '', SUPABASE_SECRET_KEY: 'sb_secret_revoked' });
  await eventually(() =>
    site.output().includes('The purge failed, and is tried again in 1 h: purge-accounts answered 401'),
  );
  expect(await statuses()).toEqual([200, 503]);
  expect((await health()).jobs).toEqual({
    purge: { state: 'failing' },
    backup: { state: 'off', lacks: 'SUPABASE_DB_URL' },
  });
});

it.each([
  ['', '127.0.0.0'],
  ['1', '203.0.113.0'],
])('with TRUST_PROXY="%s" logs a request from %s, in one line and with no query', async (TRUST_PROXY, caller) => {
  await serve({ TRUST_PROXY });
  await textOf('/account/confirm?token_hash=secret', { 'x-forwarded-for': '198.51.100.1, 203.0.113.9' });
  await eventually(() => site.output().includes(`Z ${caller} GET /account/confirm 200 `));
  expect(site.output()).not.toContain('secret');
});

it('on SIGTERM finishes the request under way, takes no other, and ends with 0', async () => {
  await serve();
  const socket = connect(new URL(site.url).port, '127.0.0.1');
  socket.write('GET /healthz HTTP/1.1\r\nhost: a\r\n\r\nGET /menu HTTP/1.1\r\n');
  await once(socket, 'readable');
  process.kill(site.pid, 'SIGTERM');
  await eventually(() =>
    health().then(
      () => false,
      () => true,
    ),
  );
  socket.write('host: a\r\n\r\n');
  expect(await text(socket)).toMatch(/Power Banana.*<\/html>\s*$/s);
  expect([await site.ended, site.output()]).toEqual([0, expect.stringMatching(/Z Stopped\.\n$/)]);
});

it("does not put the sample in place of a hosted project's site", async () => {
  const { code, stderr } = await outside.run('serve', { SUPABASE_URL: '', SUPABASE_PUBLISHABLE_KEY: '' });
  expect([code, stderr]).toEqual([1, expect.stringContaining('but SUPABASE_URL is not set')]);
});

it('serves a trial on this machine, and keeps its backend from a proxy that it was not told of', async () => {
  const trial = { DATA_DIR: join(outside.folder, 'trial'), SUPABASE_URL: '', SUPABASE_PUBLISHABLE_KEY: '' };
  await outside.succeed('deploy --all', trial);
  await serve(trial);
  async function statusAs(host) {
    const socket = connect(new URL(site.url).port, '127.0.0.1');
    socket.write(`GET /config.json HTTP/1.1\r\nhost: ${host}\r\nconnection: close\r\n\r\n`);
    return (await text(socket)).split(' ')[1];
  }
  expect([await statusAs('localhost:3000'), await statusAs('www.colibri.test')]).toEqual(['200', '403']);
});
