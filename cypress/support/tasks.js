/* global fetch */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { TOTP } from 'otpauth';

const inData = (...path) => join(process.env.DATA_DIR, ...path);
const readJson = (name) => JSON.parse(readFileSync(inData(name), 'utf8'));

export const tasks = {
  demoAccount: (role) => readJson('demo-accounts.json').find((account) => account.role === role),
  keys: () => readJson('keys.json'),
  // Sent from Node, since the backend refuses the secret key from a browser.
  async api({ method, url, body, token }) {
    const { publishableKey, secretKey } = readJson('keys.json');
    const identity = token ? { apikey: publishableKey, authorization: `Bearer ${token}` } : { apikey: secretKey };
    const headers = { ...identity, 'content-type': 'application/json', prefer: 'return=representation' };
    const reply = await fetch(url, { method, headers, body: body ? JSON.stringify(body) : undefined });
    const text = await reply.text();
    if (!reply.ok) throw new Error(`${method} ${url} answered ${reply.status}: ${text}`);
    return text ? JSON.parse(text) : null;
  },
  artNames: () => readdirSync('supabase/art').map((file) => parse(file).name),
  totpCode: (secret) => new TOTP({ secret }).generate(),
  lastMessageTo(address) {
    const names = existsSync(inData('outbox')) ? readdirSync(inData('outbox')).sort() : [];
    const messages = names.map((name) => readFileSync(inData('outbox', name), 'utf8'));
    return messages.findLast((message) => message.startsWith(`To: ${address}\n`)) ?? null;
  },
};
