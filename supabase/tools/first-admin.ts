import { existsSync } from 'node:fs';
import { isEmail } from '../functions/_shared/addresses';
import { makeFirstAdmin } from '../hosted/first-admin';

const USAGE = 'Usage: SUPABASE_URL=<url> SUPABASE_SECRET_KEY=<key> npm run first-admin -- <email> [--reset]';

async function main(words: string[]): Promise<void> {
  for (const file of ['.env.production', '.env']) if (existsSync(file)) process.loadEnvFile(file);
  const { SUPABASE_URL: supabaseUrl = '', SUPABASE_SECRET_KEY: secretKey } = process.env;
  const [email = '', ...extra] = words.filter((word) => word !== '--reset').map((word) => word.trim().toLowerCase());
  if (!URL.canParse(supabaseUrl) || !secretKey || !isEmail(email) || extra.length > 0) {
    throw new Error(USAGE);
  }
  console.log(await makeFirstAdmin({ supabaseUrl, secretKey }, email, { mayReset: words.includes('--reset') }));
}

await main(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
