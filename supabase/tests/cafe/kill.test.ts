import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient } from '@supabase/supabase-js';
import WebSocket from 'ws';
import { ok } from '../support';
import { line, sell } from './till';

const dataDir = mkdtempSync(join(tmpdir(), 'pulso-kill-'));
let server;

async function start() {
  server = fork(join(__dirname, 'backend-on-disk.ts'), [dataDir], {
    execArgv: ['--import', 'tsx'],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const { url, keys, accounts } = await new Promise((resolve, reject) => {
    server.once('message', resolve).once('exit', () => reject(new Error('The backend did not open.')));
  });
  const options = { auth: { persistSession: false, autoRefreshToken: false }, realtime: { transport: WebSocket } };
  const [client, owner] = [keys.publishableKey, keys.secretKey].map((key) => createClient(url, key, options));
  const { email, password } = accounts.find(({ role }) => role === 'barista');
  await ok(client.auth.signInWithPassword({ email, password }));
  return { barista: { client }, owner };
}

async function kill() {
  if (server.exitCode !== null || server.signalCode) return;
  const exit = once(server, 'exit');
  server.kill('SIGKILL');
  await exit;
}

afterAll(async () => {
  await kill();
  rmSync(dataDir, { recursive: true, force: true });
});

it('loses no acknowledged sale and keeps no partial one when the server is killed in a rush', async () => {
  let { barista, owner } = await start();
  const [drink] = (await ok(barista.client.rpc('till_menu'))).drinks;
  const [{ member_id: memberId, points }] = await ok(owner.from('point_balances').select());
  const order = { lines: Array(30).fill(line(drink.id)), memberId };
  const cart = { ...order, ...JSON.parse((await sell(barista, order)).error.details) };

  const [acknowledged, unanswered] = [[], []];
  async function ringUp() {
    for (;;) {
      const id = randomUUID();
      const { data, status } = await sell(barista, cart, id);
      if (!data) return unanswered.push({ id, status });
      // A moment after a reply, the server is in the middle of another till's sale.
      if (acknowledged.push(data) === 25) setTimeout(kill, 3);
    }
  }
  await Promise.all([ringUp(), ringUp(), ringUp(), ringUp()]);
  await kill();
  expect(acknowledged.length).toBeGreaterThanOrEqual(25);
  expect(unanswered.map(({ status }) => status)).toEqual([0, 0, 0, 0]);

  ({ barista, owner } = await start());
  const stored = await ok(owner.from('sales').select('id, number, sale_lines(position)').order('number'));
  const { pointsEarned } = acknowledged[0];
  const balance = async () => (await ok(owner.from('point_balances').select()))[0].points;
  expect(stored.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged.map(({ id }) => id)));
  expect(stored.map(({ number, sale_lines }) => [number, sale_lines.length])).toEqual(
    stored.map((_, place) => [place + 1, 30]),
  );
  expect(await balance()).toBe(points + stored.length * pointsEarned);

  for (const { id } of unanswered) await ok(sell(barista, cart, id));
  expect(await balance()).toBe(points + (acknowledged.length + unanswered.length) * pointsEarned);
}, 240_000);
