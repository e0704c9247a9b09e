import { createHandler } from './handler.ts';

declare const Deno: {
  env: { toObject(): Record<string, string> };
  serve(handler: ReturnType<typeof createHandler>): void;
};

const { SUPABASE_URL: supabaseUrl, SUPABASE_SECRET_KEYS: keysByName = '{}' } = Deno.env.toObject();
const { default: secretKey } = JSON.parse(keysByName) as Record<string, string>;
if (!supabaseUrl || !secretKey) throw new Error('The project needs a secret key named "default".');

Deno.serve(createHandler({ supabaseUrl, secretKey, fetch }));
