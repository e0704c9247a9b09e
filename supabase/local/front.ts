import type { Database } from './database';
import type { Keys } from './keys';

export type Handler = (request: Request) => Promise<Response>;

export interface BackendParts {
  database: Database;
  keys: Keys;
  dataDir: string;
  siteUrl: string;
  /** The whole backend, every mend included. */
  fetch: Handler;
}

/** Stands in front of the upstream server and closes one gap between it and hosted Supabase. */
export type Mend = (next: Handler, parts: BackendParts) => Handler;

export const pathOf = (request: Request): string => new URL(request.url).pathname;

export function storageRefusal(statusCode: number, error: string, message: string): Response {
  return Response.json({ statusCode: String(statusCode), error, message }, { status: 400 });
}
