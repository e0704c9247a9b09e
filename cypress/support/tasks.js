import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TOTP } from 'otpauth';

const inData = (...path) => join(process.env.DATA_DIR, ...path);
const readJson = (name) => JSON.parse(readFileSync(inData(name), 'utf8'));

export const tasks = {
  demoAccount: (role) => readJson('demo-accounts.json').find((account) => account.role === role),
  keys: () => readJson('keys.json'),
  totpCode: (secret) => new TOTP({ secret }).generate(),
  lastMessageTo(address) {
    const names = existsSync(inData('outbox')) ? readdirSync(inData('outbox')).sort() : [];
    const messages = names.map((name) => readFileSync(inData('outbox', name), 'utf8'));
    return messages.findLast((message) => message.startsWith(`To: ${address}\n`)) ?? null;
  },
};
