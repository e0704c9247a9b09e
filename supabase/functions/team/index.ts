import { createHandler } from './handler.ts';

declare const Deno: {
  env: { get(name: string): string | undefined };
  serve(handler: (request: Request) => Promise<Response>): void;
};

// Newer projects are given their secret keys by name, and older ones a service role key.
const secretKeys = JSON.parse(Deno.env.get('SUPABASE_SECRET_KEYS') ?? '{}') as Record<string, string>;
const secretKey = secretKeys.default ?? Deno.env.get('SUPABASE_SERVICE_ROLE_KEY');
const supabaseUrl = Deno.env.get('SUPABASE_URL');
if (!secretKey || !supabaseUrl) throw new Error("The project's address or secret key is missing.");

Deno.serve(createHandler({ supabaseUrl, secretKey, fetch }));
